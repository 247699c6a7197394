/** What the command hands to the page, and the page to its workers. Files are one character for each byte. */
import type { Options } from "../../passes/driver/options.ts";
import type { RoutineVerdict } from "../../properties/prove/prove-report.ts";

export interface Program {
  /** A source file or a snapshot. */
  readonly main: string;
  readonly files: Readonly<Record<string, string>>;
}

/** A plug-in that the user writes in the page. Unlike a program's, its text is characters. */
export interface PassFile {
  readonly file: string;
  readonly text: string;
}

/** An exercise, with the program of its first test. */
export interface ExerciseOutline {
  readonly name: string;
  readonly title: string;
  readonly options: Partial<Options>;
  readonly program: string;
  readonly input: string;
}

/** All that decides a compilation. Every question to a worker brings it, so a worker can be replaced at any time. */
export interface Job {
  readonly program: Program;
  readonly options: Partial<Options>;
  readonly mutant: string | null;
  /** Only ever one that the user wrote, or allowed to run. */
  readonly pass?: PassFile;
}

/** A site's `project.json`. */
export interface Project {
  readonly program: Program | null;
  readonly options: Partial<Options>;
  readonly mutant: string | null;
  /** Each plug-in's file, and where its bundle is in the site. */
  readonly plugins: readonly { readonly file: string; readonly url: string }[];
  /** The builds of the runtime that are in the folder `prebuilt`. */
  readonly prebuilt: readonly string[];
  /** Where the main file and the folders of the options are on the disk, for the page's commands. An export has none. */
  readonly localPaths: Readonly<Record<string, string>> | null;
  /** True if `nanopas explore` serves the site, and so answers a `ProofQuestion`. */
  readonly isServed: boolean;
}

/** What the page posts to the command's `prove`: the program on either side of a pass, as snapshots. */
export interface ProofQuestion {
  readonly before: string;
  readonly after: string;
  readonly routine: string | null;
}

export type ProofAnswer = { readonly routines: readonly RoutineVerdict[] } | { readonly fault: string };

export const isSnapshot = ({ main }: Program): boolean => /\.json$/i.test(main);

/** Every stage is kept in memory, which a tab has little of. */
export const limits = { sourceBytes: 2 ** 20, snapshotBytes: 2 ** 25 } as const;

/** Why the explorer does not take a program, if it does not. */
export function sizeFault(program: Program): string | undefined {
  const limit = isSnapshot(program) ? limits.snapshotBytes : limits.sourceBytes;
  const size = Object.values(program.files).reduce((sum, bytes) => sum + bytes.length, 0);
  if (size <= limit) return undefined;
  return `${program.main} is too large for the explorer, which takes ${limit / 2 ** 20} MiB; use \`nanopas show\``;
}
