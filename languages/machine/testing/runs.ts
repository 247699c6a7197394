import { after } from "../../../properties/testing/pascal.ts";
import { evaluate } from "../../../properties/verify/evaluate.ts";
import { type Conditions, harnessFor } from "../../../tools/host/harness.ts";
import type { Compilation } from "../../../tools/index.ts";

export const objfpc = (source: string) => `{$mode objfpc}{$H+} ${source}`;

export const outcomeOf = (stage: Compilation, conditions?: Conditions) => evaluate(stage, harnessFor(conditions));

/** The reference run: straight after `elaborate`, watching for what is undefined. */
export const watched = (source: string, conditions?: Conditions) =>
  evaluate(after("elaborate", objfpc(source)), harnessFor(conditions), { watchUndefined: true });

/** What a program prints, which must be the same from the first tree language to the last. */
export function printed(source: string, conditions?: Conditions) {
  const first = watched(source, conditions);
  if (first.ending.kind !== "exited") throw new Error(JSON.stringify(first.ending));
  const last = outcomeOf(after("allocate-frames", objfpc(source)), conditions);
  const [before, later] = [first, last].map(({ stdout, ending, leaks }) =>
    JSON.stringify([stdout, ending, leaks.length]),
  );
  if (before !== later) throw new Error(`the stages differ: ${before} and ${later}`);
  return first.stdout + (first.ending.status === 0 ? "" : `[${first.ending.status}]`);
}
