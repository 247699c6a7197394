/**
 * What operations give on constants, as the compiler works it out. The interpreters have their own arithmetic, so that
 * each checks the other. Undefined means that the answer is left to run time: a fault, or a NaN's bits.
 */
import { toInteger, toReal } from "../../../languages/facts/numbers.ts";
import type {
  BinaryOperator,
  Conversion,
  Relation,
  UnaryOperator,
  ValueType,
} from "../../../languages/generated/AnyGraph.ts";
import { isReal, widthOf } from "../../../languages/graph/values.ts";

/** The value of an `Int` or a `Real`. Equal values are `===`. */
export type Constant = number | string;

export const wrapped = (type: ValueType, value: bigint): Constant => toInteger(BigInt.asIntN(widthOf(type), value));

export const asUnsigned = (type: ValueType, value: Constant): bigint => BigInt.asUintN(widthOf(type), BigInt(value));

const rounded = (type: ValueType, value: number): Constant | undefined =>
  Number.isNaN(value) ? undefined : toReal(type === "f32" ? Math.fround(value) : value);

export function foldBinary(
  operator: BinaryOperator,
  type: ValueType,
  left: Constant,
  right: Constant,
): Constant | undefined {
  if (isReal(type)) return rounded(type, approximate(operator, Number(left), Number(right)));
  // Most constants are small, and BigInt is slow.
  if (typeof left === "number" && typeof right === "number") {
    if (operator === "and" && (left | 0) === left && (right | 0) === right) return left & right;
    if (operator === "shr" && left >= 0) return Math.floor(left / powersOfTwo[right & (widthOf(type) - 1)]);
    const quick = approximate(operator, left, right);
    if (Number.isSafeInteger(quick)) return type === "i32" ? quick | 0 : quick + 0;
  }
  const exact = foldIntegers(operator, type, BigInt(left), BigInt(right));
  return exact === undefined ? undefined : wrapped(type, exact);
}

function approximate(operator: BinaryOperator, left: number, right: number): number {
  if (operator === "add") return left + right;
  if (operator === "sub") return left - right;
  if (operator === "mul") return left * right;
  return operator === "fdiv" ? left / right : Number.NaN;
}

function foldIntegers(operator: BinaryOperator, type: ValueType, left: bigint, right: bigint): bigint | undefined {
  const width = widthOf(type);
  const bits = (value: bigint): bigint => BigInt.asUintN(width, value);
  const count = right & BigInt(width - 1);
  switch (operator) {
    case "add":
      return left + right;
    case "sub":
      return left - right;
    case "mul":
      return left * right;
    case "sdiv":
    case "srem":
      if (right === 0n || (right === -1n && left === -1n << BigInt(width - 1))) return undefined;
      return operator === "sdiv" ? left / right : left % right;
    case "udiv":
      return right === 0n ? undefined : bits(left) / bits(right);
    case "urem":
      return right === 0n ? undefined : bits(left) % bits(right);
    case "smulhi":
      return (left * right) >> 64n;
    case "umulhi":
      return (bits(left) * bits(right)) >> 64n;
    case "and":
      return left & right;
    case "or":
      return left | right;
    case "xor":
      return left ^ right;
    case "shl":
      return left << count;
    case "shr":
      return bits(left) >> count;
    case "sar":
      return left >> count;
    case "fdiv":
      return undefined;
  }
}

export function foldUnary(operator: UnaryOperator, type: ValueType, value: Constant): Constant | undefined {
  if (!isReal(type)) return wrapped(type, operator === "neg" ? -BigInt(value) : ~BigInt(value));
  const real = Number(value);
  return rounded(type, operator === "neg" ? -real : operator === "fabs" ? Math.abs(real) : Math.sqrt(real));
}

const scratch = new DataView(new ArrayBuffer(8));

export function foldConversion(conversion: Conversion, type: ValueType, value: Constant): Constant | undefined {
  const number = Number(value);
  switch (conversion) {
    case "sext8":
      return (number << 24) >> 24;
    case "zext8":
      return number & 0xff;
    case "sext16":
      return (number << 16) >> 16;
    case "zext16":
      return number & 0xffff;
    case "sext32":
      return number;
    case "zext32":
      return number >>> 0;
    case "wrap":
      return typeof value === "number" ? value | 0 : wrapped("i32", BigInt(value));
    case "itof":
      // Going to a Single by way of an inexact Double would round twice.
      return type === "f32" && typeof value === "string" ? undefined : rounded(type, number);
    case "promote":
    case "demote":
      return rounded(type, number);
    case "trunc":
    case "round": {
      if (!(Math.abs(number) < 2 ** 63)) return undefined;
      const isTie = Math.abs(number % 1) === 0.5;
      const nearestEven = isTie ? 2 * Math.round(number / 2) : Math.round(number);
      return toInteger(BigInt(conversion === "trunc" ? Math.trunc(number) : nearestEven));
    }
    case "bits":
      if (Number.isNaN(number)) return undefined;
      if (type === "i32") scratch.setFloat32(0, number);
      else scratch.setFloat64(0, number);
      return type === "i32" ? scratch.getInt32(0) : toInteger(scratch.getBigInt64(0));
    case "frombits":
      if (type === "f32") scratch.setInt32(0, number);
      else scratch.setBigInt64(0, BigInt(value));
      return rounded(type, type === "f32" ? scratch.getFloat32(0) : scratch.getFloat64(0));
  }
}

function comparable(relation: Relation, type: ValueType, value: Constant): number | bigint {
  if (isReal(type)) return Number(value);
  if (relation[0] === "u" && Number(value) < 0) return asUnsigned(type, value);
  return typeof value === "number" ? value : BigInt(value);
}

export function relationHolds(relation: Relation, type: ValueType, left: Constant, right: Constant): boolean {
  const a = comparable(relation, type, left);
  const b = comparable(relation, type, right);
  switch (relation) {
    case "eq":
      return a <= b && a >= b;
    case "ne":
      return !(a <= b && a >= b);
    case "lt":
    case "ult":
      return a < b;
    case "le":
    case "ule":
      return a <= b;
    case "gt":
    case "ugt":
      return a > b;
    case "ge":
    case "uge":
      return a >= b;
  }
}

export const powersOfTwo = Array.from({ length: 65 }, (_, exponent) => 2 ** exponent);

/** The n for which the value is 2 to the n, or -1. Only for values that a number holds exactly. */
export function exponentOf(value: Constant | undefined): number {
  if (typeof value !== "number" || value < 1) return -1;
  const exponent = bitLength(value) - 1;
  return powersOfTwo[exponent] === value ? exponent : -1;
}

export const bitLength = (value: number): number =>
  value < 2 ** 32 ? 32 - Math.clz32(value) : 64 - Math.clz32(value / 2 ** 32);
