/** How much of some terms the solver is shown. What it is not shown may be any value in its range, which is sound. */
import type { Term } from "../terms/term.ts";

export interface Cone {
  /** Operands come before their users. */
  readonly terms: readonly Term[];
  /** Those whose operands are shown too. */
  readonly opened: ReadonlySet<Term>;
}

/** The terms nearest to the roots, opening at most so many. */
export function coneOf(roots: readonly Term[], mayOpen: (term: Term) => boolean, most: number): Cone {
  const reached = new Set(roots);
  const opened = new Set<Term>();
  for (const term of reached) {
    if (opened.size >= most || term.operands.length === 0 || !mayOpen(term)) continue;
    opened.add(term);
    for (const operand of term.operands) reached.add(operand);
  }
  roots[0]?.table.effort.step(reached.size);
  return { terms: [...reached].sort((a, b) => a.id - b.id), opened };
}

/** The terms under one of two and not under the other, at most so many; and the topmost of those under both. */
export function differenceOf(left: Term, right: Term, most: number): { own: Set<Term>; shared: Term[] } {
  const [underLeft, underRight] = [new Set([left]), new Set([right])];
  const pending = new Set([left, right]);
  const own = new Set<Term>();
  const shared: Term[] = [];
  while (pending.size > 0 && own.size < most) {
    const term = [...pending].reduce((a, b) => (a.id > b.id ? a : b));
    pending.delete(term);
    if (underLeft.has(term) && underRight.has(term)) {
      shared.push(term);
      continue;
    }
    own.add(term);
    for (const operand of term.operands) {
      (underLeft.has(term) ? underLeft : underRight).add(operand);
      pending.add(operand);
    }
  }
  return { own, shared };
}
