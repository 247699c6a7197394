/**
 * Sparse conditional constant propagation, after Wegman and Zadeck: a block is dead and a phi is constant until shown
 * otherwise. Only a constant can turn out to vary, so only the readers of constants are listed, and most instructions
 * are looked at once.
 */

import * as ssa from "../../../languages/generated/Ssa.ts";
import { successorsOf } from "../../../languages/graph/flow.ts";
import { forEachOperand, resultOf } from "../../../languages/graph/operands.ts";
import { appendAt, none, table } from "../../../languages/graph/tables.ts";
import type { VectorInstruction } from "../../../languages/graph/vectors.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { type Constant, foldBinary, foldConversion, foldUnary, relationHolds } from "./arithmetic.ts";

export type Constants = readonly (Constant | undefined)[];

/** What an instruction gives, if its operands are constant. A `Constant` cannot hold an f80, so none is ever folded. */
export function evaluate(instruction: ssa.Instruction, constants: Constants): Constant | undefined {
  switch (instruction.kind) {
    case "Binary": {
      const left = constants[instruction.left];
      const right = constants[instruction.right];
      return left === undefined || right === undefined
        ? undefined
        : foldBinary(instruction.operator, instruction.type, left, right);
    }
    case "Convert": {
      const value = constants[instruction.value];
      return value === undefined || instruction.type === "f80"
        ? undefined
        : foldConversion(instruction.conversion, instruction.type, value);
    }
    case "Int":
      return instruction.value;
    case "Real":
      return instruction.type === "f80" ? undefined : instruction.value;
    case "Unary": {
      const value = constants[instruction.value];
      return value === undefined ? undefined : foldUnary(instruction.operator, instruction.type, value);
    }
    case "Compare": {
      const holds = decide(instruction, constants);
      return holds === undefined ? undefined : Number(holds);
    }
    case "Select": {
      const holds = decide(instruction, constants);
      return holds === undefined ? undefined : constants[holds ? instruction.whenTrue : instruction.whenFalse];
    }
    case "SymbolAddress":
    case "SlotAddress":
    case "ThreadAddress":
    case "Load":
    case "Store":
    case "Call":
    case "CallIndirect":
    case "Phi":
      return undefined;
    default:
      instruction satisfies VectorInstruction;
      return undefined;
  }
}

function decide(test: ssa.Compare | ssa.Select | ssa.Branch, constants: Constants): boolean | undefined {
  const left = constants[test.left];
  const right = constants[test.right];
  return left === undefined || right === undefined ? undefined : relationHolds(test.relation, test.type, left, right);
}

/** The ending as a jump, if constants decide where it goes. */
export function decideEnding(end: ssa.Ending, constants: Constants): ssa.Ending {
  if (end.kind === "Branch") {
    const holds = decide(end, constants);
    return holds === undefined ? end : ssa.Jump(holds ? end.whenTrue : end.whenFalse, end.span);
  }
  if (end.kind !== "Switch" || constants[end.index] === undefined) return end;
  // An index out of range is in code that a range test skips, so any target will do.
  return ssa.Jump(end.targets[Number(constants[end.index])] ?? end.targets[0], end.span);
}

/** Gives each register's constant, and each block's ending once those have decided it. */
export function findConstants({ blocks, registerTypes }: ssa.Routine): { constants: Constants; endings: ssa.Ending[] } {
  const constants = new Array<Constant | undefined>(registerTypes.length).fill(undefined);
  /** 1 for a literal's register, which can never turn out to vary. */
  const certain = table(registerTypes.length, 0);
  /** What to think again about if a register varies: a constant that was made from it, or a block's ending. */
  const readers = new Array<number[] | undefined>(registerTypes.length);
  const deciders = new Array<number[] | undefined>(registerTypes.length);
  const reached = table(blocks.length, 0);
  const endings = blocks.map(({ end }) => end);
  /** Pairs of a source and a target. */
  const edges = [none, 0];
  const varying: number[] = [];

  const vary = (register: RegisterId): void => {
    if (constants[register] === undefined) return;
    constants[register] = undefined;
    varying.push(register);
  };
  const watch = (lists: (number[] | undefined)[], node: ssa.Instruction | ssa.Ending, watcher: number): void =>
    forEachOperand(node, (operand) => {
      if (!certain[operand]) appendAt(lists, operand, watcher);
    });
  const leave = (block: BlockId): void => {
    const { end } = blocks[block];
    const taken = decideEnding(end, constants);
    endings[block] = taken;
    if (taken !== end) watch(deciders, end, block);
    for (const target of successorsOf(taken)) edges.push(block, target);
  };
  const arrive = (source: number, block: BlockId): void => {
    const { body } = blocks[block];
    const isFirst = reached[block]++ === 0;
    let index = 0;
    for (; index < body.length; index++) {
      const phi = body[index];
      if (phi.kind !== "Phi") break;
      if (!isFirst && constants[phi.to] === undefined) continue;
      const input = phi.values[phi.sources.indexOf(source)];
      if (isFirst) constants[phi.to] = constants[input];
      if (constants[phi.to] !== constants[input]) vary(phi.to);
      else if (constants[input] !== undefined && !certain[input]) appendAt(readers, input, phi.to);
    }
    if (!isFirst) return;
    for (; index < body.length; index++) {
      const instruction = body[index];
      const value = evaluate(instruction, constants);
      if (value === undefined) continue;
      const to = resultOf(instruction);
      constants[to] = value;
      if (instruction.kind === "Int") certain[to] = 1;
      else watch(readers, instruction, to);
    }
    leave(block);
  };

  while (edges.length > 0 || varying.length > 0) {
    const register = varying.pop();
    if (register === undefined) {
      const block = edges.pop() ?? 0;
      arrive(edges.pop() ?? none, block);
    } else {
      for (const reader of readers[register] ?? []) vary(reader);
      for (const block of deciders[register] ?? []) if (endings[block] !== blocks[block].end) leave(block);
    }
  }
  return { constants, endings };
}
