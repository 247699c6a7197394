/**
 * x div 10   =>   (x * 3435973837) shr 35, and the like: the methods of Granlund and Montgomery.
 *
 * With m = 2^p div d + 1, the product x * m shr p is x div d as long as x times the excess m * d - 2^p is below 2^p.
 */
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { none } from "../../../../languages/graph/tables.ts";
import { widthOf } from "../../../../languages/graph/values.ts";
import { bitLength, type Constant, exponentOf, wrapped } from "../../kit/arithmetic.ts";
import type { Folder } from "./folder.ts";

type Division = "sdiv" | "udiv" | "srem" | "urem";

/** Undefined for the divisors that may fault, 0 and -1, and for the huge ones that nobody uses. */
export function divideByConstant(
  operator: Division,
  type: ssa.ValueType,
  x: number,
  constant: Constant,
  folder: Folder,
): number | undefined {
  const isSigned = operator === "sdiv" || operator === "srem";
  const wantsQuotient = operator === "sdiv" || operator === "udiv";
  if (typeof constant !== "number" || constant === 0 || constant === -1 || (constant < 0 && !isSigned))
    return undefined;
  const divisor = Math.abs(constant);
  if ((type === "i32" && divisor === 2 ** 31) || folder.constants[x] !== undefined) return undefined;
  if (divisor === 1) return wantsQuotient ? x : folder.constant(type, 0);
  const bits = folder.bitsOf(x);
  const mayBeNegative = isSigned && bits === widthOf(type);
  const exponent = exponentOf(divisor);
  if (exponent > 0 && !mayBeNegative && !wantsQuotient) return folder.binaryWith("and", type, x, divisor - 1);

  let quotient: number;
  if (exponent > 0)
    quotient = mayBeNegative ? signedShift(type, x, exponent, folder) : folder.binaryWith("shr", type, x, exponent);
  else {
    const wide = type === "i64" ? x : folder.convert(mayBeNegative ? "sext32" : "zext32", "i64", x);
    quotient = mayBeNegative ? signedQuotient(wide, divisor, folder) : unsignedQuotient(wide, bits, divisor, folder);
    if (type === "i32") quotient = folder.convert("wrap", "i32", quotient);
  }
  if (wantsQuotient)
    return constant > 0 ? quotient : folder.keep(ssa.Unary(folder.fresh(type), "neg", type, quotient, folder.span));
  const multiple =
    exponent > 0
      ? folder.binaryWith("shl", type, quotient, exponent)
      : folder.binaryWith("mul", type, quotient, divisor);
  return folder.binary("sub", type, x, multiple);
}

/** A shift rounds down, so a negative dividend first gets the divisor less one added. */
function signedShift(type: ssa.ValueType, x: number, exponent: number, folder: Folder): number {
  const width = widthOf(type);
  const sign = exponent === 1 ? x : folder.binaryWith("sar", type, x, width - 1);
  const bias = folder.binaryWith("shr", type, sign, width - exponent);
  return folder.binaryWith("sar", type, folder.binary("add", type, x, bias), exponent);
}

/** The multiplier for a precision, if it is exact for every dividend up to 2^bits. */
function multiplierFor(divisor: number, precision: number, bits: number): bigint | undefined {
  const scale = 1n << BigInt(precision);
  const multiplier = scale / BigInt(divisor) + 1n;
  return (multiplier * BigInt(divisor) - scale) << BigInt(bits) < scale ? multiplier : undefined;
}

/** The excess is less than the divisor, so this much precision is always enough. */
const sureMultiplier = (divisor: number, bits: number): bigint =>
  (1n << BigInt(bits + bitLength(divisor))) / BigInt(divisor) + 1n;

function shifted(operator: "shr" | "sar", value: number, count: number, folder: Folder): number {
  return count === 0 ? value : folder.binaryWith(operator, "i64", value, count);
}

function signedQuotient(x: number, divisor: number, folder: Folder): number {
  const length = bitLength(divisor);
  const times = (operator: ssa.BinaryOperator, multiplier: bigint): number =>
    folder.binaryWith(operator, "i64", x, wrapped("i64", multiplier));
  let floor: number;
  if (folder.extended(x, "sext32") !== none && length <= 32) {
    floor = shifted("sar", times("mul", sureMultiplier(divisor, 31)), 31 + length, folder);
  } else {
    const short = multiplierFor(divisor, 62 + length, 63);
    // The sure multiplier has its top bit set, so `smulhi` takes it for 2^64 less; adding x puts that back.
    const high = short
      ? times("smulhi", short)
      : folder.binary("add", "i64", times("smulhi", sureMultiplier(divisor, 63)), x);
    floor = shifted("sar", high, short ? length - 2 : length - 1, folder);
  }
  return folder.binary("sub", "i64", floor, shifted("sar", x, 63, folder));
}

function unsignedQuotient(x: number, bits: number, divisor: number, folder: Folder): number {
  const length = bitLength(divisor);
  const times = (operator: ssa.BinaryOperator, multiplier: bigint): number =>
    folder.binaryWith(operator, "i64", x, wrapped("i64", multiplier));
  if (bits < 32 && bits + length < 64)
    return shifted("shr", times("mul", sureMultiplier(divisor, bits)), bits + length, folder);
  const precision = bits + length <= 64 ? 64 : 63 + length;
  const short = multiplierFor(divisor, precision, bits);
  if (short) return shifted("shr", times("umulhi", short), precision - 64, folder);
  // The multiplier needs 65 bits. Its top bit adds x, which is done as an average so as not to overflow.
  const high = times("umulhi", sureMultiplier(divisor, 64));
  const average = folder.binary("add", "i64", shifted("shr", folder.binary("sub", "i64", x, high), 1, folder), high);
  return shifted("shr", average, length - 1, folder);
}

/**
 * Pascal divides LongInts as Int64s, which many processors do far more slowly. The one pair on which the widths differ
 * is Low(LongInt) and -1, so it is enough that either operand is known not to be negative.
 */
export function narrowDivision({ operator, type, left, right }: ssa.Binary, folder: Folder): number | undefined {
  if (type !== "i64" || (operator !== "sdiv" && operator !== "srem")) return undefined;
  const narrow = (wide: number): number => {
    if (folder.extended(wide, "sext32") !== none) return folder.extended(wide, "sext32");
    return folder.convert("wrap", "i32", wide);
  };
  const [leftIsSmall, rightIsSmall] = [folder.bitsOf(left) < 32, folder.bitsOf(right) < 32];
  const fits =
    (leftIsSmall && (rightIsSmall || folder.extended(right, "sext32") !== none)) ||
    (rightIsSmall && folder.extended(left, "sext32") !== none);
  if (!fits || folder.constants[left] !== undefined) return undefined;
  return folder.convert("sext32", "i64", folder.binary(operator, "i32", narrow(left), narrow(right)));
}
