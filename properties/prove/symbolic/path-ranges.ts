/** Bounds on terms that follow from the comparisons on a path. */
import { complemented } from "../terms/bits.ts";
import { fitsSigned, fullRange, hullOf, overlapOf, rangeOf, unsignedRange } from "../terms/ranges.ts";
import { isConstant, isValueTerm, type Range, type Term } from "../terms/term.ts";
import { low } from "../terms/widths.ts";
import { conditionsOf, type Path } from "./path.ts";

/** That `left` is less than `right`, or equal to it; or that it is not. */
interface Fact {
  readonly operator: "lt" | "ult" | "eq";
  readonly holds: boolean;
  readonly left: Term;
  readonly right: Term;
}

/** How far it looks into a term. */
const maxDepth = 8;

const factsByCondition = [new WeakMap<Term, Fact[]>(), new WeakMap<Term, Fact[]>()];

function factsIn(condition: Term, holds: boolean): Fact[] {
  const known = factsByCondition[Number(holds)];
  const facts = known.get(condition) ?? findFacts(condition, holds);
  known.set(condition, facts);
  return facts;
}

/** Of two ways that have met, what holds on both. */
function findFacts(condition: Term, holds: boolean): Fact[] {
  const { operator, operands } = condition;
  const opposite = complemented(condition);
  if (opposite) return factsIn(opposite, !holds);
  if (operator === "and" || operator === "or") {
    const [these, those] = operands.map((operand) => new Set(factsIn(operand, holds)));
    condition.table.effort.step((these.size + those.size) >> 2);
    return (operator === "and") === holds
      ? [...new Set([...these, ...those])]
      : [...these].filter((fact) => those.has(fact));
  }
  const [left, right] = operands;
  return (operator === "lt" || operator === "ult" || operator === "eq") && isValueTerm(left)
    ? [{ operator, holds, left, right }]
    : [];
}

/** What is left of one operand's range, given the other's. */
function narrowed(own: Range, other: Range, { operator, holds, left }: Fact, isLeft: boolean): Range {
  if (operator === "eq") {
    if (holds) return overlapOf(own, other);
    const isOnly = (value: bigint): boolean => other.least === value && other.greatest === value;
    return { least: own.least + BigInt(isOnly(own.least)), greatest: own.greatest - BigInt(isOnly(own.greatest)) };
  }
  const [isBelow, gap] = [isLeft === holds, BigInt(holds)];
  if (operator === "ult" && (other.least < 0n || (!isBelow && own.least < 0n))) return own;
  const { least, greatest } = fullRange(left.width);
  return overlapOf(
    own,
    isBelow
      ? { least: operator === "ult" ? 0n : least, greatest: other.greatest - gap }
      : { least: other.least + gap, greatest },
  );
}

class PathRanges {
  private readonly facts = new Map<Term, Fact[]>();
  private readonly known = new Map<Term, Range>();

  constructor(path: Path) {
    path.latest.table.effort.step(path.length);
    for (const fact of conditionsOf(path).flatMap((condition) => factsIn(condition, true)))
      for (const term of [fact.left, fact.right]) this.facts.set(term, [fact, ...(this.facts.get(term) ?? [])]);
  }

  of(term: Term, depth: number = 0): Range {
    if (isConstant(term) || !isValueTerm(term) || depth > maxDepth) return term;
    const known = this.known.get(term);
    if (known) return known;
    term.table.effort.step();
    let range: Range = overlapOf(term, this.fromOperands(term, depth + 1));
    // A cycle of facts meets this answer.
    this.known.set(term, range);
    // What fits in 32 bits is compared in those.
    if (term.width === 64 && fitsSigned(term, 32)) range = overlapOf(range, this.of(low(term, 32), depth + 1));
    for (const fact of this.facts.get(term) ?? []) {
      const isLeft = fact.left === term;
      range = narrowed(range, this.of(isLeft ? fact.right : fact.left, depth + 1), fact, isLeft);
    }
    // Only a path that no run takes leaves no value at all.
    if (range.least <= range.greatest) this.known.set(term, range);
    return this.known.get(term) ?? term;
  }

  private fromOperands(term: Term, depth: number): Range {
    if (term.operator === "load" || term.operands.length === 0) return term;
    const bounded = (operand: Term): Term => {
      const { least, greatest } = this.of(operand, depth);
      return { ...operand, least, greatest };
    };
    const [a, b] = term.operands.map(bounded);
    const outcome = term.width === 1 && b ? outcomeOf(term, a, b) : undefined;
    if (outcome !== undefined) return hullOf(outcome ? -1n : 0n);
    const range = rangeOf({ ...term, operands: term.operands.map(bounded) });
    return range.least <= term.greatest && term.least <= range.greatest ? range : term;
  }
}

/** Of a condition, given bounds on its two operands. */
function outcomeOf({ operator }: Term, a: Term, b: Term): boolean | undefined {
  const isOne = ({ least, greatest }: Range): boolean => least === greatest;
  if (operator === "xor") return isOne(a) && isOne(b) ? a.least !== b.least : undefined;
  if (operator === "eq" && isValueTerm(a)) {
    if (a.greatest < b.least || b.greatest < a.least) return false;
    return isOne(a) && isOne(b) ? true : undefined;
  }
  if (operator !== "lt" && operator !== "ult") return undefined;
  const [left, right] = operator === "lt" ? [a, b] : [unsignedRange(a), unsignedRange(b)];
  return left.greatest < right.least || (left.least >= right.greatest ? false : undefined);
}

const byPath = new WeakMap<Path, PathRanges>();

export function rangeOn(path: Path, term: Term): Range {
  const ranges = byPath.get(path) ?? new PathRanges(path);
  byPath.set(path, ranges);
  return ranges.of(term);
}

/** Whether a condition holds, if the ranges of what it compares decide that. */
export function rangesDecide(path: Path, condition: Term): boolean | undefined {
  const { least, greatest } = rangeOn(path, condition);
  return least === greatest ? least !== 0n : undefined;
}
