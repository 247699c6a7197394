/** `build` and `run`. */

import { existsSync, realpathSync } from "node:fs";
import { format, parse, resolve } from "node:path";
import type { Target } from "../../languages/facts/target.ts";
import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Built } from "../../passes/driver/build/link.ts";
import { serveSegment } from "../../passes/driver/build/threads.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { buildImage } from "../api/build.ts";
import { plan } from "../api/open.ts";
import { executableFormats } from "../executables.ts";
import { portInRing } from "../host/build-threads.ts";
import { filesIn, isSameFile, writeExecutable } from "../host/files.ts";
import { printAsJson, printWarnings, type WarningFlags, warnsAtTerminal } from "./diagnostics.ts";
import type { BuildFlags } from "./flags.ts";
import { runOnMainThread } from "./foreground.ts";
import { withInput } from "./input.ts";

const defaultOutput = (file: string, target: Target): string =>
  format({ ...parse(file), base: undefined, ext: executableFormats[target].extension });

/** No executable is named like these, so such a file is somebody's work even if this program does not read it. */
const isSourceName = (path: string): boolean => /\.(pas|pp|p|inc|dpr|lpr|mod|def|c|h|ir|json)$/i.test(path);

const builtWith = (start: Compilation, { cache, cacheDir, jobs }: BuildFlags, warnings: boolean): Promise<Built> =>
  buildImage(start, { cache: cache === false ? false : cacheDir, jobs, warnings });

interface OutputFlags extends BuildFlags, WarningFlags {
  readonly output?: string;
  readonly json?: boolean;
}

export async function build(file: string, flags: OutputFlags): Promise<number> {
  try {
    return await withInput(file, flags, (start) => writeProgram(file, start, flags));
  } catch (error) {
    if (!flags.json || !(error instanceof Refusal)) throw error;
    printAsJson(error.diagnostics, error.sources);
    return 1;
  }
}

async function writeProgram(file: string, start: Compilation, flags: OutputFlags): Promise<number> {
  const { options, sources } = start.plan.setting;
  const output = flags.output ?? defaultOutput(file, options.target);
  const { image, warnings } = await builtWith(start, flags, flags.warnings === true);
  const read = [file, ...sources.map(({ path }) => path)];
  const source = isSourceName(output) && existsSync(output) ? output : read.find((path) => isSameFile(path, output));
  if (source) throw new WrongCall(`the output would overwrite the source ${source}; name another file with -o`);
  writeExecutable(output, Buffer.from(image, "latin1"));
  // They come last, since a program that is too deep for the stack is compiled again.
  (flags.json ? printAsJson : printWarnings)(warnings, sources);
  return 0;
}

export async function run(file: string, args: readonly string[], flags: BuildFlags & WarningFlags): Promise<number> {
  if (/\.wasm$/i.test(file)) {
    const image = filesIn(".").read(file);
    if (image === undefined) throw new WrongCall(`there is no file ${file}`);
    return runOnMainThread({ image, target: "wasm32-wasi", args: [realpathSync(file), ...args] });
  }
  return withInput(file, flags, async (start) => {
    const { options, sources } = start.plan.setting;
    const { target } = options;
    const { image, warnings } = await builtWith(start, flags, warnsAtTerminal(flags));
    printWarnings(warnings, sources);
    return runOnMainThread({ image, target, args: [resolve(defaultOutput(file, target)), ...args] });
  });
}

/** What another thread of a build runs. A crash is left unhandled, and so reaches the first as the worker's error. */
export async function buildWorker(): Promise<void> {
  void serveSegment(await portInRing(), plan);
}
