/** The packed instructions that SSE2 has, by their mnemonics. */
import type * as x86 from "../generated/AnyX86.ts";

export type PackedInstruction = x86.Packed | x86.PackedConvert | x86.PackedShift | x86.Shuffle | x86.SignMask;

export type ByLanes<T> = Readonly<Partial<Record<x86.Lanes, T>>>;

const mnemonics: Readonly<Record<x86.PackedOperator | x86.ShiftOperator, ByLanes<string>>> = {
  add: { i8x16: "paddb", i16x8: "paddw", i32x4: "paddd", i64x2: "paddq", f32x4: "addps", f64x2: "addpd" },
  sub: { i8x16: "psubb", i16x8: "psubw", i32x4: "psubd", i64x2: "psubq", f32x4: "subps", f64x2: "subpd" },
  mul: { i16x8: "pmullw", f32x4: "mulps", f64x2: "mulpd" },
  div: { f32x4: "divps", f64x2: "divpd" },
  smin: { i16x8: "pminsw" },
  smax: { i16x8: "pmaxsw" },
  umin: { i8x16: "pminub" },
  umax: { i8x16: "pmaxub" },
  mulLow: { i64x2: "pmuludq" },
  and: { i64x2: "pand" },
  or: { i64x2: "por" },
  xor: { i64x2: "pxor" },
  andn: { i64x2: "pandn" },
  eq: { i8x16: "pcmpeqb", i16x8: "pcmpeqw", i32x4: "pcmpeqd", f32x4: "cmpeqps", f64x2: "cmpeqpd" },
  ne: { f32x4: "cmpneqps", f64x2: "cmpneqpd" },
  lt: { f32x4: "cmpltps", f64x2: "cmpltpd" },
  le: { f32x4: "cmpleps", f64x2: "cmplepd" },
  gt: { i8x16: "pcmpgtb", i16x8: "pcmpgtw", i32x4: "pcmpgtd" },
  unpackLow: { i8x16: "punpcklbw", i16x8: "punpcklwd", i32x4: "punpckldq", i64x2: "punpcklqdq" },
  unpackHigh: { i8x16: "punpckhbw", i16x8: "punpckhwd", i32x4: "punpckhdq" },
  packSigned: { i32x4: "packssdw" },
  packUnsigned: { i16x8: "packuswb" },
  shl: { i16x8: "psllw", i32x4: "pslld", i64x2: "psllq" },
  shr: { i16x8: "psrlw", i32x4: "psrld", i64x2: "psrlq" },
  sar: { i16x8: "psraw", i32x4: "psrad" },
};

/** Undefined if there is no such instruction. */
export const mnemonicOf = (operator: x86.PackedOperator | x86.ShiftOperator, lanes: x86.Lanes): string | undefined =>
  mnemonics[operator][lanes];
