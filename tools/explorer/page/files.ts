/** Files to and from the user's disk. */
import { signal } from "@preact/signals";
import { nameOf } from "../../../passes/front/shared/reading/files.ts";
import { fromArray, toArray } from "../bytes.ts";
import { isSnapshot, limits, sizeFault } from "../project.ts";
import { compiled, current } from "./answers.ts";
import { openProgram } from "./keeping/navigation.ts";
import { notice, options, program } from "./state.ts";
import { compiler } from "./workers.ts";

/** While the list of the program's files is open, what it says at its top. */
export const fileListPrompt = signal<string | null>(null);

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function saveSource(): void {
  for (const [path, bytes] of Object.entries(program.value.files)) download(nameOf(path), toArray(bytes));
}

export async function saveSnapshot(): Promise<void> {
  const [job, pass] = [compiled.value, current.value];
  if (!job || !pass) return;
  const stem = nameOf(job.program.main).replace(/\..*/, "");
  download(`${stem}.${pass.id.replace("#", "-")}.json`, await compiler.ask("snapshot", job, pass.done));
}

/** The bytes of each, by its name. */
export async function readFiles(chosen: readonly File[]): Promise<Record<string, string>> {
  const read = async (file: File): Promise<[string, string]> => {
    // One byte too many is enough to refuse it.
    const bytes = await file.slice(0, limits.snapshotBytes + 1).arrayBuffer();
    return [file.name, fromArray(new Uint8Array(bytes))];
  };
  return Object.fromEntries(await Promise.all(chosen.map(read)));
}

/** A snapshot, or a program with its units and includes. Unless just one file is a program, the user is asked which. */
export async function openFiles(chosen: readonly File[]): Promise<void> {
  if (chosen.length === 0) return;
  const given = { main: chosen[0].name, files: await readFiles(chosen) };
  const job = { program: given, options: options.value, mutant: null };
  const isAlone = chosen.length === 1 || sizeFault(given);
  const mains = isAlone ? [given.main] : await compiler.ask("mainFiles", job).catch(() => []);
  const opened = { ...given, main: mains[0] ?? given.main };
  const fault = sizeFault(opened);
  if (fault) {
    notice.value = fault;
    return;
  }
  openProgram(opened);
  if (mains.length === 1 || isSnapshot(opened)) return;
  const finding = mains.length > 1 ? `${mains.join(", ")} are all programs` : "None of these reads as a program";
  fileListPrompt.value = `${finding}. Choose the main one.`;
}
