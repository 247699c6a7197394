/** Gives each range a register that is free all along it, the busiest ranges first. The rest get spill slots. */
import { Spill, VectorSpill } from "../../../../languages/generated/Allocated.ts";
import { bit, calleeSaved, callerSaved, r11, rsp, setOf, xmm } from "../../../../languages/x86/registers.ts";
import { highestFirst } from "./buckets.ts";
import { entryFrequency, type LiveRange, unassigned } from "./live-range.ts";
import type { Occupancy } from "./occupancy.ts";

/** No range gets these, so there is always a register to bring a spilled value through. */
export const scratch = { integer: r11, real: xmm[15] } as const;

const reals = setOf(xmm) & ~bit(scratch.real.number);
const integers = ~setOf([...xmm, rsp, scratch.integer]);

/** A push and a pop, or a store and a load. */
const savingCost = 2;
/** Added to every length, so that a short range that seldom runs does not outrank one in a loop. */
const lengthBias = 24;

const lowestOf = (registers: number): number => 31 - Math.clz32(registers & -registers);

/** Weight for each position that the range takes up, on a logarithmic scale. */
function priorityOf({ segments, weight }: LiveRange): number {
  let length = lengthBias;
  for (let index = 0; index < segments.length; index += 2) length += segments[index + 1] - segments[index];
  return Math.floor(4 * Math.log2(1 + (1024 * weight) / length));
}

export function assignRegisters(ranges: readonly LiveRange[], occupancy: Occupancy): void {
  let used = 0;
  for (const range of highestFirst(ranges, priorityOf)) {
    const { segments } = range;
    let free = range.type === "i64" ? integers : reals;
    for (let index = 0; index < segments.length && free !== 0; index += 2) {
      free &= ~occupancy.taken(segments[index], segments[index + 1]);
    }
    const candidates = cheapest(range, free, used & calleeSaved);
    if (candidates === 0) continue;
    range.register = lowestOf(preferred(range, candidates));
    used |= bit(range.register);
    for (let index = 0; index < segments.length; index += 2) {
      occupancy.take(bit(range.register), segments[index], segments[index + 1]);
    }
  }
}

/** The free registers that cost least; none if spilling does. A callee-saved one is paid for only once. */
function cheapest({ weight, callWeight }: LiveRange, free: number, paidFor: number): number {
  const spoiled = free & callerSaved;
  if (callWeight === 0) return free & (callerSaved | paidFor) || free;
  if (free & paidFor) return free & paidFor;
  const preserved = free & calleeSaved;
  if (preserved !== 0 && (callWeight >= entryFrequency || spoiled === 0)) return preserved;
  return savingCost * callWeight < weight ? spoiled : 0;
}

/** The candidates that would save a copy, or else those that leave the callee-saved registers to others. */
function preferred({ hints, partners }: LiveRange, candidates: number): number {
  if (candidates & hints) return candidates & hints;
  if (partners === null) return candidates & callerSaved || candidates;
  let wanted = 0;
  for (const partner of partners) {
    if (partner.register === unassigned) wanted |= partner.hints;
    else if (candidates & bit(partner.register)) return bit(partner.register);
  }
  return candidates & wanted || candidates & callerSaved || candidates;
}

export const isSavedAtCalls = ({ register, callWeight }: LiveRange): boolean =>
  register !== unassigned && callWeight > 0 && (bit(register) & callerSaved) !== 0;

/** Numbers the slots from `first`. A slot is used again once the range that had it is over. */
export function assignSlots(ranges: readonly LiveRange[], first: number): (Spill | VectorSpill)[] {
  const needy = ranges.filter((range) => range.register === unassigned || isSavedAtCalls(range));
  const byEnd = needy.toSorted((one, other) => one.end - other.end);
  const spills: (Spill | VectorSpill)[] = [];
  const [freeNarrow, freeWide]: number[][] = [[], []];
  const freeFor = ({ type }: LiveRange): number[] => (type === "v128" ? freeWide : freeNarrow);
  let ended = 0;
  for (const range of needy.sort((one, other) => one.start - other.start)) {
    for (; byEnd[ended].end <= range.start; ended++) freeFor(byEnd[ended]).push(byEnd[ended].slot);
    const spill = range.type === "v128" ? VectorSpill : Spill;
    range.slot = freeFor(range).pop() ?? first + spills.push(spill(range.name, 0)) - 1;
    // A slot that several variables share is named after none.
    if (spills[range.slot - first].name !== range.name) spills[range.slot - first] = spill("", 0);
  }
  return spills;
}
