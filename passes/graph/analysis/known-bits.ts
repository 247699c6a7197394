/** How many of an integer's low bits may be set. If that is less than its width, it is not negative. */
import type * as ssa from "../../../languages/generated/Ssa.ts";
import { widthOf } from "../../../languages/graph/values.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { bitLength } from "./arithmetic.ts";
import type { Definitions } from "./definitions.ts";

/** How many low bits each conversion between integers keeps, and whether it repeats the last of them. */
const extensions: Readonly<Partial<Record<ssa.Conversion, { from: 32 | 64; low: number; signed: boolean }>>> = {
  sext8: { from: 32, low: 8, signed: true },
  zext8: { from: 32, low: 8, signed: false },
  sext16: { from: 32, low: 16, signed: true },
  zext16: { from: 32, low: 16, signed: false },
  sext32: { from: 32, low: 32, signed: true },
  zext32: { from: 32, low: 32, signed: false },
  wrap: { from: 64, low: 32, signed: false },
};

/** `depth` is how many instructions back to look. */
export function bitsOf(register: RegisterId, width: number, definitions: Definitions, depth: number): number {
  const definition = definitions[register];
  if (definition === undefined) return width;
  if (definition.kind === "Int")
    return typeof definition.value === "number" && definition.value >= 0 ? bitLength(definition.value) : width;
  if (definition.kind === "Compare") return 1;
  if (definition.kind === "Load") return definition.cell === "u8" ? 8 : definition.cell === "u16" ? 16 : width;
  if (depth === 0) return width;
  if (definition.kind === "Binary") return Math.min(bitsOfBinary(definition, definitions, depth - 1), width);
  if (definition.kind !== "Convert") return width;
  const extension = extensions[definition.conversion];
  if (extension === undefined) return width;
  const bits = bitsOf(definition.value, extension.from, definitions, depth - 1);
  return bits < extension.low ? bits : extension.signed ? width : extension.low;
}

function bitsOfBinary({ operator, type, left, right }: ssa.Binary, definitions: Definitions, depth: number): number {
  const width = widthOf(type);
  if (operator === "sub") return width;
  const leftBits = bitsOf(left, width, definitions, depth);
  const rightBits = bitsOf(right, width, definitions, depth);
  const shift = definitions[right];
  const count = shift?.kind === "Int" && typeof shift.value === "number" ? shift.value & (width - 1) : undefined;
  switch (operator) {
    case "and":
    case "urem":
      return Math.min(leftBits, rightBits);
    case "or":
    case "xor":
      return Math.max(leftBits, rightBits);
    case "add":
      return Math.max(leftBits, rightBits) + 1;
    case "mul":
      return leftBits + rightBits;
    case "udiv":
      return leftBits;
    case "shr":
      return Math.max(leftBits - (count ?? 0), 0);
    case "shl":
      return leftBits + (count ?? width);
    case "sar":
    case "sdiv":
    case "srem":
    case "smulhi":
    case "umulhi":
    case "fdiv":
      return width;
  }
}
