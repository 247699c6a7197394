import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { readText } from "../../passes/driver/text/read.ts";
import { nodeHost, plan, type Settings } from "./open.ts";

/** An `.ir` file, checked against its language. */
export function openIrFile(path: string, settings: Settings = {}): Compilation {
  const bytes = (settings.files ?? nodeHost.files).read(path);
  if (bytes === undefined) throw new WrongCall(`there is no file ${path}`);
  return readText(plan(settings), bytes, path);
}

/** A program as text, checked against its language. `path` is for diagnostics. */
export const openIr = (text: string, settings: Settings = {}, path: string = "program.ir"): Compilation =>
  readText(plan(settings), Buffer.from(text).toString("latin1"), path);
