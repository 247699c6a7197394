import { isSnapshot, type Program, sizeFault } from "../../project.ts";

/** A file while the user is still naming it. */
export interface DraftFile {
  readonly name: string;
  readonly bytes: string;
  readonly isMain: boolean;
}

/** The program that the files make, or why they make none. */
export function programOf(drafts: readonly DraftFile[]): Program | string {
  const names = drafts.map(({ name }) => name.trim());
  if (names.includes("")) return "Each file needs a name.";
  const odd = names.find((name) => /[\p{Cc}\\]|(^|\/)\.{0,2}$/u.test(name));
  if (odd !== undefined) return `${odd} is no name for a file.`;
  // The compiler finds units in any letter case.
  const twice = names.find((name, at) =>
    names.slice(0, at).some((other) => other.toLowerCase() === name.toLowerCase()),
  );
  if (twice !== undefined) return `Two files are named ${twice}.`;
  const main = names.find((_, at) => drafts[at].isMain);
  if (main === undefined) return "Choose the main program.";
  const program = { main, files: Object.fromEntries(drafts.map(({ bytes }, at) => [names[at], bytes])) };
  if (isSnapshot(program)) return `${main} would be read as a snapshot. End its name in .pas or .mod.`;
  return sizeFault(program) ?? program;
}
