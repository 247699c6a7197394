import { alignUp } from "../../../../languages/facts/numbers.ts";
import type * as allocated from "../../../../languages/generated/Allocated.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";
import { isCall, visitRegisters } from "../../../../languages/x86/operands.ts";
import { bit, calleeSaved, extentOf, membersOf, rbp, rsp } from "../../../../languages/x86/registers.ts";
import { isOutsideFrame } from "./addresses.ts";

/** A routine may declare 1 GiB, and inlining adds to that. Offsets must still fit 32 bits. */
const maxFrameBytes = 1.25 * 2 ** 30;

/** From rsp upwards: outgoing arguments, slots, saved registers, the return address, incoming arguments. */
export interface Frame {
  readonly saved: readonly allocated.Physical[];
  /** The bytes below the saved registers. */
  readonly size: Quantity;
  readonly slotOffsets: readonly Quantity[];
  readonly argumentsOffset: Quantity;
  /** For each block, whether it needs the frame. */
  readonly isNeededBy: readonly boolean[];
  /** Then rbp is the first to be saved, and the whole routine has the frame. */
  readonly isForDebugger: boolean;
}

class Needs {
  /** The registers that the current block mentions, and those that any block does. */
  inBlock = 0;
  inRoutine = 0;

  visit({ number }: allocated.Physical): void {
    this.inBlock |= bit(number);
    this.inRoutine |= bit(number);
  }
}

export function planFrame({ name, slots, blocks, span }: allocated.Routine, isForDebugger: boolean = false): Frame {
  const needs = new Needs();
  const isNeededBy: boolean[] = [];
  let size = 0;
  let makesCalls = false;
  for (const { body, end } of blocks) {
    let calls = false;
    let addresses = false;
    needs.inBlock = 0;
    for (const instruction of body) {
      visitRegisters(instruction, needs);
      if (isCall(instruction)) calls = makesCalls = true;
      if (instruction.kind === "Call") size = Math.max(size, instruction.stackBytes);
      addresses ||= !isOutsideFrame(instruction);
    }
    visitRegisters(end, needs);
    isNeededBy.push(isForDebugger || calls || addresses || (needs.inBlock & (calleeSaved | bit(rsp.number))) !== 0);
  }

  // The small slots go nearest to rsp, where an offset takes one byte.
  const shapes = slots.map((slot, number) => ({ number, ...extentOf(slot) }));
  const slotOffsets = slots.map(() => 0);
  for (const shape of shapes.sort((first, second) => first.size - second.size)) {
    slotOffsets[shape.number] = alignUp(size, shape.align);
    size = slotOffsets[shape.number] + shape.size;
  }
  if (size > maxFrameBytes) refuse("too-large", `the local variables of ${name} take more than 1.25 GiB`, span);

  const used = needs.inRoutine & calleeSaved;
  const saved = isForDebugger ? [rbp, ...membersOf(used & ~bit(rbp.number))] : membersOf(used);
  const above = 8 * saved.length + 8;
  if (makesCalls || size > 0) size = alignUp(size + above, 16) - above;
  return { saved, size, slotOffsets, argumentsOffset: size + above, isNeededBy, isForDebugger };
}
