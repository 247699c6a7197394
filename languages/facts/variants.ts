/** How a Variant is stored: a word that says what it holds, and then the value. `variant-declarations.inc` agrees. */

import type { ManagedRecordType, Type } from "../generated/AnyTree.ts";

export const isVariantType = (type: Type): type is ManagedRecordType =>
  type.kind === "ManagedRecordType" && !!type.finalize?.startsWith("System.Variant.");

export const variantLayout = { varType: 0, value: 8 } as const;

/** System's constants, less their `var`. */
export const varTypes = {
  ...{ Empty: 0, Null: 1, SmallInt: 2, Integer: 3, Single: 4, Double: 5, Currency: 6, Date: 7, OleStr: 8 },
  ...{ Boolean: 11, Variant: 12, Unknown: 13, ShortInt: 16, Byte: 17, Word: 18, LongWord: 19, Int64: 20, QWord: 21 },
  String: 256,
} as const;

/** The members of System's TVarOp, in order, by the names that the forms use. */
export const varOps = [
  ...(["add", "sub", "mul", "realDiv", "div", "mod", "shl", "shr", "and", "or", "xor", "compare"] as const),
  ...(["neg", "not", "eq", "ne", "lt", "le", "gt", "ge", "power"] as const),
];

export type VarOp = (typeof varOps)[number];
