/** What `prove` finds. It is plain data, and is the command's JSON. */
import type { Conclusion } from "../verify/conclusion.ts";
import type { Counterexample } from "./replay/index.ts";

export type RoutineVerdict = { readonly name: string } & (
  | { readonly status: "unchanged" | "proved" }
  | { readonly status: "unknown"; readonly reason: string }
  | { readonly status: "refuted"; readonly counterexample: Counterexample }
);

export type RoutineStatus = RoutineVerdict["status"];

export interface PassProof {
  readonly name: string;
  /** If plug-ins have a language of their own between them: all of those, which are proved as one. */
  readonly chain?: readonly string[];
  /** Static data is listed too, if the pass changed it. */
  readonly routines: readonly RoutineVerdict[];
  /** Why no routine was looked at: the pass crashed, or gave no program of its language. */
  readonly fault?: string;
  /** The same, for a plug-in or a mutant that stands where nothing is proved. */
  readonly reason?: string;
}

/** `ok` is true if every routine is unchanged or proved. */
export interface ProofReport extends Conclusion {
  readonly passes: readonly PassProof[];
}

export const withStatus = <Status extends RoutineStatus>(
  { routines }: PassProof,
  status: Status,
): (RoutineVerdict & { readonly status: Status })[] =>
  routines.filter((routine): routine is RoutineVerdict & { readonly status: Status } => routine.status === status);

export const isRefuted = (pass: PassProof): boolean =>
  pass.fault !== undefined || withStatus(pass, "refuted").length > 0;

const isOpen = (pass: PassProof): boolean => pass.reason !== undefined || withStatus(pass, "unknown").length > 0;

export function reportOn(passes: readonly PassProof[]): ProofReport {
  const wrong = passes.find(isRefuted);
  const blamed = wrong && !wrong.chain ? wrong.name : null;
  return { ok: !wrong && !passes.some(isOpen), blamed, suspects: wrong?.chain ?? [], passes };
}
