/** `build` and `run`. */

import { existsSync, realpathSync } from "node:fs";
import { format, parse, resolve } from "node:path";
import type { Target } from "../../languages/facts/target.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { executableFormats } from "../executables.ts";
import { filesIn, isSameFile, writeExecutable } from "../host/files.ts";
import type { CompileFlags } from "./flags.ts";
import { runOnMainThread } from "./foreground.ts";
import { withInput } from "./input.ts";
import { imageOf } from "./second-thread.ts";

const defaultOutput = (file: string, target: Target): string =>
  format({ ...parse(file), base: undefined, ext: executableFormats[target].extension });

/** No executable is named like these, so such a file is somebody's work even if this program does not read it. */
const isSourceName = (path: string): boolean => /\.(pas|pp|p|inc|dpr|lpr|mod|def|c|h|ir|json)$/i.test(path);

export const build = (file: string, flags: CompileFlags & { readonly output?: string }): Promise<number> =>
  withInput(file, flags, async (start) => {
    const output = flags.output ?? defaultOutput(file, start.plan.setting.options.target);
    const image = await imageOf(start);
    const read = [file, ...start.plan.setting.sources.map(({ path }) => path)];
    const source = isSourceName(output) && existsSync(output) ? output : read.find((path) => isSameFile(path, output));
    if (source) throw new WrongCall(`the output would overwrite the source ${source}; name another file with -o`);
    writeExecutable(output, Buffer.from(image, "latin1"));
    return 0;
  });

export async function run(file: string, args: readonly string[], flags: CompileFlags): Promise<number> {
  if (/\.wasm$/i.test(file)) {
    const image = filesIn(".").read(file);
    if (image === undefined) throw new WrongCall(`there is no file ${file}`);
    return runOnMainThread({ image, target: "wasm32-wasi", args: [realpathSync(file), ...args] });
  }
  return withInput(file, flags, async (start) => {
    const { target } = start.plan.setting.options;
    const image = await imageOf(start);
    return runOnMainThread({ image, target, args: [resolve(defaultOutput(file, target)), ...args] });
  });
}
