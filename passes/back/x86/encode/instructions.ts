/** The bytes of each instruction. */

import type * as x86 from "../../../../languages/generated/Ordered.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";
import { isReal, isSse, isXmm, sizeOf } from "../../../../languages/x86/registers.ts";
import { type Assembler, byteInReg, byteInRm, fitsByte, wide } from "./assembler.ts";
import { encodePacked } from "./packed.ts";
import { encodeX87 } from "./x87.ts";

export const conditionCodes: Readonly<Record<x86.Condition, number>> = {
  b: 2,
  ae: 3,
  e: 4,
  ne: 5,
  be: 6,
  a: 7,
  l: 12,
  ge: 13,
  le: 14,
  g: 15,
};

const widthOf = (type: x86.MachineType): number => (type === "i64" ? wide : 0);
/** The prefix and escape of a scalar SSE operation. */
const scalar = (type: x86.MachineType): number => (type === "f64" ? 0xf20f00 : 0xf30f00);

function unencodable(why: string): never {
  throw new Error(`x86-64 has no instruction with ${why}`);
}

const registerOf = (operand: x86.Operand): number =>
  operand.kind === "Physical" ? operand.number : unencodable(`${operand.kind} in a register's place`);

const placeOf = (operand: x86.Operand): x86.Place =>
  operand.kind === "Physical" || operand.kind === "Memory" ? operand : unencodable(`${operand.kind} in this place`);

function constant(out: Assembler, operand: x86.Immediate | x86.SymbolAddress, size: Quantity): void {
  if (operand.kind === "SymbolAddress") out.address(operand.name, 0, false);
  else if (operand.value === (Number(operand.value) | 0)) out.integer(operand.value, size);
  else unencodable(`the immediate ${operand.value}`);
}

export function encodeInstruction(out: Assembler, node: x86.Instruction): void {
  switch (node.kind) {
    case "Move":
      if (isSse(node.type)) moveSse(out, node);
      else moveInteger(out, node);
      break;
    case "Clear":
      out.modrm(isXmm(node.to.number) ? 0x0f57 : 0x31, 0, node.to.number, node.to);
      break;
    case "Lea":
      out.modrm(0x8d, widthOf(node.type), node.to.number, node.address);
      break;
    case "Convert":
      convert(out, node);
      break;
    case "Binary":
      if (isReal(node.type)) binaryReal(out, node);
      else binaryInteger(out, node);
      break;
    case "Scale":
      out.modrm(fitsByte(node.factor) ? 0x6b : 0x69, widthOf(node.type), node.to.number, node.from);
      out.integer(node.factor, fitsByte(node.factor) ? 1 : 4);
      break;
    case "Unary":
      out.modrm(0xf7, widthOf(node.type), node.operator === "not" ? 2 : 3, node.to);
      break;
    case "SpreadSign":
      out.short(0x99, widthOf(node.type), 0);
      break;
    case "Wide":
      out.modrm(0xf7, widthOf(node.type), wideExtensions[node.operator], node.by);
      break;
    case "Compare":
      compare(out, node);
      break;
    case "SetIf":
      out.modrm(0x0f90 | conditionCodes[node.condition], byteInRm, 0, node.to);
      break;
    case "MoveIf":
      out.modrm(0x0f40 | conditionCodes[node.condition], widthOf(node.type), node.to.number, node.from);
      break;
    case "Call":
      if (node.target.kind === "SymbolAddress") {
        out.byte(0xe8);
        out.address(node.target.name, 0, true);
      } else out.modrm(0xff, 0, 2, placeOf(node.target));
      break;
    case "Push":
      out.short(0x50, 0, node.from.number);
      break;
    case "Pop":
      out.short(0x58, 0, node.to.number);
      break;
    case "Packed":
    case "PackedConvert":
    case "PackedShift":
    case "Shuffle":
    case "SignMask":
      encodePacked(out, node);
      break;
    case "X87Load":
    case "X87Store":
    case "X87Operate":
    case "X87Compare":
      encodeX87(out, node);
      break;
    default:
      node satisfies never;
  }
}

const wideExtensions: Readonly<Record<x86.WideOperator, number>> = { mul: 4, imul: 5, div: 6, idiv: 7 };

function moveSse(out: Assembler, { type, to, from }: x86.Move): void {
  const prefix = type === "v128" ? 0x0f00 : scalar(type);
  if (to.kind === "Memory") out.modrm(prefix | 0x11, 0, registerOf(from), to);
  else out.modrm(from.kind === "Memory" ? prefix | 0x10 : 0x0f28, 0, to.number, placeOf(from));
}

function moveInteger(out: Assembler, { type, to, from }: x86.Move): void {
  const prefix = type === "i16" ? 0x6600 : 0;
  if (from.kind === "Memory") out.modrm(0x8b, widthOf(type), registerOf(to), from);
  else if (from.kind !== "Physical") moveConstant(out, type, to, from);
  else if (type === "i8") out.modrm(0x88, byteInReg | byteInRm, from.number, to);
  else out.modrm(prefix | 0x89, widthOf(type), from.number, to);
}

function moveConstant(
  out: Assembler,
  type: x86.MachineType,
  to: x86.Place,
  from: x86.Immediate | x86.SymbolAddress,
): void {
  const value = from.kind === "Immediate" ? Number(from.value) : 0;
  if (to.kind === "Memory" || (type === "i64" && value < 0 && value >= -(2 ** 31))) {
    out.modrm(type === "i8" ? 0xc6 : type === "i16" ? 0x66c7 : 0xc7, widthOf(type), 0, to);
    constant(out, from, Math.min(sizeOf[type], 4));
  } else if (from.kind === "Immediate" && type === "i64" && value !== value >>> 0) {
    out.short(0xb8, wide, to.number);
    const bits = BigInt(from.value);
    out.integer(Number(BigInt.asIntN(32, bits)), 4);
    out.integer(Number(BigInt.asIntN(32, bits >> 32n)), 4);
  } else {
    // Writing 32 bits clears the rest.
    out.short(0xb8, 0, to.number);
    if (from.kind === "Immediate") out.integer(value, 4);
    else out.address(from.name, 0, false);
  }
}

/** The eight classic operations differ only in an extension, which is also bits 3 to 5 of their opcodes. */
function classic(out: Assembler, extension: number, type: x86.MachineType, to: x86.Place, from: x86.Operand): void {
  if (from.kind === "Physical") out.modrm((extension << 3) | 1, widthOf(type), from.number, to);
  else if (from.kind === "Memory") out.modrm((extension << 3) | 3, widthOf(type), registerOf(to), from);
  else {
    const isShort = from.kind === "Immediate" && fitsByte(Number(from.value));
    out.modrm(isShort ? 0x83 : 0x81, widthOf(type), extension, to);
    constant(out, from, isShort ? 1 : 4);
  }
}

const extensions = { add: 0, or: 1, and: 4, sub: 5, xor: 6, cmp: 7, shl: 4, shr: 5, sar: 7 } as const;

function binaryInteger(out: Assembler, { operator, type, to, from }: x86.Binary): void {
  if (operator === "div" || operator === "equal") unencodable(`${operator} on two integers`);
  else if (operator === "mul") out.modrm(0x0faf, widthOf(type), registerOf(to), placeOf(from));
  else if (operator === "shl" || operator === "shr" || operator === "sar") {
    out.modrm(from.kind === "Immediate" ? 0xc1 : 0xd3, widthOf(type), extensions[operator], to);
    if (from.kind === "Immediate") constant(out, from, 1);
    else if (registerOf(from) !== 1) unencodable("a shift count outside cl");
  } else classic(out, extensions[operator], type, to, from);
}

const realOpcodes = {
  add: 0x58,
  mul: 0x59,
  sub: 0x5c,
  div: 0x5e,
  equal: 0xc2,
  and: 0x54,
  or: 0x56,
  xor: 0x57,
} as const;

function binaryReal(out: Assembler, { operator, type, to, from }: x86.Binary): void {
  if (operator === "shl" || operator === "shr" || operator === "sar") unencodable(`${operator} on a real`);
  const isBitwise = operator === "and" || operator === "or" || operator === "xor";
  out.modrm((isBitwise ? 0x0f00 : scalar(type)) | realOpcodes[operator], 0, registerOf(to), placeOf(from));
  if (operator === "equal") out.byte(0);
}

function compare(out: Assembler, { operator, type, left, right }: x86.Compare): void {
  if (isReal(type)) out.modrm(type === "f64" ? 0x660f2e : 0x0f2e, 0, registerOf(left), placeOf(right));
  else if (operator === "cmp") classic(out, extensions.cmp, type, left, right);
  else if (right.kind === "Physical") out.modrm(0x85, widthOf(type), right.number, left);
  else if (right.kind === "Memory") out.modrm(0x85, widthOf(type), registerOf(left), right);
  else {
    out.modrm(0xf7, widthOf(type), 0, left);
    constant(out, right, 4);
  }
}

function convert(out: Assembler, { conversion, type, to, fromType, from }: x86.Convert): void {
  switch (conversion) {
    case "signed":
      if (fromType === "i32") out.modrm(0x63, wide, to.number, from);
      else if (fromType === "i16") out.modrm(0x0fbf, widthOf(type), to.number, from);
      else out.modrm(0x0fbe, widthOf(type) | byteInRm, to.number, from);
      break;
    case "unsigned":
      if (fromType === "i8") out.modrm(0x0fb6, byteInRm, to.number, from);
      else out.modrm(fromType === "i16" ? 0x0fb7 : 0x8b, 0, to.number, from);
      break;
    case "itof":
      out.modrm(scalar(type) | 0x2a, widthOf(fromType), to.number, from);
      break;
    case "trunc":
    case "round":
      out.modrm(scalar(fromType) | (conversion === "trunc" ? 0x2c : 0x2d), widthOf(type), to.number, from);
      break;
    case "resize":
    case "sqrt":
      out.modrm(scalar(fromType) | (conversion === "sqrt" ? 0x51 : 0x5a), 0, to.number, from);
      break;
    case "bits":
      if (isReal(type)) out.modrm(0x660f6e, widthOf(fromType), to.number, from);
      else out.modrm(0x660f7e, widthOf(type), registerOf(from), to);
  }
}
