/** What the operators and the conversions compute. */
import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as x86 from "../../../../languages/generated/Selected.ts";
import { isReal } from "../../../../languages/graph/values.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { unliftable } from "../unliftable.ts";
import { integerLike } from "./builder.ts";
import type { Operands } from "./operands.ts";
import { pooledBits } from "./real-pool.ts";
import { valueTypeOf } from "./registers.ts";

/** `andps`, `orps` and `xorps` read this many aligned bytes. */
const packedSize = 16;

export function binary(operands: Operands, { operator, type: machineType, to, from }: x86.Binary): RegisterId {
  const { out } = operands;
  const type = valueTypeOf(machineType);
  const left = operands.read(to, machineType);
  const bitsType = integerLike(type);
  switch (operator) {
    case "add":
    case "sub":
    case "mul":
      return out.binary(operator, left, operands.read(from, machineType));
    case "div":
      return out.binary("fdiv", left, operands.read(from, machineType));
    // The processor takes a count modulo the width, as the graph does.
    case "shl":
    case "shr":
    case "sar":
      return out.binary(operator, left, operands.read(from, machineType));
    case "and":
    case "or":
    case "xor": {
      const right =
        isReal(type) && from.kind === "Memory"
          ? out.int(bitsType, pooledBits(operands.program, from, packedSize, packedSize))
          : out.reinterpret(bitsType, operands.read(from, machineType));
      return out.reinterpret(type, out.binary(operator, out.reinterpret(bitsType, left), right));
    }
    case "equal": {
      const isEqual = out.comparison("eq", left, operands.read(from, machineType));
      return out.reinterpret(type, out.select(isEqual, out.int(bitsType, -1), out.int(bitsType, 0)));
    }
  }
}

const narrowParts = {
  signed: { i8: { cell: "i8", extension: "sext8" }, i16: { cell: "i16", extension: "sext16" } },
  unsigned: { i8: { cell: "u8", extension: "zext8" }, i16: { cell: "u16", extension: "zext16" } },
} as const;

/** As an i32. */
function extended(operands: Operands, sign: "signed" | "unsigned", { fromType, from }: x86.Convert): RegisterId {
  if (fromType !== "i8" && fromType !== "i16") return operands.read(from, fromType);
  const { cell, extension } = narrowParts[sign][fromType];
  if (from.kind === "Memory") return operands.load(from, cell);
  return operands.out.convert(extension, "i32", operands.read(from, fromType));
}

export function convert(operands: Operands, node: x86.Convert): RegisterId {
  const { out } = operands;
  const { conversion, fromType, from } = node;
  const type = valueTypeOf(node.type);
  const through = (step: graph.Conversion, narrow: x86.MachineType, wide: graph.ValueType): RegisterId => {
    const value = operands.read(from, fromType);
    return fromType === narrow ? out.convert(step, wide, value) : value;
  };
  switch (conversion) {
    case "signed":
    case "unsigned": {
      const value = extended(operands, conversion, node);
      return type === "i32" ? value : out.convert(conversion === "signed" ? "sext32" : "zext32", type, value);
    }
    case "itof":
      return out.convert("itof", type, through("sext32", "i32", "i64"));
    case "trunc":
    case "round":
      if (type !== "i64") unliftable("a real is converted to an i32, whose range the graph's conversions lack");
      return out.convert(conversion, type, through("promote", "f32", "f64"));
    case "resize":
      return out.convert(type === "f64" ? "promote" : "demote", type, operands.read(from, fromType));
    case "sqrt":
      return out.unary("sqrt", operands.read(from, fromType));
    case "bits":
      return out.reinterpret(type, operands.read(from, fromType));
  }
}
