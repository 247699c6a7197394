/** The instructions on all 16 bytes of an SSE register. */
import { runErrors } from "../../facts/runtime.ts";
import type * as x86 from "../../generated/AnyX86.ts";
import { laneByLane, lanesOf, signBitsOf, vectorOf } from "../../graph/meaning/lanes.ts";
import { real } from "../../graph/meaning/values.ts";
import { eachLane, vectorBinaryOf, vectorRelationOf, vectorShiftOf } from "../../graph/meaning/vectors.ts";
import { vectorBytes } from "../../graph/vectors.ts";
import { Trap } from "../../machine/monitor.ts";
import type { Word } from "../../machine/word.ts";
import { isRegister } from "../operands.ts";
import type { PackedInstruction } from "../packed.ts";
import { locator } from "./operands.ts";
import type { Processor } from "./processor.ts";

type Step = (p: Processor) => void;

const clamped = (lanes: readonly Word[], lowest: number, highest: number): number[] =>
  lanes.map((lane) => Math.min(Math.max(Number(lane), lowest), highest));

function operationOf({ operator, lanes }: x86.Packed): ((to: bigint, from: bigint) => bigint) | undefined {
  const both = (to: bigint, from: bigint): Word[] => [...lanesOf(lanes, to), ...lanesOf(lanes, from)];
  switch (operator) {
    case "div":
      return vectorBinaryOf("fdiv", lanes);
    case "mulLow":
      return laneByLane(lanes, (a, b) => BigInt.asUintN(32, BigInt(a)) * BigInt.asUintN(32, BigInt(b)));
    case "andn":
      return (to, from) => ~to & from;
    case "eq":
    case "ne":
    case "lt":
    case "le":
    case "gt":
      return vectorRelationOf(operator, lanes);
    case "unpackLow":
    case "unpackHigh":
      return (to, from) => {
        const others = lanesOf(lanes, from);
        const inTurn = lanesOf(lanes, to).flatMap((lane, index) => [lane, others[index]]);
        return vectorOf(lanes, inTurn.slice(operator === "unpackLow" ? 0 : others.length));
      };
    case "packSigned":
      return (to, from) => vectorOf("i16x8", clamped(both(to, from), -0x8000, 0x7fff));
    case "packUnsigned":
      return (to, from) => vectorOf("i8x16", clamped(both(to, from), 0, 0xff));
    default:
      return vectorBinaryOf(operator, lanes);
  }
}

const root = (lane: Word): number => Math.sqrt(real(lane));

// A lane of Singles rounds what it is given.
const conversions: Readonly<Record<x86.PackedConversion, (vector: bigint) => bigint>> = {
  sqrtps: eachLane("f32x4", "f32x4", root),
  sqrtpd: eachLane("f64x2", "f64x2", root),
  cvtps2pd: eachLane("f32x4", "f64x2", real),
  cvtpd2ps: (vector) => vectorOf("f32x4", [...lanesOf("f64x2", vector).map(real), 0, 0]),
  cvtdq2ps: eachLane("i32x4", "f32x4", Number),
  cvtdq2pd: eachLane("i32x4", "f64x2", Number),
};

function vectorReader(from: x86.Operand, align: number): (p: Processor) => bigint {
  if (isRegister(from)) return (p) => p.cells.vector(p.cellOf(from));
  if (from.kind !== "Memory") throw new Error("an immediate is no vector");
  const locate = locator(from);
  return (p) => {
    const address = p.cells.rounded(locate(p));
    if (address % align !== 0) throw new Trap(runErrors.accessViolation);
    return p.memory.loadVector(address);
  };
}

export function vectorMove({ to, from }: x86.Move): Step {
  if (to.kind !== "Memory" && isRegister(from)) return (p) => p.cells.copy(p.cellOf(to), p.cellOf(from));
  const read = vectorReader(from, 1);
  if (to.kind !== "Memory") return (p) => p.cells.setVector(p.cellOf(to), read(p));
  const locate = locator(to);
  return (p) => p.memory.storeVector(p.cells.rounded(locate(p)), read(p));
}

export function packedStep(node: PackedInstruction): Step {
  const read = vectorReader(node.kind === "PackedShift" ? node.to : node.from, vectorBytes);
  const giving =
    (compute: (from: bigint, p: Processor) => bigint): Step =>
    (p) =>
      p.cells.setVector(p.cellOf(node.to), compute(read(p), p));
  switch (node.kind) {
    case "Packed": {
      const operate = operationOf(node);
      if (operate === undefined) throw new Error(`SSE2 has no ${node.operator} of ${node.lanes}`);
      return giving((from, p) => operate(p.cells.vector(p.cellOf(node.to)), from));
    }
    case "PackedConvert":
      return giving(conversions[node.operator]);
    case "PackedShift":
      return giving(vectorShiftOf(node.operator, node.lanes, node.count));
    case "Shuffle":
      return giving((from) => {
        const lanes = lanesOf("i32x4", from);
        const chosen = lanes.map((_, lane) => lanes[(node.order >> (2 * lane)) & 3]);
        return vectorOf("i32x4", chosen);
      });
    case "SignMask":
      return (p) => p.cells.set(p.cellOf(node.to), signBitsOf(read(p)), 0);
  }
}
