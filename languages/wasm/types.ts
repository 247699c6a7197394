/** The types of expressions and of functions. */
import type { CellType, Expr, LocalType, ValueType } from "../generated/AnyWasm.ts";
import { operationOf, valueTypes } from "./opcodes.ts";
import { laneTypeOf, simdOperationOf } from "./simd.ts";

export const typeOfCell = (cell: CellType): LocalType =>
  cell === "i64" || cell === "f32" || cell === "f64" || cell === "v128" ? cell : "i32";

/** Null for a call that gives nothing. */
export function typeOf(node: Expr, localTypes: readonly LocalType[]): LocalType | null {
  switch (node.kind) {
    case "Int":
    case "Real":
      return node.type;
    case "Address":
    case "SlotAddress":
    case "StackPointer":
      return "i32";
    case "LocalGet":
      return localTypes[node.local];
    case "Unary":
    case "Binary":
      return operationOf(node.type, node.operator)?.result ?? null;
    case "Select":
      return typeOf(node.whenTrue, localTypes);
    case "Simd":
      return simdOperationOf(node)?.result ?? null;
    case "Lane":
      return laneTypeOf(node.shape);
    case "VectorConstant":
      return "v128";
    case "Load":
    case "LinearLoad":
      return typeOfCell(node.cell);
    case "Call":
    case "CallIndirect":
      return node.result;
  }
}

export interface Signature {
  readonly parameters: readonly ValueType[];
  readonly result: ValueType | null;
}

/** As in `i32 i64 -> f64`, or `->`. Equal signatures have equal texts. */
export const signatureText = (parameters: readonly (LocalType | null)[], result: ValueType | null): string =>
  `${parameters.join(" ")} -> ${result ?? ""}`.trim();

export function parseSignature(text: string): Signature {
  const [parameters, results = []] = text
    .split("->")
    .map((part) => part.split(" ").flatMap((word) => valueTypes.filter((type) => type === word)));
  return { parameters, result: results[0] ?? null };
}
