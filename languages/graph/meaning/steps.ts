/** The instructions that stay within a frame, each as a closure over the frame's positions. */

import type * as graph from "../../generated/AnyGraph.ts";
import type { RegisterId } from "../../kit/ids.ts";
import type { Core } from "../../machine/core.ts";
import { toWord, type Word } from "../../machine/word.ts";
import { fromLiteral, numberOf } from "../../reals/literals.ts";
import { forEachOperand } from "../operands.ts";
import { asScalar, isVectorInstruction, type VectorInstruction } from "../vectors.ts";
import { extendedConversion, extendedCost } from "./extended.ts";
import { binaryOf, conversionOf, relationOf, unaryOf } from "./operations.ts";
import { type Frame, realOfBits } from "./values.ts";
import { vectorOperationOf } from "./vectors.ts";

export type Step = (frame: Frame) => void;

export type Plain = Exclude<graph.Instruction, { kind: "Call" | "CallIndirect" | "Phi" }>;

/** Where a frame holds the address of its slots, and of its thread's block. */
export const slotsAt = 0;
export const threadAt = 1;

export interface Surroundings {
  readonly machine: Core<graph.Routine>;
  readonly slotOffsets: readonly number[];
  readonly registerTypes: readonly graph.RegisterType[];
  /** A register's position in the frame. */
  at(register: RegisterId): number;
}

export function constantOf(
  constant: graph.Int | graph.Real | graph.SymbolAddress,
  { symbols }: Surroundings["machine"],
): Word {
  if (constant.kind === "SymbolAddress") return symbols.addressOf(constant.name);
  if (constant.kind === "Int") return toWord(BigInt(constant.value));
  return constant.type === "f80" ? fromLiteral(constant.value) : numberOf(constant.value);
}

const sizes: Record<graph.CellType, number> = { i8: 1, u8: 1, i16: 2, u16: 2, i32: 4, i64: 8, f32: 4, f64: 8, f80: 10 };

export function stepOf(instruction: Plain, surroundings: Surroundings): Step {
  if (isVectorInstruction(instruction)) return vectorStep(instruction, surroundings);
  const step = plainStep(instruction, surroundings);
  const computes = instruction.kind === "Binary" || instruction.kind === "Unary" || instruction.kind === "Convert";
  if (!computes || !hasExtended(instruction, surroundings)) return step;
  return (frame) => {
    surroundings.machine.monitor.spend(extendedCost);
    step(frame);
  };
}

const hasExtended = (node: graph.Binary | graph.Unary | graph.Convert, { registerTypes }: Surroundings): boolean =>
  node.type === "f80" || (node.kind === "Convert" && registerTypes[node.value] === "f80");

function vectorStep(instruction: VectorInstruction, { machine, registerTypes, at }: Surroundings): Step {
  const { memory, monitor } = machine;
  const operands: RegisterId[] = [];
  forEachOperand(instruction, (operand) => operands.push(operand));
  const [first = 0, second = 0, third = 0] = operands.map(at);
  if (instruction.kind === "VectorLoad" || instruction.kind === "VectorStore") {
    const { offset, span } = instruction;
    const to = instruction.kind === "VectorLoad" ? at(instruction.to) : null;
    return (frame) => {
      monitor.span = span;
      const address = Number(frame[first]) + offset;
      if (to === null) memory.storeVector(address, BigInt(frame[second]));
      else frame[to] = memory.loadVector(address);
    };
  }
  const to = at(instruction.to);
  const compute =
    vectorOperationOf(instruction, registerTypes[operands[0]]) ??
    monitor.violate("makes-sense", `a ${instruction.kind} is given the wrong lanes`);
  return (frame) => {
    frame[to] = compute(frame[first], frame[second], frame[third]);
  };
}

function plainStep(instruction: Exclude<Plain, VectorInstruction>, surroundings: Surroundings): Step {
  const { machine, slotOffsets, at } = surroundings;
  const { memory, monitor } = machine;
  if (instruction.kind === "Store") {
    const { cell, offset, span } = instruction;
    const [address, from, size, isReal] = [
      at(instruction.address),
      at(instruction.value),
      sizes[cell],
      cell[0] === "f",
    ];
    return (frame) => {
      const value = frame[from];
      monitor.span = span;
      if (cell === "f80") memory.storeExtended(Number(frame[address]) + offset, BigInt(value));
      else if (isReal && typeof value === "number") memory.storeReal(Number(frame[address]) + offset, size, value);
      else memory.store(Number(frame[address]) + offset, size, value);
    };
  }
  const to = at(instruction.to);
  switch (instruction.kind) {
    case "Int":
    case "Real":
    case "SymbolAddress": {
      const value = constantOf(instruction, machine);
      return (frame) => {
        frame[to] = value;
      };
    }
    case "SlotAddress": {
      const offset = slotOffsets[instruction.slot];
      return (frame) => {
        frame[to] = Number(frame[slotsAt]) + offset;
      };
    }
    case "ThreadAddress":
    case "Copy": {
      const from = instruction.kind === "Copy" ? at(instruction.from) : threadAt;
      return (frame) => {
        frame[to] = frame[from];
      };
    }
    case "Binary": {
      const { operator, type, span } = instruction;
      const [left, right] = [at(instruction.left), at(instruction.right)];
      const operate = binaryOf(operator, type) ?? monitor.violate("makes-sense", `there is no ${operator} of ${type}`);
      return (frame) => {
        monitor.span = span;
        frame[to] = operate(frame[left], frame[right]);
      };
    }
    case "Unary":
    case "Convert": {
      const [value, type] = [at(instruction.value), instruction.type];
      const operate =
        instruction.kind === "Unary"
          ? unaryOf(instruction.operator, type)
          : hasExtended(instruction, surroundings)
            ? extendedConversion(instruction, asScalar(surroundings.registerTypes[instruction.value]))
            : conversionOf(instruction.conversion);
      return (frame) => {
        frame[to] = operate(frame[value], type);
      };
    }
    case "Compare": {
      const [left, right] = [at(instruction.left), at(instruction.right)];
      const holds = relationOf(instruction.relation, instruction.type);
      return (frame) => {
        frame[to] = holds(frame[left], frame[right]) ? 1 : 0;
      };
    }
    case "Select": {
      const [left, right, whenTrue, whenFalse] = [
        instruction.left,
        instruction.right,
        instruction.whenTrue,
        instruction.whenFalse,
      ].map(at);
      const holds = relationOf(instruction.relation, instruction.type);
      return (frame) => {
        frame[to] = frame[holds(frame[left], frame[right]) ? whenTrue : whenFalse];
      };
    }
    case "Load": {
      const { cell, offset, span } = instruction;
      const [address, size, signed] = [at(instruction.address), sizes[cell], cell[0] !== "u"];
      if (cell === "f32" || cell === "f64") {
        return (frame) => {
          monitor.span = span;
          const where = Number(frame[address]) + offset;
          const value = memory.loadReal(where, size);
          frame[to] = Number.isNaN(value) ? realOfBits(memory.load(where, size, true), cell) : value;
        };
      }
      return (frame) => {
        monitor.span = span;
        const where = Number(frame[address]) + offset;
        frame[to] = cell === "f80" ? memory.loadExtended(where) : memory.load(where, size, signed);
      };
    }
  }
}
