/** A pass's grammar and invariants. */
import { grammarDifference } from "../../../languages/kit/grammar-text.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";
import { runTimeInvariants } from "../../../languages/machine/outcome.ts";
import { contextOf } from "../../../passes/driver/checking.ts";
import type { Compilation } from "../../../passes/driver/compilation.ts";
import { explanationsOf, type PlacedExplanation } from "../../../passes/driver/explanations.ts";
import { invariantsOf, runTimeInvariantsOf } from "../../../properties/invariants/index.ts";
import { grammarNamed } from "../../api/describe.ts";
import { failureOf } from "./failure.ts";

export interface InvariantState {
  readonly name: string;
  readonly summary: string;
  /** One that is checked as the program runs is `watched`: verification has the answer. */
  readonly status: "holds" | "broken" | "watched" | "unchecked";
  readonly detail?: string;
  readonly span?: number;
}

export interface About {
  readonly done: number;
  /** Null where the language is that of the pass before. */
  readonly grammar: string | null;
  readonly invariants: readonly InvariantState[];
  readonly explanations: readonly PlacedExplanation[];
}

function check(invariant: Invariant, before: Compilation | undefined, after: Compilation): InvariantState {
  const { name, summary } = invariant;
  if (!before) return { name, summary, status: "unchecked" };
  try {
    const violation = invariant.check(after.program, { ...contextOf(after), before: before.program });
    if (!violation) return { name, summary, status: "holds" };
    return { name, summary, status: "broken", detail: violation.message, span: violation.node?.span };
  } catch (error) {
    return { name, summary, status: "broken", detail: failureOf(error).message };
  }
}

export function about(before: Compilation | undefined, after: Compilation): About {
  const step = after.plan.steps[after.done - 1];
  const checked = invariantsOf(step).map((invariant) => check(invariant, before, after));
  const watched = runTimeInvariantsOf(step).map(
    (name): InvariantState => ({ name, summary: runTimeInvariants[name], status: "watched" }),
  );
  const given = step.builtIn ? grammarNamed(step.builtIn.to.name) : step.pass.to.ownGrammar;
  return {
    done: after.done,
    grammar: given ? grammarDifference(given) : null,
    invariants: [...checked, ...watched],
    explanations: before ? explanationsOf(before.skipUntaken()) : [],
  };
}
