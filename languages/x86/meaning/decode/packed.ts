/** The opcodes of the packed instructions, by the processor's manual. */
import * as x86 from "../../../generated/AnyX86.ts";
import type { Reader } from "./reader.ts";

const sse = 16;

type Table<T> = ReadonlyMap<number, T>;

/** After the prefix 0x66 and the escape. */
const onIntegers: Table<readonly [x86.PackedOperator, x86.Lanes]> = new Map([
  [0x60, ["unpackLow", "i8x16"]],
  [0x61, ["unpackLow", "i16x8"]],
  [0x62, ["unpackLow", "i32x4"]],
  [0x64, ["gt", "i8x16"]],
  [0x65, ["gt", "i16x8"]],
  [0x66, ["gt", "i32x4"]],
  [0x67, ["packUnsigned", "i16x8"]],
  [0x68, ["unpackHigh", "i8x16"]],
  [0x69, ["unpackHigh", "i16x8"]],
  [0x6a, ["unpackHigh", "i32x4"]],
  [0x6b, ["packSigned", "i32x4"]],
  [0x6c, ["unpackLow", "i64x2"]],
  [0x74, ["eq", "i8x16"]],
  [0x75, ["eq", "i16x8"]],
  [0x76, ["eq", "i32x4"]],
  [0xd4, ["add", "i64x2"]],
  [0xd5, ["mul", "i16x8"]],
  [0xda, ["umin", "i8x16"]],
  [0xdb, ["and", "i64x2"]],
  [0xde, ["umax", "i8x16"]],
  [0xdf, ["andn", "i64x2"]],
  [0xea, ["smin", "i16x8"]],
  [0xeb, ["or", "i64x2"]],
  [0xee, ["smax", "i16x8"]],
  [0xef, ["xor", "i64x2"]],
  [0xf4, ["mulLow", "i64x2"]],
  [0xf8, ["sub", "i8x16"]],
  [0xf9, ["sub", "i16x8"]],
  [0xfa, ["sub", "i32x4"]],
  [0xfb, ["sub", "i64x2"]],
  [0xfc, ["add", "i8x16"]],
  [0xfd, ["add", "i16x8"]],
  [0xfe, ["add", "i32x4"]],
]);

const onReals: Table<x86.PackedOperator> = new Map([
  [0x58, "add"],
  [0x59, "mul"],
  [0x5c, "sub"],
  [0x5e, "div"],
]);

/** By the prefix and the byte after the escape. */
const conversions: Table<x86.PackedConversion> = new Map([
  [0x0051, "sqrtps"],
  [0x6651, "sqrtpd"],
  [0x005a, "cvtps2pd"],
  [0x665a, "cvtpd2ps"],
  [0x005b, "cvtdq2ps"],
  [0xf3e6, "cvtdq2pd"],
]);

const predicates = ["eq", "lt", "le", null, "ne"] as const;
const shifts = [null, null, "shr", null, "sar", null, "shl"] as const;
const shiftedLanes = ["i16x8", "i32x4", "i64x2"] as const;

/** Null if the opcode is not that of a packed instruction. */
export function packedInstruction(r: Reader, opcode: number): x86.Instruction | null {
  if (opcode >> 8 !== 0x0f) return null;
  const last = opcode & 0xff;
  const unknown = (): never => r.fail("an unknown instruction");
  const inRegisters = (regBank: number = sse): [reg: x86.Physical, rm: x86.Physical, extension: number] => {
    const { reg, rm, extension } = r.modrm(regBank, sse);
    return [reg, rm.kind === "Physical" ? rm : unknown(), extension];
  };
  const conversion = conversions.get((r.prefix << 8) | last);
  if (conversion !== undefined) {
    const [to, from] = inRegisters();
    return x86.PackedConvert(conversion, to, from);
  }
  if (r.prefix !== 0 && r.prefix !== 0x66) return null;
  if (r.prefix === 0 && (last === 0x10 || last === 0x11 || last === 0x28)) {
    const { reg, rm } = r.modrm(sse, sse);
    if (last === 0x28 && rm.kind === "Memory") unknown();
    return last === 0x11 ? x86.Move("v128", rm, reg) : x86.Move("v128", reg, rm);
  }
  if (onReals.has(last) || last === 0xc2) {
    const { reg, rm } = r.modrm(sse, sse);
    return x86.Packed(onReals.get(last) ?? predicates[r.byte()] ?? unknown(), r.prefix ? "f64x2" : "f32x4", reg, rm);
  }
  if (r.prefix === 0) return null;
  const operation = onIntegers.get(last);
  if (operation !== undefined) {
    const { reg, rm } = r.modrm(sse, sse);
    return x86.Packed(...operation, reg, rm);
  }
  if (last === 0xd7) {
    const [to, from] = inRegisters(0);
    return x86.SignMask(to, from);
  }
  if (last < 0x70 || last > 0x73) return null;
  const [reg, rm, extension] = inRegisters();
  if (last === 0x70) return x86.Shuffle(reg, rm, r.byte());
  return x86.PackedShift(shifts[extension] ?? unknown(), shiftedLanes[last - 0x71], rm, r.byte());
}
