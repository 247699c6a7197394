/** A shrunk stage, as the file that is given back. */
import { render } from "../../../languages/kit/listing.ts";
import { printerFor } from "../../../languages/printers.ts";
import type { Compilation } from "../../../passes/driver/compilation.ts";
import { snapshotOf } from "../../../passes/driver/snapshots/snapshot.ts";
import { printHeader } from "../../../passes/driver/text/header.ts";
import { readText } from "../../../passes/driver/text/read.ts";
import { writeText } from "../../../passes/driver/text/write.ts";

export const storedFormats = {
  snapshot: (stage: Compilation): string => `${JSON.stringify(snapshotOf(stage))}\n`,
  // The sources would be most of the file, and are no longer what the program does.
  text: (stage: Compilation): string => writeText({ ...snapshotOf(stage), sources: [] }),
};

export type StoredFormat = keyof typeof storedFormats;

/** A graph as its plain listing, and what that reads back as: the same code, with its registers numbered anew. */
export function asListing(stage: Compilation): { readonly text: string; readonly reopened: Compilation } | undefined {
  const { language, plan, program, done } = stage;
  if (language.family !== "Graph") return undefined;
  const header = printHeader({ ...snapshotOf(stage), partial: false });
  const text = `${header}\n${render(printerFor(language).print(program))}`;
  const planFor = (): typeof plan => ({ ...plan, setting: { ...plan.setting, sources: [] } });
  const reopened = readText({ path: "shrunk.ir", bytes: text, planFor });
  return reopened.done === done ? { text, reopened } : undefined;
}
