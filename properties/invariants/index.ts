import type { RunTimeInvariant } from "../../languages/meaning/outcome.ts";
import type { Step } from "../../passes/driver/compilation.ts";
import { graphGuarantees } from "./graph.ts";
import type { Invariant } from "./invariant.ts";
import { treeGuarantees } from "./tree.ts";
import { wasmGuarantees } from "./wasm.ts";
import { x86Guarantees } from "./x86.ts";

const guarantees = [...treeGuarantees, ...graphGuarantees, ...x86Guarantees, ...wasmGuarantees];

/** A plug-in's step brings invariants of its own. */
export interface GuardedStep extends Step {
  readonly invariants?: readonly Invariant[];
}

/** What must hold of a step's output. A replacement must meet the guarantee of the pass that it replaces. */
export const invariantsOf = ({ builtIn, invariants = [] }: GuardedStep): readonly Invariant[] => [
  ...guarantees.filter(({ pass }) => pass === builtIn?.name).flatMap((guarantee) => guarantee.invariants),
  ...invariants,
];

/** The interpreters check these at every stage; each is listed under the pass that is there to establish it. */
const establishedBy: Readonly<Record<string, RunTimeInvariant | undefined>> = {
  "stamp-encodings": "tag-matches-type",
  "count-lengths-in-bytes": "length-is-bytes",
  "insert-refcounts": "counts-balance",
};

export const runTimeInvariantsOf = ({ builtIn }: Step): RunTimeInvariant[] =>
  [establishedBy[builtIn?.name ?? ""] ?? []].flat();
