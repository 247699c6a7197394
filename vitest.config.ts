import { configDefaults, defineConfig } from "vitest/config";

const inBrowser = "**/*.browser.test.ts";

export default defineConfig(({ mode }) => ({
  test: {
    // `make test-browser` runs the tests that need Chromium, and `make test` the others.
    ...(mode === "chromium" ? { include: [inBrowser] } : { exclude: [...configDefaults.exclude, inBrowser] }),
    // Files in one worker share the runtime, which is compiled once for each stage.
    isolate: false,
    // The deepest nesting allowed fits Node's usual stack only once V8 has optimised the parser.
    execArgv: ["--stack-size=2000"],
    maxWorkers: "100%",
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
}));
