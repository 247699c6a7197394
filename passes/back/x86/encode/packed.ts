/** The bytes of the packed instructions. */
import type * as x86 from "../../../../languages/generated/Ordered.ts";
import { hasRealLanes } from "../../../../languages/graph/vectors.ts";
import type { ByLanes } from "../../../../languages/x86/packed.ts";
import type { Assembler } from "./assembler.ts";

const compareReals = { f32x4: 0xc2, f64x2: 0xc2 };

/** The last byte of each opcode. */
const opcodes: Readonly<Record<x86.PackedOperator, ByLanes<number>>> = {
  add: { i8x16: 0xfc, i16x8: 0xfd, i32x4: 0xfe, i64x2: 0xd4, f32x4: 0x58, f64x2: 0x58 },
  sub: { i8x16: 0xf8, i16x8: 0xf9, i32x4: 0xfa, i64x2: 0xfb, f32x4: 0x5c, f64x2: 0x5c },
  mul: { i16x8: 0xd5, f32x4: 0x59, f64x2: 0x59 },
  div: { f32x4: 0x5e, f64x2: 0x5e },
  ...{ smin: { i16x8: 0xea }, smax: { i16x8: 0xee }, umin: { i8x16: 0xda }, umax: { i8x16: 0xde } },
  mulLow: { i64x2: 0xf4 },
  ...{ and: { i64x2: 0xdb }, or: { i64x2: 0xeb }, xor: { i64x2: 0xef }, andn: { i64x2: 0xdf } },
  eq: { i8x16: 0x74, i16x8: 0x75, i32x4: 0x76, ...compareReals },
  ...{ ne: compareReals, lt: compareReals, le: compareReals },
  gt: { i8x16: 0x64, i16x8: 0x65, i32x4: 0x66 },
  unpackLow: { i8x16: 0x60, i16x8: 0x61, i32x4: 0x62, i64x2: 0x6c },
  unpackHigh: { i8x16: 0x68, i16x8: 0x69, i32x4: 0x6a },
  ...{ packSigned: { i32x4: 0x6b }, packUnsigned: { i16x8: 0x67 } },
};

const predicates: Readonly<Partial<Record<x86.PackedOperator, number>>> = { eq: 0, lt: 1, le: 2, ne: 4 };

const shiftOpcodes: ByLanes<number> = { i16x8: 0x71, i32x4: 0x72, i64x2: 0x73 };
const shiftExtensions: Readonly<Record<x86.ShiftOperator, number>> = { shr: 2, sar: 4, shl: 6 };

const conversions: Readonly<Record<x86.PackedConversion, number>> = {
  ...{ sqrtps: 0x0f51, sqrtpd: 0x660f51, cvtps2pd: 0x0f5a, cvtpd2ps: 0x660f5a },
  ...{ cvtdq2ps: 0x0f5b, cvtdq2pd: 0xf30fe6 },
};

function opcodeOf({ operator, lanes }: x86.Packed | x86.PackedShift, lastBytes: ByLanes<number>): number {
  const last = lastBytes[lanes];
  if (last === undefined) throw new Error(`SSE2 has no ${operator} of ${lanes}`);
  return (lanes === "f32x4" ? 0x0f00 : 0x660f00) | last;
}

export function encodePacked(
  out: Assembler,
  node: x86.Packed | x86.PackedConvert | x86.PackedShift | x86.Shuffle | x86.SignMask,
): void {
  switch (node.kind) {
    case "Packed": {
      const predicate = predicates[node.operator];
      out.modrm(opcodeOf(node, opcodes[node.operator]), 0, node.to.number, node.from);
      if (predicate !== undefined && hasRealLanes(node.lanes)) out.byte(predicate);
      break;
    }
    case "PackedConvert":
      out.modrm(conversions[node.operator], 0, node.to.number, node.from);
      break;
    case "PackedShift":
      out.modrm(opcodeOf(node, shiftOpcodes), 0, shiftExtensions[node.operator], node.to);
      out.byte(node.count);
      break;
    case "Shuffle":
      out.modrm(0x660f70, 0, node.to.number, node.from);
      out.byte(node.order);
      break;
    case "SignMask":
      out.modrm(0x660fd7, 0, node.to.number, node.from);
  }
}
