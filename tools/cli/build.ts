/** `build` and `run`. */
import { format, parse } from "node:path";
import { WrongCall } from "../../passes/framework/errors.ts";
import { spawnImage, statusOf } from "../host/execute.ts";
import { isSameFile, writeExecutable } from "../host/files.ts";
import type { CompileFlags } from "./flags.ts";
import { withInput } from "./input.ts";

const withoutExtension = (file: string): string => format({ ...parse(file), base: undefined, ext: "" });

export const build = (file: string, flags: CompileFlags & { readonly output?: string }): Promise<number> =>
  withInput(file, flags, (start) => {
    const output = flags.output ?? withoutExtension(file);
    const image = start.image();
    const source = [file, ...start.plan.setting.sources.map(({ path }) => path)].find((path) =>
      isSameFile(path, output),
    );
    if (source) throw new WrongCall(`the output would overwrite the source ${source}; name another file with -o`);
    writeExecutable(output, Buffer.from(image, "latin1"));
    return 0;
  });

export const run = (file: string, args: readonly string[], flags: CompileFlags): Promise<number> =>
  withInput(file, flags, (start) => {
    const { target } = start.plan.setting.options;
    return statusOf(spawnImage(start.image(), target, [withoutExtension(file), ...args], { stdio: "inherit" }));
  });
