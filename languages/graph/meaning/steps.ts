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

export type Machine = Core<graph.Routine>;

/** Steps serve every run of their routine, so they hold nothing of one machine's. */
export type Step = (frame: Frame, machine: Machine) => void;

export type Plain = Exclude<graph.Instruction, { kind: "Call" | "CallIndirect" | "Phi" }>;

/** Where a frame holds the address of its slots, and of its thread's block. */
export const slotsAt = 0;
export const threadAt = 1;

export interface Surroundings {
  readonly slotOffsets: readonly number[];
  readonly registerTypes: readonly graph.RegisterType[];
  /** A register's position in the frame. */
  at(register: RegisterId): number;
}

export function constantOf(constant: graph.Int | graph.Real): Word {
  const { kind, type, value } = constant;
  if (kind === "Int") return typeof value === "number" ? value : toWord(BigInt(value));
  return type === "f80" ? fromLiteral(value) : numberOf(value);
}

export const senseless =
  (why: string) =>
  (_: Frame, { monitor }: Machine): never =>
    monitor.violate("makes-sense", why);

const sizes: Record<graph.CellType, number> = { i8: 1, u8: 1, i16: 2, u16: 2, i32: 4, i64: 8, f32: 4, f64: 8, f80: 10 };

export function stepOf(instruction: Plain, surroundings: Surroundings): Step {
  if (isVectorInstruction(instruction)) return vectorStep(instruction, surroundings);
  const step = plainStep(instruction, surroundings);
  const computes = instruction.kind === "Binary" || instruction.kind === "Unary" || instruction.kind === "Convert";
  if (!computes || !hasExtended(instruction, surroundings)) return step;
  return (frame, machine) => {
    machine.monitor.spend(extendedCost);
    step(frame, machine);
  };
}

const hasExtended = (node: graph.Binary | graph.Unary | graph.Convert, { registerTypes }: Surroundings): boolean =>
  node.type === "f80" || (node.kind === "Convert" && registerTypes[node.value] === "f80");

function vectorStep(instruction: VectorInstruction, { registerTypes, at }: Surroundings): Step {
  const operands: RegisterId[] = [];
  forEachOperand(instruction, (operand) => operands.push(operand));
  const [first = 0, second = 0, third = 0] = operands.map(at);
  if (instruction.kind === "VectorLoad" || instruction.kind === "VectorStore") {
    const { offset, span } = instruction;
    const to = instruction.kind === "VectorLoad" ? at(instruction.to) : null;
    return (frame, { memory, monitor }) => {
      monitor.span = span;
      const address = Number(frame[first]) + offset;
      if (to === null) memory.storeVector(address, BigInt(frame[second]));
      else frame[to] = memory.loadVector(address);
    };
  }
  const to = at(instruction.to);
  const compute = vectorOperationOf(instruction, registerTypes[operands[0]]);
  if (!compute) return senseless(`a ${instruction.kind} is given the wrong lanes`);
  return (frame) => {
    frame[to] = compute(frame[first], frame[second], frame[third]);
  };
}

function plainStep(instruction: Exclude<Plain, VectorInstruction>, surroundings: Surroundings): Step {
  const { slotOffsets, at } = surroundings;
  if (instruction.kind === "Store") {
    const { cell, offset, span } = instruction;
    const address = at(instruction.address);
    const from = at(instruction.value);
    const size = sizes[cell];
    const isReal = cell[0] === "f";
    return (frame, { memory, monitor }) => {
      const value = frame[from];
      monitor.span = span;
      if (size === 10) memory.storeExtended(Number(frame[address]) + offset, BigInt(value));
      else if (isReal && typeof value === "number") memory.storeReal(Number(frame[address]) + offset, size, value);
      else memory.store(Number(frame[address]) + offset, size, value);
    };
  }
  const to = at(instruction.to);
  switch (instruction.kind) {
    case "Int":
    case "Real": {
      const value = constantOf(instruction);
      return (frame) => {
        frame[to] = value;
      };
    }
    case "SymbolAddress": {
      const { name } = instruction;
      return (frame, { symbols }) => {
        frame[to] = symbols.addressOf(name);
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
      const operate = binaryOf(operator, type);
      if (!operate) return senseless(`there is no ${operator} of ${type}`);
      return (frame, { monitor }) => {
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
        return (frame, { memory, monitor }) => {
          monitor.span = span;
          const where = Number(frame[address]) + offset;
          const value = memory.loadReal(where, size);
          frame[to] = Number.isNaN(value) ? realOfBits(memory.load(where, size, true), cell) : value;
        };
      }
      return (frame, { memory, monitor }) => {
        monitor.span = span;
        const where = Number(frame[address]) + offset;
        frame[to] = size === 10 ? memory.loadExtended(where) : memory.load(where, size, signed);
      };
    }
  }
}
