import type * as x86 from "../../../../languages/generated/Conventional.ts";
import { table } from "../../../../languages/graph/tables.ts";
import type { BlockId } from "../../../../languages/kit/ids.ts";
import { coldBlocksOf } from "../../../../languages/x86/control.ts";
import {
  type Access,
  isCall,
  isRegister,
  type RegisterVisitor,
  visitRegisters,
} from "../../../../languages/x86/operands.ts";
import { bit } from "../../../../languages/x86/registers.ts";
import { entryFrequency, LiveRange } from "./live-range.ts";
import { Occupancy } from "./occupancy.ts";

export interface Copy {
  readonly to: LiveRange;
  readonly from: LiveRange;
  readonly frequency: number;
}

/** A guess at how often a block runs: eight times more for each loop around it. */
const frequencyOf = ({ depth }: x86.Block): number => entryFrequency << (3 * Math.min(depth, 6));

/** One reading of a routine: where each register is live within blocks, and where the copies and calls are. */
export class Survey implements RegisterVisitor {
  readonly ranges: LiveRange[] = [];
  readonly rangeOfVirtual: (LiveRange | undefined)[] = [];
  readonly copies: Copy[] = [];
  /** At first, just the registers that instructions name. Those are never live from one block into another. */
  readonly occupancy: Occupancy;
  /** Each block's first position, then the end of the last. */
  readonly blockStarts: number[] = [0];
  /** For each instruction, its block and how many calls come before it. */
  readonly blockOf: number[];
  readonly callsBefore: number[];
  /** For each n, how often the first n calls run. */
  readonly callFrequencies: number[] = [0];

  /** For each physical register, the position until which its current value is known to be live. */
  private readonly liveUntil: number[] = table(32, 0);
  private position = 0;
  private blockStart = 0;
  private frequency = 1;

  constructor(blocks: readonly x86.Block[]) {
    let instructions = 0;
    for (const { body } of blocks) {
      instructions += body.length + 1;
      this.blockStarts.push(2 * instructions);
    }
    this.occupancy = new Occupancy(2 * instructions);
    this.blockOf = table(instructions, 0);
    this.callsBefore = table(instructions + 1, 0);
    const isCold = coldBlocksOf(blocks);
    for (let number = 0; number < blocks.length; number++) {
      this.blockStart = this.position;
      this.frequency = isCold[number] ? 1 : frequencyOf(blocks[number]);
      for (const instruction of blocks[number].body) this.read(instruction, number);
      this.read(blocks[number].end, number);
    }
  }

  visit(register: x86.Register, access: Access): void {
    const end = this.position + (access === "read" ? 1 : 2);
    if (register.kind === "Physical") {
      const start = access === "write" ? end - 1 : Math.max(this.liveUntil[register.number], this.blockStart);
      this.occupancy.take(bit(register.number), start, end);
      this.liveUntil[register.number] = end;
      return;
    }
    const range = this.rangeOf(register, access === "write" ? end - 1 : this.blockStart, end);
    const { segments } = range;
    const last = segments.length - 1;
    range.weight += access === "modify" ? 2 * this.frequency : this.frequency;
    if (segments[last] >= end) return;
    if (access === "write") segments.push(end - 1, end);
    else if (segments[last] <= this.blockStart) segments.push(this.blockStart, end);
    else segments[last] = end;
  }

  /** A register's range; if this is its first mention, a new one with the given segment. */
  private rangeOf({ number, type, name }: x86.Virtual, start: number = 0, end: number = 0): LiveRange {
    while (this.rangeOfVirtual.length <= number) this.rangeOfVirtual.push(undefined);
    let range = this.rangeOfVirtual[number];
    if (range === undefined) {
      range = new LiveRange(type, name, [start, end]);
      this.rangeOfVirtual[number] = range;
      this.ranges.push(range);
    }
    return range;
  }

  private read(node: x86.Instruction | x86.Ending, block: BlockId): void {
    visitRegisters(node, this);
    if (node.kind === "Move" && isRegister(node.to) && isRegister(node.from)) this.noteCopy(node.to, node.from);
    const { callFrequencies } = this;
    if (isCall(node)) callFrequencies.push(callFrequencies[callFrequencies.length - 1] + this.frequency);
    this.blockOf[this.position >> 1] = block;
    this.position += 2;
    this.callsBefore[this.position >> 1] = callFrequencies.length - 1;
  }

  private noteCopy(to: x86.Register, from: x86.Register): void {
    if (to.kind === "Virtual" && from.kind === "Virtual") {
      this.copies.push({ to: this.rangeOf(to), from: this.rangeOf(from), frequency: this.frequency });
    } else if (to.kind === "Virtual") this.rangeOf(to).hints |= bit(from.number);
    else if (from.kind === "Virtual") this.rangeOf(from).hints |= bit(to.number);
  }
}
