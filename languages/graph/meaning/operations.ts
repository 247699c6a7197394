/** What each operator, conversion and relation computes. It shares no code with the optimisers, which it checks. */

import { runErrors } from "../../facts/runtime.ts";
import type { BinaryOperator, Conversion, Relation, UnaryOperator, ValueType } from "../../generated/AnyGraph.ts";
import { Trap } from "../../machine/monitor.ts";
import { low32, toWord, type Word } from "../../machine/word.ts";
import { order } from "../../reals/arithmetic.ts";
import { extendedBinary, extendedUnary } from "./extended.ts";
import { bitsOfReal, real, realOfBits } from "./values.ts";

type Of2<Operand, Result> = (left: Operand, right: Operand) => Result;
type Operators<T> = Partial<Record<BinaryOperator, Of2<T, T>>>;

const lowest64 = -(2n ** 63n);
const unsigned64 = (value: Word): bigint => BigInt.asUintN(64, BigInt(value));
const signed64 = (value: bigint): Word => toWord(BigInt.asIntN(64, value));

/** A zero divisor faults, and so does a quotient that does not fit. */
function divisor<T extends Word>(value: T, overflows: boolean = false): T {
  if (overflows || Number(value) === 0) throw new Trap(runErrors.divisionByZero);
  return value;
}

const narrow: Operators<number> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: Math.imul,
  sdiv: (a, b) => a / divisor(b, a === -(2 ** 31) && b === -1),
  srem: (a, b) => a % divisor(b, a === -(2 ** 31) && b === -1),
  udiv: (a, b) => (a >>> 0) / divisor(b >>> 0),
  urem: (a, b) => (a >>> 0) % divisor(b >>> 0),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a << b,
  shr: (a, b) => a >>> b,
  sar: (a, b) => a >> b,
};

const wide: Operators<bigint> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  sdiv: (a, b) => a / divisor(b, a === lowest64 && b === -1n),
  srem: (a, b) => a % divisor(b, a === lowest64 && b === -1n),
  udiv: (a, b) => unsigned64(a) / divisor(unsigned64(b)),
  urem: (a, b) => unsigned64(a) % divisor(unsigned64(b)),
  smulhi: (a, b) => (a * b) >> 64n,
  umulhi: (a, b) => (unsigned64(a) * unsigned64(b)) >> 64n,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a << (b & 63n),
  shr: (a, b) => unsigned64(a) >> (b & 63n),
  sar: (a, b) => a >> (b & 63n),
};

const powers = Array.from({ length: 64 }, (_, exponent) => 2 ** exponent);
const high = (value: number): number => Math.floor(value / 2 ** 32);

/** The same on numbers, which is far quicker. The answer is right whenever it is a safe integer. */
const wideButSmall: Operators<number> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  sdiv: (a, b) => (a - (a % b)) / b,
  srem: (a, b) => a % b,
  udiv: (a, b) => (a >= 0 && b > 0 ? (a - (a % b)) / b : Number.NaN),
  urem: (a, b) => (a >= 0 && b > 0 ? a % b : Number.NaN),
  and: (a, b) => (high(a) & high(b)) * 2 ** 32 + ((a & b) >>> 0),
  or: (a, b) => (high(a) | high(b)) * 2 ** 32 + ((a | b) >>> 0),
  xor: (a, b) => (high(a) ^ high(b)) * 2 ** 32 + ((a ^ b) >>> 0),
  shl: (a, b) => a * powers[b & 63],
  shr: (a, b) => (a >= 0 ? Math.floor(a / powers[b & 63]) : Number.NaN),
  sar: (a, b) => Math.floor(a / powers[b & 63]),
};

const reals: Operators<number> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  fdiv: (a, b) => a / b,
};

/** Undefined if the type has no such operator. */
export function binaryOf(operator: BinaryOperator, type: ValueType): Of2<Word, Word> | undefined {
  return (operator === "add" && sums[type]) || anyBinaryOf(operator, type);
}

/** Most operations are these, so they go the shortest way. */
const sums: Partial<Record<ValueType, Of2<Word, Word>>> = {
  i32: (a, b) => (Number(a) + Number(b)) | 0,
  i64(a, b) {
    const sum = typeof a === "number" && typeof b === "number" ? a + b : Number.NaN;
    return Number.isSafeInteger(sum) ? sum : signed64(BigInt(a) + BigInt(b));
  },
};

function anyBinaryOf(operator: BinaryOperator, type: ValueType): Of2<Word, Word> | undefined {
  if (type === "f80") return extendedBinary(operator);
  if (type === "i64") {
    const [exact, quick] = [wide[operator], wideButSmall[operator]];
    if (exact === undefined) return undefined;
    return (a, b) => {
      const result = quick && typeof a === "number" && typeof b === "number" ? quick(a, b) : Number.NaN;
      // Adding zero turns -0 into 0.
      return Number.isSafeInteger(result) ? result + 0 : signed64(exact(BigInt(a), BigInt(b)));
    };
  }
  const operate = (type === "i32" ? narrow : reals)[operator];
  if (operate === undefined) return undefined;
  if (type === "i32") return (a, b) => operate(Number(a), Number(b)) | 0;
  return type === "f64" ? (a, b) => operate(real(a), real(b)) : (a, b) => Math.fround(operate(real(a), real(b)));
}

export function unaryOf(operator: UnaryOperator, type: ValueType): (value: Word) => Word {
  if (type === "f80") return extendedUnary(operator);
  if (type === "i32") return operator === "neg" ? (value) => -Number(value) | 0 : (value) => ~Number(value);
  if (type === "i64") return (value) => signed64(operator === "neg" ? -BigInt(value) : ~BigInt(value));
  if (operator === "neg") return (value) => -real(value);
  if (operator === "fabs") return (value) => Math.abs(real(value));
  return type === "f64" ? (value) => Math.sqrt(real(value)) : (value) => Math.fround(Math.sqrt(real(value)));
}

const integerOf = (whole: number): Word => (Math.abs(whole) < 2 ** 63 ? toWord(BigInt(whole)) : lowest64);

function roundToEven(value: number): number {
  const below = Math.floor(value);
  const excess = value - below;
  return excess > 0.5 || (excess === 0.5 && below % 2 !== 0) ? below + 1 : below;
}

/** A Double cannot hold a long integer exactly, so the bits that it would lose are first gathered into one. */
const singleOf = (value: Word): number =>
  Math.fround(Number(typeof value === "number" || (value & 0x7ffn) === 0n ? value : (value & ~0x7ffn) | 0x800n));

const conversions: Record<Conversion, (value: Word, type: ValueType) => Word> = {
  sext8: (value) => (Number(value) << 24) >> 24,
  zext8: (value) => Number(value) & 0xff,
  sext16: (value) => (Number(value) << 16) >> 16,
  zext16: (value) => Number(value) & 0xffff,
  sext32: (value) => value,
  zext32: (value) => Number(value) >>> 0,
  wrap: low32,
  itof: (value, type) => (type === "f64" ? Number(value) : singleOf(value)),
  trunc: (value) => integerOf(Math.trunc(real(value))),
  round: (value) => integerOf(roundToEven(real(value))),
  promote: real,
  demote: (value) => Math.fround(real(value)),
  bits: bitsOfReal,
  frombits: realOfBits,
};

export const conversionOf = (conversion: Conversion): ((value: Word, type: ValueType) => Word) =>
  conversions[conversion];

/** As unsigned, a negative integer is above every other. */
const below = (a: Word, b: Word): boolean => (a < 0 === b < 0 ? a < b : b < 0);

const relations: Record<Relation, Of2<Word, boolean>> = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
  ult: below,
  ule: (a, b) => !below(b, a),
  ugt: (a, b) => below(b, a),
  uge: (a, b) => !below(a, b),
};

export function relationOf(relation: Relation, type: ValueType): Of2<Word, boolean> {
  const holds = relations[relation];
  if (type === "f80") return (a, b) => holds(order(BigInt(a), BigInt(b)), 0);
  return type === "i32" || type === "i64" ? holds : (a, b) => holds(real(a), real(b));
}
