/** What is known to hold on the way to a state: a list of conditions, which states that have parted share the start of. */
import { and, complemented } from "../terms/bits.ts";
import { isConstant, isTrue, type Term, type Terms } from "../terms/term.ts";

export interface Path {
  readonly earlier: Path | null;
  readonly latest: Term;
  readonly length: number;
}

export const startOfPaths = (table: Terms): Path => ({ earlier: null, latest: table.truth(true), length: 0 });

export const assuming = (path: Path, condition: Term): Path =>
  isTrue(condition) ? path : { earlier: path, latest: condition, length: path.length + 1 };

/** The conditions since an earlier path, or all of them; the latest first. */
export function conditionsOf(path: Path, since?: Path): Term[] {
  const conditions: Term[] = [];
  for (let at = path; at !== since && at.earlier; at = at.earlier) conditions.push(at.latest);
  return conditions;
}

export const conjunctionOf = (path: Path, since?: Path): Term =>
  conditionsOf(path, since).reduceRight((all, condition) => and(all, condition), path.latest.table.truth(true));

/** Whether a condition holds, if the path has that very condition or its opposite. */
export function decides(path: Path, condition: Term): boolean | undefined {
  if (isConstant(condition)) return isTrue(condition);
  const opposite = complemented(condition);
  condition.table.effort.step(path.length >> 4);
  for (let at: Path | null = path; at; at = at.earlier) {
    if (at.latest === condition) return true;
    if (at.latest === opposite || complemented(at.latest) === condition) return false;
  }
  return undefined;
}
