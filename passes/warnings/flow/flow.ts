/** A routine as the analyses see it: blocks of the few steps that matter to them, and a walk along the edges. */
import type * as tree from "../../../languages/generated/Typed.ts";
import type { Part, VariableKey } from "./parts.ts";

/** A statement begins. `previous` is the one before it in the same list. */
export interface Statement {
  readonly kind: "statement";
  readonly node: tree.Stmt;
  readonly previous: tree.Stmt | null;
}

export type Step =
  | Statement
  | { readonly kind: "read"; readonly part: Part; readonly span: number }
  /** Without a part, it writes through a pointer. Passing a variable by reference counts as writing it. */
  | { readonly kind: "write"; readonly place: tree.Place; readonly part: Part | null; readonly value: tree.Expr | null }
  /** Without a symbol, the routine is chosen when the program runs. */
  | { readonly kind: "call"; readonly symbol: string | null; readonly span: number }
  | Assumption;

export const someCall: Step = { kind: "call", symbol: null, span: 0 };

/** What must be so for a path to go on. Each branch of a choice starts with one. */
export type Assumption =
  | { readonly kind: "test"; readonly condition: tree.Expr; readonly holds: boolean }
  | {
      readonly kind: "match";
      readonly selector: tree.Expr;
      readonly labels: readonly tree.Member[];
      readonly holds: boolean;
    };

export interface Block {
  /** Blocks are numbered in the order of the program's text, from 0 for the routine's entry. */
  index: number;
  readonly steps: Step[];
  readonly successors: Block[];
}

export interface Flow {
  readonly routine: tree.Routine;
  /** The last is where the routine returns. */
  readonly blocks: readonly Block[];
  /** In the order of the text. */
  readonly statements: readonly Statement[];
  readonly result: Part | null;
  /** The variables whose addresses it takes. */
  readonly addressed: ReadonlySet<VariableKey | undefined>;
  readonly comparisons: readonly Comparison[];
  /** Whether a jump from another routine may land in it. */
  readonly hasLanding: boolean;
}

export type Comparison = Extract<tree.Expr, { relation: unknown; left: tree.Expr }>;

/** Whether the step is the branch that a constant condition never takes. */
export const isRuledOut = (step: Step): boolean =>
  step.kind === "test" && step.condition.kind === "Int" && (step.condition.value !== 0) !== step.holds;

export interface Analysis<State> {
  readonly atEntry: State;
  /** What is known after a step; null if no path goes on from there. */
  after(step: Step, state: State): State | null;
  /** What is known where two paths meet. It gives `known` itself if `arriving` changes nothing. */
  join(known: State, arriving: State, isBackEdge: boolean): State;
}

/**
 * Carries a state along every edge until nothing changes. Gives the state in which the routine returns, or null if it
 * cannot. The earliest block that has news goes first, so code without loops is passed once.
 */
export function walk<State>({ blocks }: Flow, { atEntry, after, join }: Analysis<State>): State | null {
  const states: (State | null)[] = blocks.map(({ index }) => (index === 0 ? atEntry : null));
  const hasNews = blocks.map(({ index }) => index === 0);
  for (let next = 0; next < blocks.length; ) {
    const { index, steps, successors } = blocks[next++];
    let state = hasNews[index] ? states[index] : null;
    hasNews[index] = false;
    for (let at = 0; at < steps.length && state !== null; at++) state = after(steps[at], state);
    if (state === null) continue;
    for (const { index: target } of successors) {
      const known = states[target];
      states[target] = known === null ? state : join(known, state, target <= index);
      if (states[target] === known) continue;
      hasNews[target] = true;
      next = Math.min(next, target);
    }
  }
  return states[blocks.length - 1];
}
