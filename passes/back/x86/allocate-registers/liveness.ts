/** Extends live ranges across blocks, one range at a time, by walking back from its uses to its definitions. */

import type * as x86 from "../../../../languages/generated/Conventional.ts";
import { table } from "../../../../languages/graph/tables.ts";
import { successorsOf } from "../../../../languages/x86/control.ts";
import { appendSegment, type LiveRange } from "./live-range.ts";
import type { Survey } from "./survey.ts";

/** A range that is live in more blocks gets a safe guess, so that the work stays linear in a huge routine. */
const maxBlocksWalked = 300;

export function extendAcrossBlocks(blocks: readonly x86.Block[], survey: Survey): void {
  const walker = blocks.length > 1 ? new Walker(blocks, survey) : null;
  const { callsBefore, callFrequencies } = survey;
  for (const range of survey.ranges) {
    walker?.extend(range);
    const { segments } = range;
    for (let index = 0; index < segments.length; index += 2) {
      const first = callsBefore[segments[index] >> 1];
      const last = callsBefore[segments[index + 1] >> 1];
      range.callWeight += callFrequencies[last] - callFrequencies[first];
    }
  }
}

/** A definition is at an odd position, so a segment from an even one takes its value from before its block. */
const isLiveIn = (start: number): boolean => (start & 1) === 0;

/** No two segments overlap, so sorting their bounds keeps them in pairs. */
function inOrder(unsorted: number[]): number[] {
  const bounds = unsorted.length > 32 ? new Int32Array(unsorted).sort() : sortedByInsertion(unsorted);
  const segments: number[] = [];
  for (let index = 0; index < bounds.length; index += 2) appendSegment(segments, bounds[index], bounds[index + 1]);
  return segments;
}

/** Much the fastest for the few bounds that most ranges have. */
function sortedByInsertion(numbers: number[]): number[] {
  for (let next = 1; next < numbers.length; next++) {
    const number = numbers[next];
    let place = next;
    for (; place > 0 && numbers[place - 1] > number; place--) numbers[place] = numbers[place - 1];
    numbers[place] = number;
  }
  return numbers;
}

class Walker {
  private readonly survey: Survey;
  private readonly predecessors: number[][];
  /** For each block, the last block that jumps back to it, or itself. */
  private readonly lastLatch: number[];
  // The next three describe the current range, whose marks are `walk`. Older marks are stale.
  private readonly mentions: number[];
  private readonly lastMention: number[];
  private readonly isLiveOut: number[];
  private walk = 0;
  private loops: { readonly starts: number[]; readonly ends: number[] } | null = null;

  constructor(blocks: readonly x86.Block[], survey: Survey) {
    this.survey = survey;
    this.predecessors = blocks.map(() => []);
    this.lastLatch = [...blocks.keys()];
    this.mentions = table(blocks.length, 0);
    this.lastMention = table(blocks.length, 0);
    this.isLiveOut = table(blocks.length, 0);
    for (let block = 0; block < blocks.length; block++) {
      for (const next of successorsOf(blocks[block].end, block)) {
        this.predecessors[next].push(block);
        this.lastLatch[next] = Math.max(this.lastLatch[next], block);
      }
    }
  }

  extend(range: LiveRange): void {
    const { segments } = range;
    if (segments.length === 2 && !isLiveIn(segments[0])) return;
    const { blockOf, blockStarts } = this.survey;
    const { start, end } = range;
    const walk = ++this.walk;
    const liveIn: number[] = [];
    for (let index = 0; index < segments.length; index += 2) {
      const block = blockOf[segments[index] >> 1];
      this.mentions[block] = walk;
      this.lastMention[block] = segments[index + 1];
      if (isLiveIn(segments[index])) liveIn.push(block);
    }
    let budget = maxBlocksWalked + segments.length;
    for (let block = liveIn.pop(); block !== undefined; block = liveIn.pop()) {
      if (budget-- === 0) {
        range.segments = this.widenedToLoops(start, end);
        return;
      }
      for (const before of this.predecessors[block]) {
        if (this.isLiveOut[before] === walk) continue;
        this.isLiveOut[before] = walk;
        const passesThrough = this.mentions[before] !== walk;
        segments.push(passesThrough ? blockStarts[before] : this.lastMention[before], blockStarts[before + 1]);
        if (passesThrough) liveIn.push(before);
      }
    }
    range.segments = inOrder(segments);
  }

  /** A value can be live outside the segment that mentions it only on a way round a loop that overlaps that segment. */
  private widenedToLoops(start: number, end: number): number[] {
    const { blockOf } = this.survey;
    this.loops ??= this.outermostLoops();
    return [this.loops.starts[blockOf[start >> 1]], this.loops.ends[blockOf[(end - 1) >> 1]]];
  }

  /** For each block, the bounds of the run of blocks around it that backward jumps tie together. */
  private outermostLoops(): { starts: number[]; ends: number[] } {
    const { blockStarts } = this.survey;
    const starts: number[] = [];
    const ends: number[] = [];
    while (starts.length < this.lastLatch.length) {
      const first = starts.length;
      let last = first;
      for (let block = first; block <= last; block++) last = Math.max(last, this.lastLatch[block]);
      for (let block = first; block <= last; block++) {
        starts.push(blockStarts[first]);
        ends.push(blockStarts[last + 1]);
      }
    }
    return { starts, ends };
  }
}
