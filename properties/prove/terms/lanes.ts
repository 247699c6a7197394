/**
 * A vector is its two halves joined, each of those its own halves, and so on down to the lanes that were computed.
 * Machines give their registers no type, so the same bits come to the same term whatever lanes they were taken for on
 * the way.
 */
import { type Bitwise, bitwise, choose, not } from "./bits.ts";
import { less } from "./comparisons.ts";
import { folded } from "./compute.ts";
import { halvesOf, joined, vectorWidth } from "./extended.ts";
import { load } from "./memory.ts";
import { fitsUnsigned } from "./ranges.ts";
import { ordered, plus, sum } from "./sums.ts";
import { isConstant, isFalse, isValue, type Term } from "./term.ts";
import { type Extension, extend, low } from "./widths.ts";

const joinKey = (lower: Term, upper: Term): string => `join ${lower.id} ${upper.id}`;

/** All ones where a condition holds. */
export const maskFor = (condition: Term, width: number): Term =>
  choose(condition, condition.table.constant(width, -1), condition.table.constant(width, 0));

/** What a lane is the mask for, if it is written as one. */
function conditionOf(lane: Term): Term | undefined {
  const isUniform = (term: Term): boolean => isValue(term, 0n) || isValue(term, -1n);
  if (isUniform(lane)) return lane.table.truth(lane.constant !== 0n);
  const [condition, ...arms] = lane.operands;
  if (lane.operator !== "if" || !arms.every(isUniform)) return undefined;
  return isValue(arms[0], 0n) ? not(condition) : condition;
}

export const isNegative = (lane: Term): Term =>
  conditionOf(lane) ?? less("lt", lane, lane.table.constant(lane.width, 0));

export function extendLane(how: Extension, lane: Term, width: number): Term {
  const condition = how === "sext" && conditionOf(lane);
  return condition ? maskFor(condition, width) : extend(how, lane, width);
}

/** Undefined if the lower half might carry into it. */
function upperHalfOfSum({ operands, factors, constant, width }: Term): Term | undefined {
  const part = (take: (value: bigint) => bigint): Term =>
    sum(
      operands.map((operand, at) => [take(factors[at]), operand]),
      take(constant),
    );
  const lower = part((value) => BigInt.asUintN(width / 2, value));
  return fitsUnsigned(lower, width / 2)
    ? low(
        part((value) => value >> BigInt(width / 2)),
        width / 2,
      )
    : undefined;
}

function upperHalf(whole: Term): Term {
  const { operator, operands, table } = whole;
  const [a, b, c] = operands;
  const width = whole.width / 2;
  if (operator === "load") return load(a, plus(b, width / 8), width);
  if (operator === "if") return choose(a, split(b)[1], split(c)[1]);
  if (operator === "and" || operator === "or" || operator === "xor")
    return bitwiseLanes(operator, split(a)[1], split(b)[1]);
  if (operator === "zext" && a.width <= width) return table.constant(width, 0);
  if (operator === "sext" && a.width <= width) return maskFor(isNegative(a), width);
  return (operator === "sum" && upperHalfOfSum(whole)) || folded("high", width, [whole]);
}

function split(whole: Term): readonly Term[] {
  if (whole.operator === "join" || whole.width === vectorWidth) return halvesOf(whole);
  const { table } = whole;
  const [lower, upper] = [low(whole, whole.width / 2), table.remember(`high ${whole.id}`, () => upperHalf(whole))];
  table.remember(joinKey(lower, upper), () => whole);
  return [lower, upper];
}

function join(lower: Term, upper: Term): Term {
  const width = 2 * lower.width;
  if (width === vectorWidth) return joined([lower, upper]);
  return lower.table.remember(joinKey(lower, upper), () => {
    if (isValue(upper, 0n)) return extend("zext", lower, width);
    return conditionOf(upper) === isNegative(lower)
      ? extendLane("sext", lower, width)
      : folded("join", width, [lower, upper]);
  });
}

export const lanesOf = (whole: Term, width: number): Term[] =>
  whole.width === width ? [whole] : split(whole).flatMap((half) => lanesOf(half, width));

export const fromLanes = (lanes: readonly Term[]): Term =>
  lanes.length === 1
    ? lanes[0]
    : join(fromLanes(lanes.slice(0, lanes.length / 2)), fromLanes(lanes.slice(lanes.length / 2)));

/** The lesser of two lanes and the greater, each written one way whichever is named first. */
export function inOrder(order: "lt" | "ult", one: Term, other: Term): [least: Term, greatest: Term] {
  const [a, b] = ordered(one, other);
  if (isFalse(less(order, b, a))) return [a, b];
  return [choose(less(order, a, b), a, b), choose(less(order, a, b), b, a)];
}

/** A choice that may be of a minimum or a maximum. */
function chooseLane(condition: Term, a: Term, b: Term): Term {
  for (const order of ["lt", "ult"] as const) {
    const [isLess, isGreater] = [less(order, a, b), less(order, b, a)];
    if (condition === isLess || condition === not(isGreater)) return inOrder(order, a, b)[0];
    if (condition === isGreater || condition === not(isLess)) return inOrder(order, a, b)[1];
  }
  return choose(condition, a, b);
}

/** One lane below another that has been shifted up, which is how two vectors are interleaved. */
function interleaved(lower: Term, upper: Term): Term | undefined {
  const half = lower.width / 2;
  const areApart = half >= 8 && fitsUnsigned(lower, half) && isValue(low(upper, half), 0n);
  return areApart ? join(low(lower, half), split(upper)[1]) : undefined;
}

/** On the narrowest lanes that either operand has. Masks make choices. */
export function bitwiseLanes(operator: Bitwise, a: Term, b: Term): Term {
  const { width, table } = a;
  if (width === vectorWidth || a.operator === "join" || b.operator === "join") {
    const others = split(b);
    return fromLanes(split(a).map((half, at) => bitwiseLanes(operator, half, others[at])));
  }
  const [first, second] = [conditionOf(a), conditionOf(b)];
  if (first && second) return maskFor(bitwise(operator, first, second), width);
  const [condition, other] = first ? [first, b] : [second, a];
  const given = (mask: number): Term => bitwise(operator, other, table.constant(width, mask));
  if (condition && (operator !== "xor" || isConstant(condition))) return choose(condition, given(-1), given(0));
  if (a.operator === "if" && b.operator === "if" && a.operands[0] === b.operands[0]) {
    const [whenTrue, whenFalse] = [1, 2].map((arm) => bitwiseLanes(operator, a.operands[arm], b.operands[arm]));
    return chooseLane(a.operands[0], whenTrue, whenFalse);
  }
  return (operator === "or" && (interleaved(a, b) ?? interleaved(b, a))) || bitwise(operator, a, b);
}
