/**
 * x div 10   =>   (x * 3435973837) shr 35, and the like: the methods of Granlund and Montgomery.
 *
 * With m = 2^p div d + 1, the product x * m shr p is x div d as long as x times the excess m * d - 2^p is below 2^p.
 * The pass follows `propagate-constants`, which finds the divisors. It comes before `simplify-algebra`, which can tell the
 * range of a mask or a shift, as it cannot of a division.
 */
import { DivisionsExpanded } from "../../../languages/generated/DivisionsExpanded.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { remake, resultOf } from "../../../languages/graph/operands.ts";
import { widthOf } from "../../../languages/graph/values.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { bitLength, exponentOf, wrapped } from "../analysis/arithmetic.ts";
import { definitionsOf } from "../analysis/definitions.ts";
import { isDivision } from "../analysis/effects.ts";
import { signedBits } from "../analysis/intervals.ts";
import { rangesOf } from "../analysis/ranges.ts";
import { hasBackwardEdge, withBlocks, withBody } from "../kit/editing.ts";
import { Folder } from "../kit/folder.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const expandDivisions = streamingPass({
  name: "expand-divisions",
  summary: "Replaces division by a constant with multiplications and shifts.",
  from: ssa.Ssa,
  to: DivisionsExpanded,
  start: (tables) => eachRoutine(tables, expand),
});

const isDividing = (node: ssa.Instruction): boolean => node.kind === "Binary" && isDivision(node.operator);

const divides = ({ body }: ssa.Block): boolean => body.some(isDividing);

function expand(routine: ssa.Routine): ssa.Routine {
  if (!routine.blocks.some(divides)) return routine;
  const folder = new Folder(routine, definitionsOf(routine));
  // Ranges know more than the last few instructions show, but are worth their analysis only where there are loops.
  const ranges = hasBackwardEdge(routine) ? rangesOf(routine) : undefined;
  const blocks = routine.blocks.map((block, number) => {
    if (!divides(block)) return block;
    const body = folder.startBlock();
    const bitsOf = (dividend: RegisterId): number => {
      const { low, high } = ranges?.at(dividend, number) ?? signedBits(64);
      return Math.min(folder.bitsOf(dividend, rangeDepth), low >= 0 && Number.isFinite(high) ? bitLength(high) : 64);
    };
    for (const node of block.body) {
      folder.span = node.span;
      const isExpanded = node.kind === "Binary" && divideByConstant(node, folder, bitsOf) !== undefined;
      // The last step takes over the division's register, so that no other instruction need change.
      const last = isExpanded ? body.pop() : undefined;
      folder.emit(last ? remake(last, (operand) => operand, resultOf(node)) : node);
    }
    return withBody(block, body);
  });
  blocks[0] = withBody(blocks[0], [...folder.pool.instructions, ...blocks[0].body]);
  return withBlocks(routine, blocks, folder.registers);
}

/** How far back to look for the dividend's range. Conversions that undo each other are still in the way. */
const rangeDepth = 8;

/**
 * Emits at least one instruction, of which the last has the result. Undefined for any other operation, for the divisors
 * that may fault, 0 and -1, and for the huge ones that nobody uses.
 */
function divideByConstant(
  { operator, type, left: x, right }: ssa.Binary,
  folder: Folder,
  bitsOf: (dividend: RegisterId) => number,
): RegisterId | undefined {
  const literal = folder.definitions[right];
  if (!isDivision(operator) || literal?.kind !== "Int") return undefined;
  const constant = literal.value;
  const isSigned = operator === "sdiv" || operator === "srem";
  const wantsQuotient = operator === "sdiv" || operator === "udiv";
  if (typeof constant !== "number" || constant === 0 || constant === -1 || (constant < 0 && !isSigned))
    return undefined;
  const divisor = Math.abs(constant);
  if (type === "i32" && divisor === 2 ** 31) return undefined;
  if (divisor === 1) return folder.binaryWith("mul", type, x, wantsQuotient ? 1 : 0);
  const bits = bitsOf(x);
  const mayBeNegative = isSigned && bits === widthOf(type);
  const exponent = exponentOf(divisor);
  if (exponent > 0 && !mayBeNegative && !wantsQuotient) return folder.binaryWith("and", type, x, divisor - 1);

  let quotient: RegisterId;
  if (exponent > 0)
    quotient = mayBeNegative ? signedShift(type, x, exponent, folder) : folder.binaryWith("shr", type, x, exponent);
  else {
    const wide = type === "i64" ? x : folder.convert(mayBeNegative ? "sext32" : "zext32", "i64", x);
    quotient = mayBeNegative ? signedQuotient(wide, divisor, folder) : unsignedQuotient(wide, bits, divisor, folder);
    if (type === "i32") quotient = folder.convert("wrap", "i32", quotient);
  }
  if (wantsQuotient)
    return constant > 0 ? quotient : folder.emit(ssa.Unary(folder.fresh(type), "neg", type, quotient, folder.span));
  const multiple =
    exponent > 0
      ? folder.binaryWith("shl", type, quotient, exponent)
      : folder.binaryWith("mul", type, quotient, divisor);
  return folder.binary("sub", type, x, multiple);
}

/** A shift rounds down, so a negative dividend first gets the divisor less one added. */
function signedShift(type: ssa.ValueType, x: RegisterId, exponent: number, folder: Folder): RegisterId {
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

function shifted(operator: "shr" | "sar", value: RegisterId, count: number, folder: Folder): RegisterId {
  return count === 0 ? value : folder.binaryWith(operator, "i64", value, count);
}

function signedQuotient(x: RegisterId, divisor: number, folder: Folder): RegisterId {
  const length = bitLength(divisor);
  const times = (operator: ssa.BinaryOperator, multiplier: bigint): RegisterId =>
    folder.binaryWith(operator, "i64", x, wrapped("i64", multiplier));
  let floor: RegisterId;
  const dividend = folder.definitions[x];
  if (dividend?.kind === "Convert" && dividend.conversion === "sext32" && length <= 32) {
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

function unsignedQuotient(x: RegisterId, bits: number, divisor: number, folder: Folder): RegisterId {
  const length = bitLength(divisor);
  const times = (operator: ssa.BinaryOperator, multiplier: bigint): RegisterId =>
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
