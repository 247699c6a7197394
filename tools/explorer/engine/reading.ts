/** What the parsers make of a program's files, whatever their names suggest. */
import { Refusal } from "../../../languages/kit/diagnostics.ts";
import { frontEndFor } from "../../../passes/driver/options.ts";
import type { Job } from "../project.ts";
import type { Open } from "./host.ts";

/** The first error in a job's syntax, if it has one. */
function syntaxError(open: Open, job: Job): Refusal["diagnostics"][number] | undefined {
  try {
    open({ program: job.program, options: job.options, mutant: null }).after("parse");
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.diagnostics[0];
    throw error;
  }
}

/** The files that are most like a main program: those that parse as one, or else the sources that are no units. */
export function mainFiles(open: Open, job: Job): string[] {
  const { files } = job.program;
  const read = Object.keys(files)
    .filter((path) => !/\.(json|inc)$/i.test(path))
    .map((main) => ({ main, error: syntaxError(open, { ...job, program: { main, files } }) }));
  const whole = read.filter(({ error }) => !error);
  const broken = read.filter(
    ({ main, error }) => error?.code !== "not-a-program" && /\.(pas|pp|p|[ld]pr|mod)$/i.test(main),
  );
  return (whole.length > 0 ? whole : broken).map(({ main }) => main);
}

/** A name for the main file, if the other language's parser gets further in it than its own. */
export function nameInOtherLanguage(open: Open, job: Job): string | null {
  const { main, files } = job.program;
  const other = main.replace(/(\.\w*)?$/, frontEndFor(main) === "pascal" ? ".mod" : ".pas");
  const own = syntaxError(open, job);
  if (!own || Object.hasOwn(files, other)) return null;
  const error = syntaxError(open, { ...job, program: { main: other, files: { ...files, [other]: files[main] } } });
  return !error || (own.code === "syntax" && error.span > own.span) ? other : null;
}
