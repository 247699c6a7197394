/** Operations on reals. They obey few laws, so nearly all are kept as they are written. */
import type { Relation } from "../../../languages/generated/AnyGraph.ts";
import { fromLiteral, type Literal, realBytes } from "../../../languages/reals/literals.ts";
import { and, bitwise, not } from "./bits.ts";
import { compare } from "./comparisons.ts";
import { folded } from "./compute.ts";
import { fullRange } from "./ranges.ts";
import type { RealOperation } from "./real-operations.ts";
import { ordered } from "./sums.ts";
import { isConstant, type Term, type Terms } from "./term.ts";

export function realConstant(table: Terms, width: number, literal: Literal): Term {
  if (width === 80) return table.constant(width, fromLiteral(literal));
  const bytes = [...realBytes(literal, width / 8)];
  return table.constant(
    width,
    bytes.reduceRight((bits, byte) => (bits << 8n) | BigInt(byte.charCodeAt(0)), 0n),
  );
}

export const realOperation = (operation: RealOperation, width: number, operands: readonly Term[]): Term =>
  folded("real", width, operands, operation);

export const negateReal = (a: Term): Term => bitwise("xor", a, a.table.constant(a.width, fullRange(a.width).least));

export const realMagnitude = (a: Term): Term => and(a, a.table.constant(a.width, fullRange(a.width).greatest));

const fractionBits: Readonly<Record<number, number>> = { 32: 23, 64: 52 };

/** Of a constant that is a power of two, and whose reciprocal is an ordinary number too. */
function exactReciprocal(term: Term): Term | undefined {
  const { table, width } = term;
  if (!isConstant(term) || !(width in fractionBits)) return undefined;
  const reciprocal = realOperation("fdiv", width, [realConstant(table, width, 1), term]);
  const isPowerOfTwo = ({ constant }: Term): boolean => {
    const exponentBits = width - 1 - fractionBits[width];
    const exponent = BigInt.asUintN(exponentBits, constant >> BigInt(fractionBits[width]));
    return BigInt.asUintN(fractionBits[width], constant) === 0n && exponent > 0n && exponent < 2 ** exponentBits - 1;
  };
  return isPowerOfTwo(term) && isConstant(reciprocal) && isPowerOfTwo(reciprocal) ? reciprocal : undefined;
}

export function realArithmetic(operation: "add" | "sub" | "mul" | "fdiv", a: Term, b: Term): Term {
  const reciprocal = operation === "fdiv" && exactReciprocal(b);
  if (reciprocal) return realArithmetic("mul", a, reciprocal);
  return realOperation(operation, a.width, operation === "add" || operation === "mul" ? ordered(a, b) : [a, b]);
}

/** That a real is no NaN, said of its bits, as back ends test it. `x - x` is a NaN unless x is finite. */
function isNumber(value: Term): Term {
  const { table, width, operator, name, operands } = value;
  if (!(width in fractionBits)) return realOperation("le", 1, [value, value]);
  const infinity = realConstant(table, width, "Infinity");
  const isDifference = operator === "real" && name === "sub" && operands[0] === operands[1];
  return isDifference
    ? compare("lt", realMagnitude(operands[0]), infinity)
    : compare("le", realMagnitude(value), infinity);
}

const atMost = (a: Term, b: Term): Term => (a === b ? isNumber(a) : realOperation("le", 1, [a, b]));

/** All are said with "at most", which a NaN never is; so how they bear on each other is a matter of logic. */
export function compareReals(relation: Relation, a: Term, b: Term): Term {
  if (relation === "le") return atMost(a, b);
  if (relation === "lt") return and(atMost(a, b), not(atMost(b, a)));
  if (relation === "eq") return and(atMost(a, b), atMost(b, a));
  if (relation === "ne") return not(compareReals("eq", a, b));
  if (relation === "gt" || relation === "ge") return compareReals(relation === "gt" ? "lt" : "le", b, a);
  throw new Error(`reals have no relation ${relation}`);
}
