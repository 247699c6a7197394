import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Files in one worker share the runtime, which is compiled once for each stage.
    isolate: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
