/** Facts about value types, memory cells and relations. */

import type { CellType, Conversion, RegisterType, Relation, ValueType } from "../generated/AnyGraph.ts";
import type { Quantity } from "../kit/ids.ts";

export const isReal = (type: CellType | RegisterType): boolean => type === "f64" || type === "f32" || type === "f80";

export const isInteger = (type: RegisterType): type is "i32" | "i64" => type === "i32" || type === "i64";

/** Of an integer. */
export const widthOf = (type: RegisterType): 32 | 64 => (type === "i32" || type === "f32" ? 32 : 64);

interface Cell {
  readonly size: Quantity;
  /** The type of the register that it is loaded into. */
  readonly type: ValueType;
  /** How a load extends a cell that is narrower than that register. */
  readonly extension: Conversion | null;
}

export const cells: Readonly<Record<CellType, Cell>> = {
  i8: { size: 1, type: "i32", extension: "sext8" },
  u8: { size: 1, type: "i32", extension: "zext8" },
  i16: { size: 2, type: "i32", extension: "sext16" },
  u16: { size: 2, type: "i32", extension: "zext16" },
  i32: { size: 4, type: "i32", extension: null },
  i64: { size: 8, type: "i64", extension: null },
  f32: { size: 4, type: "f32", extension: null },
  f64: { size: 8, type: "f64", extension: null },
  f80: { size: 10, type: "f80", extension: null },
};

/** What turns a register that was stored into what a load of the same bytes gives; null if they are equal. */
export function reloading(stored: ValueType, loaded: CellType): Conversion | null {
  if (isReal(stored) === isReal(loaded)) return cells[loaded].extension;
  return isReal(loaded) ? "frombits" : "bits";
}

/** Whether a constant may be the offset of a Load or a Store. It leaves a back end room to add a frame offset. */
export const isOffset = (value: number | string | undefined): value is number =>
  typeof value === "number" && Math.abs(value) < 2 ** 30;

type Relations = Readonly<Record<Relation, Relation>>;

/** The relation with its operands exchanged. */
export const mirrored: Relations = {
  ...{ eq: "eq", ne: "ne", lt: "gt", le: "ge", gt: "lt", ge: "le" },
  ...{ ult: "ugt", ule: "uge", ugt: "ult", uge: "ule" },
};

/** The opposite relation, between integers. */
export const negated: Relations = {
  ...{ eq: "ne", ne: "eq", lt: "ge", le: "gt", gt: "le", ge: "lt" },
  ...{ ult: "uge", ule: "ugt", ugt: "ule", uge: "ult" },
};

export const unsigned: Relations = {
  ...{ eq: "eq", ne: "ne", lt: "ult", le: "ule", gt: "ugt", ge: "uge" },
  ...{ ult: "ult", ule: "ule", ugt: "ugt", uge: "uge" },
};
