/** Which invariants apply where, and the first that a program breaks. `docs/types.md` explains the two kinds. */
import { languageInvariants } from "../../languages/invariants.ts";
import type { Invariant } from "../../languages/kit/invariant.ts";
import type { RunTimeInvariant } from "../../languages/machine/outcome.ts";
import { type Breach, contextOf, firstBreach } from "../../passes/driver/checking.ts";
import type { Compilation, Step } from "../../passes/driver/compilation.ts";
import { graphGuarantees } from "./graph.ts";
import { treeGuarantees } from "./tree.ts";
import { wasmGuarantees } from "./wasm.ts";
import { x86Guarantees } from "./x86.ts";

const guarantees = [...treeGuarantees, ...graphGuarantees, ...x86Guarantees, ...wasmGuarantees];

/** A replacement must meet the guarantees of the pass that it replaces; a plug-in that follows the pass need not. */
export const guaranteesOf = ({ builtIn, invariants = [] }: Step): readonly Invariant[] => [
  ...guarantees.filter(({ pass }) => pass === builtIn?.name).flatMap((guarantee) => guarantee.invariants),
  ...invariants,
];

/** All that must hold of a step's output, in the order in which it is checked. */
export const invariantsOf = (step: Step): readonly Invariant[] => [
  ...languageInvariants(step.language ?? step.builtIn?.to.name),
  ...guaranteesOf(step),
];

/** The first guarantee that the step from `before` to `after` breaks. `after` must have no `languageBreach`. */
export function guaranteeBreach(before: Compilation, after: Compilation): Breach | undefined {
  const given = { ...contextOf(after), before: before.program };
  return firstBreach(guaranteesOf(after.plan.steps[before.done]), ({ check }) => check(after.program, given));
}

/** The interpreters check these at every stage; each is listed under the pass that is there to establish it. */
const establishedBy: Readonly<Record<string, RunTimeInvariant | undefined>> = {
  "stamp-encodings": "tag-matches-type",
  "count-lengths-in-bytes": "length-is-bytes",
  "insert-refcounts": "counts-balance",
};

export const runTimeInvariantsOf = ({ builtIn }: Step): RunTimeInvariant[] =>
  [establishedBy[builtIn?.name ?? ""] ?? []].flat();
