/**
 * Code is measured in positions: the nth instruction of a routine, counting endings, reads at 2n and writes at 2n + 1.
 * So a result can take the register of an operand that dies.
 */
import type { MachineType } from "../../../../languages/generated/Conventional.ts";
import { isReal } from "../../../../languages/x86/registers.ts";

export const unassigned = -1;

/** The frequency of code that runs once for each call of its routine. Whole numbers keep the weights unboxed. */
export const entryFrequency = 16;

/** Where a value is live, what it would cost to keep it out of a register, and where it ends up. */
export class LiveRange {
  /** What must be kept of it: an integer register, the low half of an SSE register, or all of one. */
  type: "i64" | "f64" | "v128";
  readonly name: string;
  /** Pairs of positions, in order: the first that a segment covers, and the first that it does not. */
  segments: number[];
  /** How often the value is read or written. */
  weight = 0;
  /** How often it is live across a call. */
  callWeight = 0;
  /** The physical registers that it is copied to or from. */
  hints = 0;
  /** Ranges that it is copied to or from but could not be merged with. */
  partners: LiveRange[] | null = null;
  /** The range that this one was merged into. */
  mergedInto: LiveRange | null = null;

  register = unassigned;
  /** Its home if it has no register; else where it waits during calls that spoil its register. */
  slot = unassigned;

  constructor(type: MachineType, name: string, segments: number[]) {
    this.type = type === "v128" ? type : isReal(type) ? "f64" : "i64";
    this.name = name;
    this.segments = segments;
  }

  get start(): number {
    return this.segments[0];
  }

  get end(): number {
    return this.segments[this.segments.length - 1];
  }

  /** The range that stands for all those merged with this one. */
  leader(): LiveRange {
    let leader: LiveRange = this;
    while (leader.mergedInto !== null) leader = leader.mergedInto;
    if (leader !== this) this.mergedInto = leader;
    return leader;
  }
}

/** Adds a segment that starts no earlier than the last one ends. */
export function appendSegment(segments: number[], start: number, end: number): void {
  if (segments.length > 0 && segments[segments.length - 1] === start) segments[segments.length - 1] = end;
  else segments.push(start, end);
}

/** The segments of both lists, or null if any two overlap. */
export function disjointUnion(first: readonly number[], second: readonly number[]): number[] | null {
  const union: number[] = [];
  let inFirst = 0;
  let inSecond = 0;
  while (inFirst < first.length || inSecond < second.length) {
    const takeFirst = inSecond === second.length || (inFirst < first.length && first[inFirst] < second[inSecond]);
    const start = takeFirst ? first[inFirst++] : second[inSecond++];
    const end = takeFirst ? first[inFirst++] : second[inSecond++];
    if (union.length > 0 && start < union[union.length - 1]) return null;
    appendSegment(union, start, end);
  }
  return union;
}
