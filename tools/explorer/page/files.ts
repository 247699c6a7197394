/** Files to and from the user's disk. */
import { fromArray, toArray } from "../bytes.ts";
import { limits, sizeFault } from "../project.ts";
import { compiled, current } from "./answers.ts";
import { openProgram } from "./keeping/navigation.ts";
import { notice, program } from "./state.ts";
import { compiler } from "./workers.ts";

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

function download(name: string, contents: BlobPart): void {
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

/** A snapshot, or a program with its units and includes. */
export async function openFiles(chosen: readonly File[]): Promise<void> {
  const read = async (file: File): Promise<[string, string]> => {
    // One byte too many is enough to refuse it.
    const bytes = await file.slice(0, limits.snapshotBytes + 1).arrayBuffer();
    return [file.name, fromArray(new Uint8Array(bytes))];
  };
  const files = await Promise.all(chosen.map(read));
  const [main] = files.find(([, bytes]) => /^\W*(program|module)\s/im.test(bytes)) ?? files[0] ?? [];
  if (main === undefined) return;
  const opened = { main, files: Object.fromEntries(files) };
  const fault = sizeFault(opened);
  if (fault) notice.value = fault;
  else openProgram(opened);
}
