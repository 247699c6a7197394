import { relative, sep } from "node:path";
import { targets } from "../../../languages/facts/target.ts";
import { Refusal } from "../../../languages/source/diagnostics.ts";
import { WrongCall } from "../../../passes/framework/errors.ts";
import type { Options } from "../../../passes/framework/options.ts";
import type { Files } from "../../../passes/framework/setting.ts";
import { openSource } from "../../api/open.ts";
import { filesIn } from "../../host/files.ts";
import { isSnapshot, type Program, sizeFault } from "../project.ts";

/** A file, and the units and includes that the compiler reads for it on any target. Nothing else leaves the disk. */
export function gatherProgram(file: string, options: Partial<Options>): Program {
  const main = relative(".", file).replaceAll(sep, "/");
  const disk = filesIn(".");
  const files: Record<string, string> = {};
  const recorded: Files = {
    list: disk.list,
    read(path) {
      const bytes = disk.read(path);
      if (bytes !== undefined) files[path] = bytes;
      return bytes;
    },
  };
  if (recorded.read(main) === undefined) throw new WrongCall(`there is no file ${file}`);
  const program = { main, files };
  for (const target of isSnapshot(program) || sizeFault(program) ? [] : targets) {
    try {
      openSource(main, { ...options, target, files: recorded }).next();
    } catch (error) {
      // The page shows it, where it can be put right.
      if (!(error instanceof Refusal || error instanceof WrongCall)) throw error;
    }
  }
  const fault = sizeFault(program);
  if (fault) throw new WrongCall(fault);
  return program;
}
