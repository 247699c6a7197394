/**
 * Decides conditions on counters and addresses, which are linear but for wrapping, by branch and bound. A guarded loop
 * asks dozens of these. Each takes a millisecond here, where Z3 may spend a second on it and give up.
 */
import type { Cone } from "../smt/cone.ts";
import { overlapOf } from "../terms/ranges.ts";
import type { Range, Term } from "../terms/term.ts";
import { Encoding, type Formula } from "./encoding.ts";

/** Whether some conditions can all hold. `yes` is for what the cone shows of them. */
export type Possibility = "no" | "yes" | "unsure";

class Search {
  private readonly encoding: Encoding;
  private branchesLeft: number;

  constructor(encoding: Encoding, maxBranches: number) {
    this.branchesLeft = maxBranches;
    this.encoding = encoding;
  }

  /** `open` are choices that are yet to be made. */
  within(known: readonly Range[], open: readonly Formula[], added: Formula): Possibility {
    const { simplex, wraps } = this.encoding;
    if (--this.branchesLeft < 0) return "unsure";
    const [bounds, choices, pending] = [[...known], [...open], [added]];
    for (const formula of pending) {
      if (formula.kind === "all") pending.push(...formula.parts);
      else if (formula.kind === "bound") bounds[formula.variable] = overlapOf(bounds[formula.variable], formula.range);
      else choices.push(formula);
    }
    if (bounds.some(({ least, greatest }) => least > greatest) || !simplex.solve(bounds)) return "no";

    const choice = choices.find((formula) => !this.holds(formula));
    const isFraction = (variable: number): boolean =>
      simplex.around(variable).least < simplex.around(variable).greatest;
    const fraction = wraps.findLast(isFraction) ?? (choice ? undefined : [...bounds.keys()].find(isFraction));
    if (fraction !== undefined) {
      const [{ least, greatest }, whole] = [simplex.around(fraction), bounds[fraction]];
      const halves = [
        { ...whole, greatest: least },
        { ...whole, least: greatest },
      ];
      return this.either(
        bounds,
        choices,
        halves.map((range) => ({ kind: "bound", variable: fraction, range })),
      );
    }
    if (!choice || choice.kind === "bound") return "yes";
    return this.either(
      bounds,
      choices.filter((other) => other !== choice),
      choice.parts,
    );
  }

  private either(bounds: readonly Range[], open: readonly Formula[], cases: readonly Formula[]): Possibility {
    for (const formula of cases) {
      const answer = this.within(bounds, open, formula);
      if (answer !== "no") return answer;
    }
    return "no";
  }

  private holds(formula: Formula): boolean {
    if (formula.kind !== "bound")
      return formula.parts[formula.kind === "all" ? "every" : "some"]((part) => this.holds(part));
    const { least, greatest } = this.encoding.simplex.around(formula.variable);
    return formula.range.least <= least && greatest <= formula.range.greatest;
  }
}

/** The first condition is the one in question, and the others are what is known, the latest first. */
export function canAllHold(conditions: readonly Term[], { opened }: Cone, maxBranches: number): Possibility {
  const encoding = new Encoding(opened, conditions[0].table.effort);
  const [goal, ...facts] = conditions
    .toReversed()
    .map((condition) => encoding.formulaFor(condition, true))
    .toReversed();
  const parts = [goal, ...encoding.definitions.toReversed(), ...facts];
  const answer = new Search(encoding, maxBranches).within(encoding.bounds, [], { kind: "all", parts });
  return answer === "yes" && !encoding.isExact ? "unsure" : answer;
}
