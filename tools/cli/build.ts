/** `build` and `run`. */
import { format, parse } from "node:path";
import { WrongCall } from "../../passes/framework/errors.ts";
import { runModule, spawnImage, statusOf } from "../host/execute.ts";
import { filesIn, isSameFile, writeExecutable } from "../host/files.ts";
import type { CompileFlags } from "./flags.ts";
import { withInput } from "./input.ts";
import { imageOf } from "./two-threads.ts";

const withoutExtension = (file: string): string => format({ ...parse(file), base: undefined, ext: "" });

export const build = (file: string, flags: CompileFlags & { readonly output?: string }): Promise<number> =>
  withInput(file, flags, async (start) => {
    const extension = start.plan.setting.options.target === "wasm32-wasi" ? ".wasm" : "";
    const output = flags.output ?? withoutExtension(file) + extension;
    const image = await imageOf(start);
    const source = [file, ...start.plan.setting.sources.map(({ path }) => path)].find((path) =>
      isSameFile(path, output),
    );
    if (source) throw new WrongCall(`the output would overwrite the source ${source}; name another file with -o`);
    writeExecutable(output, Buffer.from(image, "latin1"));
    return 0;
  });

export async function run(file: string, args: readonly string[], flags: CompileFlags): Promise<number> {
  const allArgs = [withoutExtension(file), ...args];
  if (/\.wasm$/i.test(file)) {
    const image = filesIn(".").read(file);
    if (image === undefined) throw new WrongCall(`there is no file ${file}`);
    return runModule(file, image, allArgs);
  }
  return withInput(file, flags, async (start) => {
    const { target } = start.plan.setting.options;
    const image = await imageOf(start);
    if (target === "wasm32-wasi") return runModule(file, image, allArgs);
    return statusOf(spawnImage(image, target, allArgs, { stdio: "inherit" }));
  });
}
