/** A program with what it is compiled and run with. Links and storage hold this shape, so it may only gain optional fields. */
import { P } from "ts-pattern";
import { targets } from "../../../../languages/facts/target.ts";
import { modes, type Options } from "../../../../passes/driver/options.ts";
import type { PassFile, Program } from "../../project.ts";

export interface Work {
  readonly program: Program;
  readonly options: Partial<Options>;
  readonly input: string;
}

/** A pass as a link holds it. */
export interface PassWork extends PassFile {
  readonly exercise: string | null;
}

export const passPattern = { file: P.string, text: P.string, exercise: P.union(P.string, null) };

const [flag, texts] = [P.boolean.optional(), P.array(P.string).optional()];

export const programPattern = { main: P.string, files: P.record(P.string, P.string) };

export const optionsPattern = {
  ...{ target: P.union(...targets).optional(), level: P.union(0, 1, 2).optional(), mode: P.union(...modes).optional() },
  ...{ checked: flag, heapDebug: flag, longStrings: flag, rangeChecks: flag, overflowChecks: flag, assertions: flag },
  codePage: P.number.optional(),
  ...{ optimise: P.union(P.array(P.string), null).optional(), defines: texts, unitPaths: texts, includePaths: texts },
};

export function isSameProgram(a: Program, b: Program): boolean {
  const paths = Object.keys({ ...a.files, ...b.files });
  return a.main === b.main && paths.every((path) => a.files[path] === b.files[path]);
}

export const isSameOptions = (a: Partial<Options>, b: Partial<Options>): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export const isSameWork = (a: Work, b: Work): boolean =>
  isSameProgram(a.program, b.program) && isSameOptions(a.options, b.options) && a.input === b.input;
