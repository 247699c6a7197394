/** What the packed instructions compute: as the graph's vector instructions where it has the like, else lane by lane. */
import type * as x86 from "../../../../languages/generated/Selected.ts";
import { vectorBytes, vectors } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import type { Builder } from "./builder.ts";
import type { Operands } from "./operands.ts";
import { pooledBits } from "./real-pool.ts";

export function packed(
  operands: Operands,
  node: x86.Packed | x86.PackedConvert | x86.PackedShift | x86.Shuffle | x86.SignMask,
): RegisterId {
  const { out } = operands;
  switch (node.kind) {
    case "Packed": {
      // Only the pool is known to be aligned.
      const from =
        node.from.kind === "Memory"
          ? out.vectors.constant(pooledBits(operands.program, node.from, vectorBytes, vectorBytes))
          : operands.read(node.from, "v128");
      return binary(out, node, operands.read(node.to, "v128"), from);
    }
    case "PackedConvert":
      return convert(out, node.operator, operands.read(node.from, "v128"));
    case "PackedShift":
      return out.vectors.shift(node.operator, node.lanes, operands.read(node.to, "v128"), node.count);
    case "Shuffle":
      return shuffle(operands, node);
    case "SignMask":
      return out.vectors.signBits(operands.read(node.from, "v128"));
  }
}

function binary(out: Builder, { operator, lanes }: x86.Packed, to: RegisterId, from: RegisterId): RegisterId {
  const v = out.vectors;
  const clamped = (value: RegisterId, lowest: number, highest: number): RegisterId =>
    v.binary("smin", lanes, v.binary("smax", lanes, value, v.filled(lanes, lowest)), v.filled(lanes, highest));
  switch (operator) {
    case "div":
      return v.binary("fdiv", lanes, to, from);
    case "mulLow": {
      const lowHalf = (value: RegisterId, lane: number): RegisterId =>
        out.convert("zext32", "i64", v.lane("i32x4", value, 2 * lane));
      const products = [0, 1].map((lane) => out.binary("mul", lowHalf(to, lane), lowHalf(from, lane)));
      return v.fromLanes(lanes, products);
    }
    case "andn":
      return v.binary("and", lanes, v.binary("xor", lanes, to, v.filled(lanes, -1)), from);
    case "eq":
    case "ne":
    case "lt":
    case "le":
    case "gt":
      return v.compare(operator, lanes, to, from);
    case "unpackLow":
    case "unpackHigh": {
      const { wider, laneBytes } = vectors[lanes];
      if (wider === null) return v.fromLanes(lanes, [v.lane(lanes, to, 0), v.lane(lanes, from, 0)]);
      const [low, high] = [to, from].map((each) =>
        v.widen("zext", operator === "unpackLow" ? "low" : "high", lanes, each),
      );
      return v.binary("or", wider, low, v.shift("shl", wider, high, 8 * laneBytes));
    }
    case "packSigned":
      return v.narrow("i16x8", clamped(to, -0x8000, 0x7fff), clamped(from, -0x8000, 0x7fff));
    case "packUnsigned":
      return v.narrow("i8x16", clamped(to, 0, 0xff), clamped(from, 0, 0xff));
    default:
      return v.binary(operator, lanes, to, from);
  }
}

function convert({ vectors: v }: Builder, conversion: x86.PackedConversion, from: RegisterId): RegisterId {
  switch (conversion) {
    case "sqrtps":
      return v.unary("sqrt", "f32x4", from);
    case "sqrtpd":
      return v.unary("sqrt", "f64x2", from);
    case "cvtps2pd":
      return v.widen("promote", "low", "f32x4", from);
    case "cvtpd2ps":
      return v.narrow("f32x4", from, v.constant(0n));
    case "cvtdq2ps":
      return v.toSingles(from);
    case "cvtdq2pd":
      return v.widen("itof", "low", "i32x4", from);
  }
}

/** It reads no more of its operand than it needs, since that may be a real. */
function shuffle(operands: Operands, { from, order }: x86.Shuffle): RegisterId {
  const { out } = operands;
  const chosen = [0, 2, 4, 6].map((shift) => (order >> shift) & 3);
  if (order === 0) return out.vectors.splat("i32x4", out.reinterpret("i32", operands.read(from, "f32")));
  if (chosen.join() === "0,1,0,1")
    return out.vectors.splat("i64x2", out.reinterpret("i64", operands.read(from, "f64")));
  const vector = operands.read(from, "v128");
  const lanes = chosen.map((lane) => out.vectors.lane("i32x4", vector, lane));
  return out.vectors.fromLanes("i32x4", lanes);
}
