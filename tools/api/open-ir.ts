/** Programs as text: see docs/text.md. */
import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { snapshotOf } from "../../passes/driver/snapshots/snapshot.ts";
import { writeText } from "../../passes/driver/text/write.ts";
import { nodeHost, type Settings } from "./open.ts";
import { startIr } from "./start-ir.ts";

/** The program as text with nothing lost, as `show --text` prints it. */
export const irOf = (stage: Compilation): string => writeText(snapshotOf(stage));

/** A program as text, checked against its language. The settings override its options. `path` is for diagnostics. */
export const openIr = (text: string, settings: Settings = {}, path: string = "program.ir"): Compilation =>
  startIr(nodeHost, { path, bytes: Buffer.from(text).toString("latin1") }, settings);

export function openIrFile(path: string, settings: Settings = {}): Compilation {
  const bytes = (settings.files ?? nodeHost.files).read(path);
  if (bytes === undefined) throw new WrongCall(`there is no file ${path}`);
  return startIr(nodeHost, { path, bytes }, settings);
}
