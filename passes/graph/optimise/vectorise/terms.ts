/**
 * What one round of a loop computes, as expressions with no branches. An integer term stands for a mathematical integer,
 * whatever register held it, and has the range of its values. That is how a sum of bytes gets lanes of 16 bits.
 */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { isInteger, mirrored, negated, widthOf } from "../../../../languages/graph/values.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { alwaysHolds, anyOf, exactly, type Interval, isWithin, ofBinary, union } from "../../analysis/intervals.ts";
import type { Site } from "../../analysis/rounds/evolution.ts";

export type Term = { readonly type: ssa.ValueType; readonly range: Interval } & (
  | { readonly kind: "constant"; readonly value: number }
  /** The same in every round. */
  | { readonly kind: "uniform"; readonly register: RegisterId }
  | { readonly kind: "counter"; readonly register: RegisterId; readonly step: number }
  /** What the round before left. Only a reduction may use it. */
  | { readonly kind: "carried"; readonly register: RegisterId }
  | { readonly kind: "element"; readonly site: Site }
  | { readonly kind: "binary"; readonly operator: ssa.BinaryOperator; readonly left: Term; readonly right: Term }
  | { readonly kind: "unary"; readonly operator: ssa.UnaryOperator; readonly value: Term }
  /** The low bits of the value, read so as to lie in the range. */
  | { readonly kind: "truncation"; readonly bits: number; readonly value: Term }
  /** To a real, from an integer or another real. */
  | { readonly kind: "conversion"; readonly value: Term }
  | { readonly kind: "choice"; readonly condition: Condition; readonly whenTrue: Term; readonly whenFalse: Term }
);

export type TermOf<Kind extends Term["kind"]> = Extract<Term, { kind: Kind }>;

export interface Comparison {
  readonly kind: "comparison";
  readonly relation: ssa.Relation;
  /** The type in which the program compares. */
  readonly type: ssa.ValueType;
  readonly left: Term;
  readonly right: Term;
}

export type Condition =
  | Comparison
  | { readonly kind: "not"; readonly condition: Condition }
  | { readonly kind: "and" | "or"; readonly left: Condition; readonly right: Condition };

export const constant = (type: ssa.ValueType, value: number): Term => ({
  kind: "constant",
  type,
  value,
  range: exactly(value),
});

export const isConstant = (term: Term, value: number): boolean => term.kind === "constant" && term.value === value;

export function binary(operator: ssa.BinaryOperator, type: ssa.ValueType, left: Term, right: Term): Term {
  if (!isInteger(type)) return { kind: "binary", type, operator, left, right, range: anyOf(type) };
  const range = ofBinary(operator, type, left.range, right.range);
  if (range.low === range.high) return constant(type, range.low);
  if (isConstant(right, 0) && ["add", "sub", "or", "xor"].includes(operator)) return left;
  if (isConstant(left, 0) && operator === "add") return right;
  // A signed division by a power of two shifts a sign down to make a mask, which needs no wide lanes.
  if (
    operator === "shr" &&
    isWithin(left.range, { low: -1, high: 0 }) &&
    right.kind === "constant" &&
    Number.isFinite(range.high)
  )
    return right.value % widthOf(type) === 0 ? left : binary("and", type, left, constant(type, range.high));
  return { kind: "binary", type, operator, left, right, range };
}

export const truncation = (type: ssa.ValueType, kept: Interval & { readonly bits: number }, value: Term): Term =>
  isWithin(value.range, kept) ? value : { kind: "truncation", type, bits: kept.bits, value, range: kept };

/** A NaN fails a comparison and its opposite too. */
export function not(condition: Condition): Condition {
  if (condition.kind === "not") return condition.condition;
  return condition.kind === "comparison" && isInteger(condition.type)
    ? { ...condition, relation: negated[condition.relation] }
    : { kind: "not", condition };
}

export const both = (left: Condition | true, right: Condition | true): Condition | true =>
  left === true ? right : right === true ? left : { kind: "and", left, right };

export const either = (left: Condition, right: Condition): Condition => ({ kind: "or", left, right });

export const isSure = (condition: Condition): boolean =>
  condition.kind === "comparison" &&
  isInteger(condition.type) &&
  alwaysHolds(condition.left.range, condition.relation, condition.right.range);

export function choice(type: ssa.ValueType, condition: Condition, whenTrue: Term, whenFalse: Term): Term {
  if (isSame(whenTrue, whenFalse) || isSure(condition)) return whenTrue;
  if (isSure(not(condition))) return whenFalse;
  if (condition.kind === "not") return choice(type, condition.condition, whenFalse, whenTrue);
  const [a, b] = [whenTrue.range, whenFalse.range];
  const term: TermOf<"choice"> = { kind: "choice", type, condition, whenTrue, whenFalse, range: union(a, b) };
  const extreme = condition.kind === "comparison" && extremeOf(term, bySign(condition));
  return extreme ? { ...term, range: { low: Math[extreme](a.low, b.low), high: Math[extreme](a.high, b.high) } } : term;
}

const isSame = (a: Term, b: Term): boolean =>
  a === b ||
  (a.kind === "constant" && isConstant(b, a.value)) ||
  (a.kind === "uniform" && b.kind === "uniform" && a.register === b.register);

/** Whether a choice is of the lesser or the greater of two integers, if it compares them by this relation. */
export function extremeOf(
  { condition, whenTrue, whenFalse }: TermOf<"choice">,
  relation: ssa.Relation | undefined,
): "min" | "max" | undefined {
  if (condition.kind !== "comparison" || !isInteger(condition.type)) return undefined;
  const { left, right } = condition;
  const isStraight = isSame(left, whenTrue) && isSame(right, whenFalse);
  if (!isStraight && !(isSame(left, whenFalse) && isSame(right, whenTrue))) return undefined;
  const asWritten = relation && (isStraight ? relation : mirrored[relation]);
  return asWritten === "lt" || asWritten === "le"
    ? "min"
    : asWritten === "gt" || asWritten === "ge"
      ? "max"
      : undefined;
}

export const signedRelations: Readonly<Partial<Record<ssa.Relation, ssa.Relation>>> = {
  ult: "lt",
  ule: "le",
  ugt: "gt",
  uge: "ge",
};

/** The relation between the integers themselves. There is none where an unsigned one may meet a negative number. */
export function bySign({ relation, left, right }: Comparison): ssa.Relation | undefined {
  const signed = signedRelations[relation];
  return !signed ? relation : left.range.low >= 0 && right.range.low >= 0 ? signed : undefined;
}

export function partsOf(node: Term | Condition): readonly (Term | Condition)[] {
  if (node.kind === "choice") return [node.condition, node.whenTrue, node.whenFalse];
  if (node.kind === "not") return [node.condition];
  if ("left" in node) return [node.left, node.right];
  return node.kind === "unary" || node.kind === "truncation" || node.kind === "conversion" ? [node.value] : [];
}
