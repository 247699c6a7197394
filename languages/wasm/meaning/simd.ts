/** What each of the SIMD128 operators computes, as vector instructions of the graph. */
import type * as wasm from "../../generated/AnyWasm.ts";
import type { VectorBuilder } from "../../graph/vector-builder.ts";
import type { RegisterId } from "../../kit/ids.ts";
import { relations } from "./operators.ts";

const arithmetic = {
  ...({ add: "add", sub: "sub", mul: "mul", div: "fdiv", and: "and", or: "or", xor: "xor" } as const),
  ...({ min_s: "smin", min_u: "umin", max_s: "smax", max_u: "umax" } as const),
};

const shifts = { shl: "shl", shr_s: "sar", shr_u: "shr" } as const;

const extensions = {
  ...({ extend_low_s: ["sext", "low"], extend_high_s: ["sext", "high"] } as const),
  ...({ extend_low_u: ["zext", "low"], extend_high_u: ["zext", "high"] } as const),
};

export function simdMeaning(v: VectorBuilder, node: wasm.Simd, [a, b, c]: readonly RegisterId[]): RegisterId {
  const { shape, operator, operands } = node;
  switch (operator) {
    case "splat":
      return v.splat(shape, a);
    case "bitmask":
      return v.signBits(a);
    case "bitselect":
      return v.select(shape, c, a, b);
    case "add":
    case "sub":
    case "mul":
    case "div":
    case "and":
    case "or":
    case "xor":
    case "min_s":
    case "min_u":
    case "max_s":
    case "max_u":
      return v.binary(arithmetic[operator], shape, a, b);
    case "abs":
    case "neg":
    case "sqrt":
      return v.unary(operator === "abs" ? "fabs" : operator, shape, a);
    case "shl":
    case "shr_s":
    case "shr_u":
      if (operands[1].kind !== "Int") throw new Error("a shift counts by no constant");
      return v.shift(shifts[operator], shape, a, Number(operands[1].value));
    case "extend_low_s":
    case "extend_high_s":
    case "extend_low_u":
    case "extend_high_u": {
      const [widening, half] = extensions[operator];
      return v.widen(widening, half, shape === "i16x8" ? "i8x16" : shape === "i32x4" ? "i16x8" : "i32x4", a);
    }
    case "convert_i32x4_s":
      return v.toSingles(a);
    case "convert_low_i32x4_s":
      return v.widen("itof", "low", "i32x4", a);
    case "promote_low_f32x4":
      return v.widen("promote", "low", "f32x4", a);
    case "demote_f64x2_zero":
      return v.narrow(shape, a, v.constant(0n));
    case "even_lanes":
    case "odd_lanes": {
      // An even lane is the low half of one that is twice as wide.
      if (shape !== "i64x2") return v.narrow(shape, a, b);
      const lane = operator === "even_lanes" ? 0 : 1;
      return v.fromLanes(shape, [v.lane(shape, a, lane), v.lane(shape, b, lane)]);
    }
    default: {
      const relation = relations[operator];
      if (!relation) throw new Error(`${operator} has no meaning`);
      return v.compare(relation, shape, a, b);
    }
  }
}
