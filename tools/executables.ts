import type { Target } from "../languages/facts/target.ts";

interface ExecutableFormat {
  /** What `build` puts after the program's name. */
  readonly extension: string;
  /** Whether a JavaScript engine can run it, as the explorer's does. */
  readonly runsInBrowser: boolean;
}

export const executableFormats: Readonly<Record<Target, ExecutableFormat>> = {
  "x86_64-linux": { extension: "", runsInBrowser: false },
  "wasm32-wasi": { extension: ".wasm", runsInBrowser: true },
};
