/** Integer operations. Each is defined on unbounded integers and then wrapped; numbers are only a short cut. */
import type { Scalar } from "../../facts/representation.ts";
import { runErrors } from "../../facts/runtime.ts";
import type { BinaryOperator } from "../../generated/AnyTree.ts";
import { Trap } from "../../machine/monitor.ts";
import { toWord, type Word, wrapper } from "../../machine/word.ts";

const shiftCount = (count: bigint, bits: number): bigint => count & (bits === 64 ? 63n : 31n);

export const exactly: Readonly<Record<BinaryOperator, (a: bigint, b: bigint, bits: number) => bigint>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / divisor(a, b),
  mod: (a, b) => a % divisor(a, b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b, bits) => a << shiftCount(b, bits),
  shr: (a, b, bits) => BigInt.asUintN(bits, a) >> shiftCount(b, bits),
  sar: (a, b, bits) => BigInt.asIntN(bits, a) >> shiftCount(b, bits),
};

const lowestInt64 = -(2n ** 63n);

/** The one quotient that overflows is the same error as division by zero, as it is for the processor. */
export const isDivisible = (a: Word, b: Word): boolean => b !== 0 && (b !== -1 || a !== lowestInt64);

function divisor(a: bigint, b: bigint): bigint {
  if (!isDivisible(a, toWord(b))) throw new Trap(runErrors.divisionByZero);
  return b;
}

const bitwise =
  (operation: (a: number, b: number) => number) =>
  (a: number, b: number, bits: number): number =>
    bits < 64 || (a === (a | 0) && b === (b | 0)) ? operation(a, b) : NaN;

const powerOfTwo = Array.from({ length: 64 }, (_, exponent) => 2 ** exponent);
const scale = (count: number, bits: number): number => powerOfTwo[count & (bits === 64 ? 63 : 31)];

/** The same results whenever these give a safe integer. */
const quickly: Readonly<Record<BinaryOperator, (a: number, b: number, bits: number) => number>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b, bits) => (bits < 64 ? Math.imul(a, b) : a * b + 0),
  div: (a, b) => Math.trunc(a / b) + 0,
  mod: (a, b) => (a % b) + 0,
  and: bitwise((a, b) => a & b),
  or: bitwise((a, b) => a | b),
  xor: bitwise((a, b) => a ^ b),
  shl: (a, b, bits) => (bits < 64 ? a << b : a * scale(b, bits)),
  shr: (a, b, bits) => (a >= 0 ? Math.floor(a / scale(b, bits)) : NaN),
  sar: (a, b, bits) => (a < powerOfTwo[bits - 1] ? Math.floor(a / scale(b, bits)) : NaN),
};

type Operation = (a: Word, b: Word) => Word;

function generally(operator: BinaryOperator, { bits, signed }: Scalar): Operation {
  const [quick, exact, wrap] = [quickly[operator], exactly[operator], wrapper(bits, signed)];
  return (a, b) => {
    const result = typeof a === "number" && typeof b === "number" ? quick(a, b, bits) : NaN;
    return wrap(Number.isSafeInteger(result) ? result : exact(BigInt(a), BigInt(b), bits));
  };
}

/** Half of all operations are sums and differences that are small in any type of 32 bits or more. */
function operationOf(operator: BinaryOperator, scalar: Scalar): Operation {
  const general = generally(operator, scalar);
  if (scalar.bits < 32 || (operator !== "add" && operator !== "sub")) return general;
  const [sign, least] = [operator === "add" ? 1 : -1, scalar.signed ? -(2 ** 31) : 0];
  return (a, b) => {
    if (typeof a !== "number" || typeof b !== "number") return general(a, b);
    const result = sign > 0 ? a + b : a - b;
    return result >= least && result < 2 ** 31 ? result : general(a, b);
  };
}

const operations = new WeakMap<Scalar, Partial<Record<BinaryOperator, Operation>>>();

export function integerOperation(operator: BinaryOperator, scalar: Scalar): Operation {
  const known = operations.get(scalar) ?? {};
  if (!known[operator]) operations.set(scalar, known);
  known[operator] ??= operationOf(operator, scalar);
  return known[operator];
}
