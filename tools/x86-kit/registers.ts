/** What a register allocator must know of a routine in `Conventional`. */
import type * as x86 from "../../languages/generated/Conventional.ts";
import { successorsOf } from "../../languages/x86/control.ts";
import { type Access, isRegister, visitRegisters } from "../../languages/x86/operands.ts";
import * as abi from "../../languages/x86/registers.ts";
import { scratch } from "../../passes/back/x86/allocate-registers/assign.ts";
import { solveBackward } from "../../passes/graph/analysis/dataflow.ts";
import { flowAlong } from "../../passes/graph/analysis/flow.ts";

/** One numbering for all registers: a physical one's is its own number, and the virtual ones follow. */
export type Key = number;

export const keyOf = ({ kind, number }: x86.Register): Key =>
  kind === "Physical" ? number : abi.physical.length + number;

type Step = x86.Instruction | x86.Ending;

function registersOf(node: Step, except?: Access): x86.Register[] {
  const found: x86.Register[] = [];
  visitRegisters(node, { visit: (register, access) => access !== except && found.push(register) });
  return found;
}

/** With those that it does not name, as a division does not name rax and rdx. */
export const readsOf = (node: Step): Key[] => registersOf(node, "write").map(keyOf);

/** Likewise, but without those that a call spoils. */
export const writesOf = (node: Step): Key[] => registersOf(node, "read").map(keyOf);

/** Whether it only moves one register to another. */
export const isCopy = (node: Step): boolean => node.kind === "Move" && isRegister(node.to) && isRegister(node.from);

export function virtualsOf({ blocks }: x86.Routine): Map<Key, x86.Virtual> {
  const registers = blocks.flatMap(({ body, end }) => [...body, end]).flatMap((node) => registersOf(node));
  return new Map(registers.filter((each) => each.kind === "Virtual").map((virtual) => [keyOf(virtual), virtual]));
}

/** By block, the registers that are live at its end. */
export function liveOutOf({ blocks }: x86.Routine): Set<Key>[] {
  const nothing: ReadonlySet<Key> = new Set();
  const { atEnd } = solveBackward(flowAlong(blocks.map(({ end }, block) => successorsOf(end, block))), {
    exit: nothing,
    bottom: nothing,
    join: (one, other) => new Set([...one, ...other]),
    // The sets only grow.
    equal: (one, other) => one.size === other.size,
    transfer(block, liveOut) {
      const live = new Set(liveOut);
      for (const node of [...blocks[block].body, blocks[block].end].reverse()) {
        for (const key of writesOf(node)) live.delete(key);
        for (const key of readsOf(node)) live.add(key);
      }
      return live;
    },
  });
  return atEnd.map((live) => new Set(live));
}

const keysOf = (set: number): Key[] => abi.membersOf(set).map(keyOf);

/** The registers that a call may leave with any value. */
export const callerSaved: readonly Key[] = keysOf(abi.callerSaved);

const reserved = [abi.rsp, scratch.integer, scratch.real].map(keyOf);
const allocatable = [...callerSaved, ...keysOf(abi.calleeSaved)].filter((key) => !reserved.includes(key));

/** The physical registers that can hold it. The callee-saved come last, since each costs a push and a pop. */
export const choicesFor = ({ type }: x86.Virtual): Key[] =>
  allocatable.filter((key) => abi.isXmm(key) === abi.isSse(type));
