/** Finds where blocks start. That depends on which jumps are short, which depends on where blocks start. */

import { alignUp } from "../../../../languages/facts/numbers.ts";
import type { Block } from "../../../../languages/generated/Ordered.ts";
import { table } from "../../../../languages/graph/tables.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";
import { fitsByte } from "./assembler.ts";

const fetchAlignment = 16;
const cacheLine = 64;
export const shortJumpBytes = 2;
/** A jump that grows can make others grow. Past this many rounds all do, which keeps the work linear. */
const maxRounds = 12;

export interface Layout {
  /** What the routine's address must be a multiple of, for its loops to be aligned. */
  readonly align: Quantity;
  /** Each block's offset, after any padding, and then the routine's size. */
  readonly starts: number[];
  /** The bytes of each block's closing jump; 0 if it has none. */
  readonly jumpBytes: number[];
}

/** For the head of each loop that holds no other, its bytes if its jumps are short; 0 for other blocks. */
function innermostLoopSizes(blocks: readonly Block[], bodyStarts: readonly number[]): number[] {
  const sizes = bodyStarts.map(() => 0);
  let head = -1;
  for (let number = 0; number < blocks.length; number++) {
    const { depth, end } = blocks[number];
    if ((end.kind !== "Jump" && end.kind !== "JumpIf") || depth === 0) continue;
    if (end.target > number || end.target < head) continue;
    head = end.target;
    sizes[head] = bodyStarts[number + 1] - bodyStarts[head] + shortJumpBytes * (number + 1 - head);
  }
  return sizes;
}

/** A loop that fits one cache line is kept within one. */
function loopStart(offset: Quantity, size: Quantity): number {
  if (size > cacheLine) return alignUp(offset, fetchAlignment);
  return (offset % cacheLine) + size > cacheLine ? alignUp(offset, cacheLine) : offset;
}

/** `bodyStarts` are the blocks' offsets if there were no jumps or padding, and then the end of the last. */
export function relax(blocks: readonly Block[], bodyStarts: readonly number[]): Layout {
  const loopSizes = innermostLoopSizes(blocks, bodyStarts);
  const starts = table(blocks.length + 1, 0);
  const jumpBytes = table(blocks.length, 0);
  for (let number = 0; number < blocks.length; number++) {
    const { kind } = blocks[number].end;
    if (kind === "Jump" || kind === "JumpIf") jumpBytes[number] = shortJumpBytes;
  }
  const endOf = (number: number): number =>
    starts[number] + bodyStarts[number + 1] - bodyStarts[number] + jumpBytes[number];

  for (let round = 0, grew = true; grew; round++) {
    for (let number = 1; number <= blocks.length; number++) {
      const end = endOf(number - 1);
      starts[number] = loopSizes[number] > 0 ? loopStart(end, loopSizes[number]) : end;
    }
    grew = false;
    for (let number = 0; number < blocks.length; number++) {
      const { end } = blocks[number];
      if (jumpBytes[number] !== shortJumpBytes || (end.kind !== "Jump" && end.kind !== "JumpIf")) continue;
      if (round < maxRounds && fitsByte(starts[end.target] - endOf(number))) continue;
      jumpBytes[number] = end.kind === "Jump" ? 5 : 6;
      grew = true;
    }
  }
  return { align: loopSizes.some((size) => size > 0) ? cacheLine : fetchAlignment, starts, jumpBytes };
}
