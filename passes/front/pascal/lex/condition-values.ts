/** The values in a condition of {$if}, and their operators. As in fpc, all ordinals mix, and Booleans are 0 and 1. */
import { add, divide, multiply, type Operation, order, subtract } from "../../../../languages/reals/arithmetic.ts";
import { type Extended, fromInteger, isNan, isZero } from "../../../../languages/reals/extended.ts";

export type Constant =
  | { readonly kind: "ordinal"; readonly value: bigint; readonly isBoolean: boolean }
  | { readonly kind: "real"; readonly value: Extended }
  /** A name that is no constant stands for itself, in capitals, and has `isName`. */
  | { readonly kind: "text"; readonly value: string; readonly isName?: boolean }
  | { readonly kind: "set"; readonly ranges: readonly (readonly [low: bigint, high: bigint])[] };

export const ordinal = (value: bigint | number | boolean): Constant => ({
  kind: "ordinal",
  value: BigInt(value),
  isBoolean: typeof value === "boolean",
});

/** A literal of one character is also that character. */
export function ordinalOf(constant: Constant): bigint | null {
  if (constant.kind === "ordinal") return constant.value;
  const isCharacter = constant.kind === "text" && constant.value.length === 1 && !constant.isName;
  return isCharacter ? BigInt(constant.value.charCodeAt(0)) : null;
}

function realOf(constant: Constant): Extended | null {
  if (constant.kind === "real") return constant.value;
  return constant.kind === "ordinal" ? fromInteger(constant.value) : null;
}

type Table<Entry> = Readonly<Record<string, Entry | undefined>>;

const relations: Table<(order: number) => boolean> = {
  "=": (order) => order === 0,
  "<>": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

const onIntegers: Table<(a: bigint, b: bigint) => bigint | null> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  div: (a, b) => (b === 0n ? null : a / b),
  mod: (a, b) => (b === 0n ? null : a % b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => BigInt.asUintN(64, a << (b & 63n)),
  shr: (a, b) => BigInt.asUintN(64, a) >> (b & 63n),
};

const onReals: Table<Operation> = { "+": add, "-": subtract, "*": multiply, "/": divide };

const compare = <T extends bigint | string>(a: T, b: T): number => (a < b ? -1 : a > b ? 1 : 0);

/** Null if the operator cannot take these operands. */
export function operate(operator: string, left: Constant, right: Constant): Constant | null {
  const relation = relations[operator];
  if (left.kind === "text" && right.kind === "text") {
    if (relation) return ordinal(relation(compare(left.value, right.value)));
    return operator === "+" ? { kind: "text", value: left.value + right.value } : null;
  }
  const [a, b] = [ordinalOf(left), ordinalOf(right)];
  if (operator === "in") {
    if (a === null || right.kind !== "set") return null;
    return ordinal(right.ranges.some(([low, high]) => low <= a && a <= high));
  }
  if (a !== null && b !== null && operator !== "/") {
    const result = relation ? relation(compare(a, b)) : (onIntegers[operator]?.(a, b) ?? null);
    return result === null ? null : ordinal(result);
  }
  const [x, y] = [realOf(left), realOf(right)];
  if (x === null || y === null || (operator === "/" && isZero(y))) return null;
  if (relation) return ordinal(relation(isNan(x) || isNan(y) ? NaN : order(x, y)));
  const value = onReals[operator]?.(x, y);
  return value === undefined ? null : { kind: "real", value };
}
