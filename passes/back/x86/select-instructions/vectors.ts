/**
 * Vectors, in SSE2. A constant one is an operand in the pool. A load never becomes an operand, since a packed instruction
 * faults on memory that is not aligned. As for scalars, `to` is never one of the operands.
 */
import type * as graph from "../../../../languages/generated/PhiFree.ts";
import * as x86 from "../../../../languages/generated/Selected.ts";
import type { VectorOperation } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { mnemonicOf } from "../../../../languages/x86/packed.ts";
import { fitnessAsSecond } from "./arithmetic.ts";
import { bitwise, copyOf, filled, orderOf, shuffled } from "./packing.ts";
import type { Selector } from "./selector.ts";
import { constantBytes, topBits } from "./vector-constants.ts";
import { selectExtractLane, selectNarrow, selectSplat, selectWiden } from "./vector-lanes.ts";
import { blend, selectVectorCompare, selectVectorSelect } from "./vector-masks.ts";

export function selectVectorStore(s: Selector, { address, offset, value }: graph.VectorStore): void {
  const from = s.register(value);
  s.emit(x86.Move("v128", s.addresses.memory(address, offset), from));
}

export function selectVector(s: Selector, to: x86.Virtual, node: VectorOperation | graph.VectorLoad): void {
  switch (node.kind) {
    case "Splat":
    case "Steps": {
      const bytes = constantBytes(node, s.usage);
      if (bytes !== null) s.emit(x86.Move("v128", to, s.reals.vector(bytes)));
      else if (node.kind === "Splat") selectSplat(s, to, node);
      break;
    }
    case "ExtractLane":
      selectExtractLane(s, to, node);
      break;
    case "VectorLoad":
      s.emit(x86.Move("v128", to, s.addresses.memory(node.address, node.offset)));
      break;
    case "VectorBinary":
      selectVectorBinary(s, to, node);
      break;
    case "VectorUnary":
      selectVectorUnary(s, to, node);
      break;
    case "VectorShift":
      s.copy(to, node.value);
      // More units can add than shift.
      if (node.operator === "shl" && node.count === 1) s.emit(x86.Packed("add", node.type, to, to));
      else s.emit(x86.PackedShift(node.operator, node.type, to, node.count));
      break;
    case "VectorCompare":
      selectVectorCompare(s, to, node);
      break;
    case "VectorSelect":
      selectVectorSelect(s, to, node);
      break;
    case "SignBits":
      s.emit(x86.SignMask(to, s.register(node.value)));
      break;
    case "Widen":
      selectWiden(s, to, node);
      break;
    case "Narrow":
      selectNarrow(s, to, node);
      break;
    case "ToSingles":
      s.emit(x86.PackedConvert("cvtdq2ps", to, s.register(node.value)));
      break;
    case "Reinterpret":
      s.copy(to, node.value);
      break;
    default:
      node satisfies never;
  }
}

const preferences = { smin: "lt", smax: "gt", umin: "ult", umax: "ugt" } as const;

function selectVectorBinary(s: Selector, to: x86.Virtual, operation: graph.VectorBinary): void {
  const { type } = operation;
  const operator = operation.operator === "fdiv" ? "div" : operation.operator;
  const commutes = operator !== "sub" && operator !== "div";
  const fitness = (operand: RegisterId): number => fitnessAsSecond(s, operand, operation.to);
  const swap = commutes && fitness(operation.left) > fitness(operation.right);
  const [left, right] = swap ? [operation.right, operation.left] : [operation.left, operation.right];
  const lanes = operator === "and" || operator === "or" || operator === "xor" ? "i64x2" : type;
  if (mnemonicOf(operator, lanes) !== undefined) {
    s.copy(to, left);
    s.emit(x86.Packed(operator, lanes, to, right === left ? to : s.place(right)));
  } else if (operator === "smin" || operator === "smax" || operator === "umin" || operator === "umax") {
    selectVectorCompare(s, to, { relation: preferences[operator], type, left, right });
    blend(s, to, left, right);
  } else multiplyLongs(s, to, left, right);
}

/** An i32x4's even lanes and its odd ones are multiplied apart, and the products' low halves gathered. */
function multiplyLongs(s: Selector, to: x86.Virtual, left: RegisterId, right: RegisterId): void {
  const oddLanes = (value: RegisterId): x86.Virtual => shuffled(s, s.register(value), orderOf(1, 1, 3, 3));
  const isSplat = (value: RegisterId): boolean => s.usage.definition[value]?.kind === "Splat";
  const [first, second] = isSplat(left) ? [right, left] : [left, right];
  const odd = oddLanes(first);
  s.emit(x86.Packed("mulLow", "i64x2", odd, isSplat(second) ? s.place(second) : oddLanes(second)));
  const even = copyOf(s, first);
  s.emit(x86.Packed("mulLow", "i64x2", even, s.place(second)));
  s.emit(x86.Shuffle(to, even, orderOf(0, 2, 0, 0)));
  s.emit(x86.Packed("unpackLow", "i32x4", to, shuffled(s, odd, orderOf(0, 2, 0, 0))));
}

function selectVectorUnary(s: Selector, to: x86.Virtual, { operator, type, value }: graph.VectorUnary): void {
  if (operator === "sqrt") s.emit(x86.PackedConvert(type === "f32x4" ? "sqrtps" : "sqrtpd", to, s.register(value)));
  else {
    s.copy(to, value);
    if (operator === "neg") bitwise(s, "xor", to, filled(s, type, topBits(type)));
    else bitwise(s, "and", to, filled(s, type, topBits(type) - 1n));
  }
}
