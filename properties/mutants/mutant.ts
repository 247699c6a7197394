/** A mutant wraps a real pass, and edits a few nodes of what goes in or comes out. The pass's own file stays clean. */
import type { Target } from "../../languages/facts/target.ts";
import { type Node, walkersFor } from "../../languages/kit/node.ts";
import type { PlanChange } from "../../passes/driver/compilation.ts";
import type { Pass } from "../../passes/driver/pass.ts";
import { type Edits, edit } from "./edit.ts";

export interface Mutant {
  readonly name: string;
  /** The pass that must get the blame. */
  readonly pass: string;
  readonly summary: string;
  /** Present if only one target's route has the pass. */
  readonly target?: Target;
  /** The check that is relied on to catch it. The other may do so too. */
  readonly caughtBy: "fuzz" | "prove";
  /** Present if random programs seldom show the fault. */
  readonly witness?: Witness;
  readonly plant: PlanChange;
}

/** A Pascal program that shows a fault. */
export interface Witness {
  readonly source: string;
  /** True if no short run shows it. Then `prove` may find no counterexample, and answer `unknown`. */
  readonly needsManyRounds: boolean;
}

export interface Heading {
  readonly name: string;
  readonly of: Pass;
  readonly summary: string;
}

/** What the pass was really given. */
export interface Given<In extends Node> {
  readonly tables: Extract<In, { kind: "Program" }>;
  /** The definition that is being mapped, or else the program. */
  readonly source: In;
  /** Whether a node took the place of one of this form. */
  cameFrom(node: Node, kind: In["kind"]): boolean;
}

export interface Fault<In extends Node, Out extends Node> extends Heading {
  /** Makes the pass misread its input. */
  readonly input?: Edits<In, Given<In>>;
  readonly output?: Edits<Out, Given<In>>;
}

function faulty(pass: Pass, { input, output }: { readonly input?: object; readonly output?: object }): Pass {
  const { someNode } = walkersFor(pass.from.traversal);
  const given = (tables: Node, source: Node): object => ({
    tables,
    source,
    cameFrom: ({ span }: Node, kind: string) => someNode(source, (node) => node.kind === kind && node.span === span),
  });
  const misread = (tables: Node, source: Node): Node =>
    input ? edit(pass.from.traversal, source, input, given(tables, source)) : source;
  const miswritten = (tables: Node, source: Node, result: Node): Node =>
    output ? edit(pass.to.traversal, result, output, given(tables, source)) : result;

  if ("run" in pass)
    return {
      ...pass,
      run: (program, setting) => miswritten(program, program, pass.run(misread(program, program), setting)),
    };
  return {
    ...pass,
    start(tables, setting, newSummaries) {
      const started = pass.start(misread(tables, tables), setting, newSummaries);
      return {
        tables: miswritten(tables, tables, started.tables),
        map: (source) => started.map(misread(tables, source)).map((result) => miswritten(tables, source, result)),
      };
    },
  };
}

/**
 * The way to write mutants of the passes from one family of languages to another. Only the program's steps change: the
 * runtime goes on taking the built-in passes.
 */
export const mutantsFrom =
  <In extends Node, Out extends Node = In>(target?: Target) =>
  (fault: Fault<In, Out>): Mutant => ({
    name: fault.name,
    pass: fault.of.name,
    summary: fault.summary,
    target,
    caughtBy: "fuzz",
    plant: (plan) => ({
      ...plan,
      steps: plan.steps.map((step) => (step.builtIn === fault.of ? { ...step, pass: faulty(step.pass, fault) } : step)),
    }),
  });
