/** Interval arithmetic on registers read as signed. An i64's bound that a number cannot hold exactly is infinite. */
import type * as ssa from "../../../languages/generated/Ssa.ts";
import { widthOf } from "../../../languages/graph/values.ts";
import { bitLength, type Constant } from "./arithmetic.ts";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

export const exactly = (value: Constant): Interval =>
  typeof value === "number" ? { low: value, high: value } : signedBits(64);

export const signedBits = (bits: number): Interval =>
  bits >= 64 ? { low: -Infinity, high: Infinity } : { low: -(2 ** (bits - 1)), high: 2 ** (bits - 1) - 1 };

export const unsignedBits = (bits: number): Interval => ({ low: 0, high: bits > 53 ? Infinity : 2 ** bits - 1 });

const [any32, any64] = [signedBits(32), signedBits(64)];

export const anyOf = (type: ssa.RegisterType): Interval => (type === "i32" ? any32 : any64);

export const isWithin = (inner: Interval, outer: Interval): boolean =>
  outer.low <= inner.low && inner.high <= outer.high;

export const union = (a: Interval, b: Interval): Interval => ({
  low: Math.min(a.low, b.low),
  high: Math.max(a.high, b.high),
});

const exact = { low: -Number.MAX_SAFE_INTEGER, high: Number.MAX_SAFE_INTEGER };

/** Whether arithmetic whose true result lies in the interval cannot have wrapped. */
export const fits = (interval: Interval, type: ssa.RegisterType): boolean =>
  isWithin(interval, type === "i32" ? any32 : exact);

/** What a load of each cell may give. */
export const ofCell = (cell: ssa.CellType): Interval =>
  cell === "u8" || cell === "u16"
    ? unsignedBits(cell === "u8" ? 8 : 16)
    : signedBits(cell === "i8" ? 8 : cell === "i16" ? 16 : cell === "i32" ? 32 : 64);

/** The conversions between integers: each keeps some low bits, and fills the rest with zeros or with the sign. */
export const extensions: Readonly<Partial<Record<ssa.Conversion, Interval & { readonly bits: number }>>> = {
  sext8: { bits: 8, ...signedBits(8) },
  zext8: { bits: 8, ...unsignedBits(8) },
  sext16: { bits: 16, ...signedBits(16) },
  zext16: { bits: 16, ...unsignedBits(16) },
  sext32: { bits: 32, ...signedBits(32) },
  zext32: { bits: 32, ...unsignedBits(32) },
  wrap: { bits: 32, ...signedBits(32) },
};

export function ofBinary(operator: ssa.BinaryOperator, type: ssa.ValueType, left: Interval, right: Interval): Interval {
  const result = unwrapped(operator, widthOf(type), left, right);
  return result && fits(result, type) ? result : anyOf(type);
}

const spanning = (...values: number[]): Interval => ({ low: Math.min(...values), high: Math.max(...values) });

function unwrapped(operator: ssa.BinaryOperator, width: number, a: Interval, b: Interval): Interval | false {
  const count = b.low === b.high ? b.low & (width - 1) : undefined;
  const arePositive = a.low >= 0 && b.low >= 0;
  switch (operator) {
    case "add":
      return { low: a.low + b.low, high: a.high + b.high };
    case "sub":
      return { low: a.low - b.high, high: a.high - b.low };
    case "mul":
      return spanning(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high);
    case "shl":
      return count !== undefined && { low: a.low * 2 ** count, high: a.high * 2 ** count };
    case "shr":
    case "sar":
      if (count === undefined) return a.low >= 0 && { low: 0, high: a.high };
      if (operator === "shr" && a.low < 0) return count > 0 && unsignedBits(width - count);
      if (!Number.isFinite(a.high - a.low)) return signedBits(width - count);
      return { low: Math.floor(a.low / 2 ** count), high: Math.floor(a.high / 2 ** count) };
    case "and":
      return (
        (a.low >= 0 || b.low >= 0) && {
          low: 0,
          high: Math.min(a.low < 0 ? b.high : a.high, b.low < 0 ? a.high : b.high),
        }
      );
    case "or":
    case "xor":
      return arePositive && Number.isFinite(a.high + b.high) && unsignedBits(bitLength(Math.max(a.high, b.high)));
    case "sdiv":
    case "udiv":
      if (b.low <= 0 || (operator === "udiv" && a.low < 0)) return false;
      return spanning(0, Math.trunc(a.low / b.low), Math.trunc(a.high / b.low));
    case "srem":
      return b.low > 0 && { low: a.low < 0 ? 1 - b.high : 0, high: b.high - 1 };
    case "urem":
      return b.low >= 0 && b.high > 0 && { low: 0, high: b.high - 1 };
    case "smulhi":
    case "umulhi":
    case "fdiv":
      return false;
  }
}

/** What is left of `x`, given that `x relation other` holds. */
export function narrowed(x: Interval, relation: ssa.Relation, other: Interval): Interval {
  const between = (low: number, high: number): Interval => ({
    low: Math.max(x.low, low),
    high: Math.min(x.high, high),
  });
  switch (relation) {
    case "eq":
      return between(other.low, other.high);
    case "ne":
      return x;
    case "lt":
      return between(x.low, other.high - 1);
    case "le":
      return between(x.low, other.high);
    case "gt":
      return between(other.low + 1, x.high);
    case "ge":
      return between(other.low, x.high);
    case "ult":
    case "ule":
      return other.low < 0 ? x : between(0, relation === "ult" ? other.high - 1 : other.high);
    case "ugt":
    case "uge":
      return x;
  }
}

/** Whether the relation holds between all values of the one and all of the other. */
export function alwaysHolds(a: Interval, relation: ssa.Relation, b: Interval): boolean {
  const isExact = Number.isFinite(a.high) && Number.isFinite(b.low);
  switch (relation) {
    case "eq":
      return isExact && a.low === b.high && a.high === b.low;
    case "ne":
      return a.high < b.low || b.high < a.low;
    case "lt":
      return a.high < b.low;
    case "le":
      return isExact && a.high <= b.low;
    case "ult":
    case "ule":
      return a.low >= 0 && alwaysHolds(a, relation === "ult" ? "lt" : "le", b);
    case "gt":
    case "ge":
      return alwaysHolds(b, relation === "gt" ? "lt" : "le", a);
    case "ugt":
    case "uge":
      return alwaysHolds(b, relation === "ugt" ? "ult" : "ule", a);
  }
}

/** The result of an instruction that is no phi, from those of its operands. */
export function ofInstruction(
  node: ssa.Instruction,
  type: ssa.RegisterType,
  of: (register: number) => Interval,
): Interval {
  if (node.kind === "Int") return exactly(node.value);
  if (node.kind === "Compare") return unsignedBits(1);
  if (node.kind === "Load") return ofCell(node.cell);
  if (node.kind === "Binary") return ofBinary(node.operator, node.type, of(node.left), of(node.right));
  if (node.kind === "Select") return union(of(node.whenTrue), of(node.whenFalse));
  const kept = node.kind === "Convert" && extensions[node.conversion];
  if (!kept) return anyOf(type);
  const operand = of(node.value);
  return isWithin(operand, kept) ? operand : kept;
}
