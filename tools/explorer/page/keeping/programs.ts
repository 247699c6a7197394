/** Which of the listed programs the page shows. An edit to one of the site's makes it the user's, who keeps it. */
import { batch, signal } from "@preact/signals";
import { isSnapshot, type Program } from "../../project.ts";
import { type Example, gallery, practice } from "../gallery.ts";
import { notice, project, setWork, work } from "../state.ts";
import { merge } from "./merge.ts";
import { type SavedProgram, savedPrograms, unsaved } from "./shelves.ts";
import { freshId } from "./storage.ts";
import { isSameProgram, isSameWork, type Work } from "./work.ts";

export interface Offered extends Example {
  readonly id: string;
}

/** A snapshot, which cannot be edited and would crowd programs out of the storage; or a program that was deleted. */
interface Unlisted {
  readonly id: null;
  readonly title: string;
  readonly program: Program;
}

export type Origin = Offered | SavedProgram | Unlisted;

export const commandFile: Offered | null = project.program && {
  id: "command",
  title: project.program.main,
  program: project.program,
  pass: "elaborate",
};

const withId = (example: Example): Offered => ({ ...example, id: `example ${example.program.main}` });

export const examples: readonly Offered[] = gallery.map(withId);
export const practicePrograms: readonly Offered[] = practice.map(withId);

const offered = [...(commandFile ? [commandFile] : []), ...examples, ...practicePrograms];

/** What the site opens with. */
export const [opening] = offered;

/** The entry of the list that is shown, as it was last saved. */
export const origin = signal<Origin>(opening);

export const isSavedProgram = (entry: Origin): entry is SavedProgram => "revision" in entry;

export const listed = (id: string | null): Offered | SavedProgram | undefined =>
  offered.find((entry) => entry.id === id) ?? savedPrograms.find(id);

export const unlisted = (program: Program): Unlisted => ({ id: null, title: program.main, program });

const freeTitle = (name: string): string => savedPrograms.freeTitle(name, offered);

function keep({ program, options, input }: Work, name: string, basis: Program | null): SavedProgram {
  return savedPrograms.save({ id: freshId(), title: freeTitle(name), revision: "", basis, program, options, input });
}

/** The entry for a program from a link or a file, which is added unless the list has it. */
export function adopt(given: Work): Origin {
  const { program } = given;
  const known =
    offered.find((entry) => isSameProgram(entry.program, program)) ??
    savedPrograms.entries.value.find((entry) => isSameWork(entry, given));
  return known ?? (isSnapshot(program) ? unlisted(program) : keep(given, program.main, null));
}

/** Brings an edit of the command's files up to date with them, and tells the user how that went. */
function followDisk(entry: SavedProgram): SavedProgram {
  const disk = project.program;
  if (disk?.main !== entry.program.main || isSameProgram(disk, entry.program)) return entry;
  const home = project.localPaths ? "disk" : "site";
  const choice = `This is your version; the ${home}'s is in the list as ${disk.main}.`;
  if (entry.basis === null) {
    if (home === "disk") notice.value = `${entry.title} differs from the file on the disk. ${choice}`;
    return entry;
  }
  if (isSameProgram(disk, entry.basis)) return entry;
  const { program, reread, conflicts } = merge(entry.basis, entry.program, disk);
  if (conflicts.length > 0) {
    notice.value = `${conflicts.join(", ")} changed both here and on the ${home}. ${choice}`;
    return entry;
  }
  if (reread.length > 0)
    notice.value = `${reread.join(", ")} changed on the ${home} and was read again. Your edits are kept.`;
  return savedPrograms.save({ ...entry, program, basis: disk });
}

/** A program of the user's has its own options and input; any other takes `settings`. */
export function show(entry: Origin, settings: Omit<Work, "program">): void {
  batch(() => {
    notice.value = null;
    const shown = isSavedProgram(entry) ? followDisk(entry) : entry;
    origin.value = shown;
    setWork({ ...settings, ...shown });
  });
}

/** From now on, each keystroke is saved as it is made. If that fails, the browser asks before the page is left. */
export function keepEdits(): void {
  addEventListener("beforeunload", (event) => {
    if (unsaved.value.length > 0) event.preventDefault();
  });
  work.subscribe((now) => {
    const before = origin.value;
    if (isSavedProgram(before)) {
      const title = now.program.main === before.program.main ? before.title : freeTitle(now.program.main);
      if (!isSameWork(before, now)) origin.value = savedPrograms.save({ ...before, ...now, title });
    } else if (!isSameProgram(before.program, now.program)) {
      const { main } = now.program;
      origin.value = keep(
        now,
        main === before.program.main ? `${main}, edited` : main,
        before === commandFile ? before.program : null,
      );
    }
  });
}
