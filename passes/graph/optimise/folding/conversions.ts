/** Rules for conversions. Pascal computes in 64 bits and stores in 32 or fewer, so many of them undo each other. */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { none } from "../../../../languages/graph/tables.ts";
import { cells } from "../../../../languages/graph/values.ts";
import { foldConversion } from "../../kit/arithmetic.ts";
import { operate } from "./algebra.ts";
import { extensions, type Folder } from "./folder.ts";

export function simplifyConvert(convert: ssa.Convert, folder: Folder): number {
  const { conversion, value } = convert;
  const inner = folder.definitions[value];
  const undoes = (other: ssa.Conversion): boolean => inner?.kind === "Convert" && inner.conversion === other;
  const innerValue = inner?.kind === "Convert" ? inner.value : none;
  switch (conversion) {
    case "wrap":
      return lowHalf(value, folder) ?? folder.keep(convert);
    case "sext32":
    case "zext32": {
      const room = conversion === "sext32" ? 31 : 32;
      if (undoes("wrap") && folder.bitsOf(innerValue) <= room) return innerValue;
      // Zero extension is free on most machines.
      return conversion === "sext32" && folder.bitsOf(value) <= room
        ? folder.convert("zext32", "i64", value)
        : folder.keep(convert);
    }
    case "bits":
      return undoes("frombits") ? innerValue : folder.keep(convert);
    case "frombits":
      return undoes("bits") ? innerValue : folder.keep(convert);
  }
  const extension = extensions[conversion];
  if (extension === undefined) return folder.keep(convert);
  const isDone = undoes(conversion) || (inner?.kind === "Load" && cells[inner.cell].extension === conversion);
  return isDone || folder.bitsOf(value) <= extension.kept - Number(extension.signed) ? value : folder.keep(convert);
}

/** The i32 that an i64 is an extension of, or `none`. */
function unextended(wide: number, folder: Folder): number {
  const signed = folder.extended(wide, "sext32");
  return signed === none ? folder.extended(wide, "zext32") : signed;
}

/** wrap(extend(a) + extend(b)) => a + b, for the operators whose low bits depend only on low bits. */
function lowHalf(wide: number, folder: Folder): number | undefined {
  if (unextended(wide, folder) !== none) return unextended(wide, folder);
  const operation = folder.definitions[wide];
  if (operation?.kind !== "Binary") return undefined;
  const { operator } = operation;
  const left = unextended(operation.left, folder);
  const right = unextended(operation.right, folder);
  const constant = folder.constants[operation.right];
  const isLow =
    operator === "add" ||
    operator === "sub" ||
    operator === "mul" ||
    operator === "and" ||
    operator === "or" ||
    operator === "xor";
  if (left === none) return undefined;
  if (constant === undefined) return isLow && right !== none ? folder.binary(operator, "i32", left, right) : undefined;
  const isShortShift = operator === "shl" && Number(constant) >= 0 && Number(constant) < 32;
  return isLow || isShortShift
    ? operate(operator, "i32", left, foldConversion("wrap", "i32", constant) ?? 0, folder)
    : undefined;
}
