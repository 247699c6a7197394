/** Finds where blocks start. That depends on which jumps are short, which depends on where blocks start. */
import type { Block } from "../../../languages/generated/Ordered.ts";
import { fitsByte } from "./assembler.ts";

export const loopAlignment = 16;
export const shortJumpBytes = 2;
/** A jump that grows can make others grow. Past this many rounds all do, which keeps the work linear. */
const maxRounds = 12;

export interface Layout {
  /** Each block's offset, after any padding, and then the routine's size. */
  readonly starts: Int32Array;
  /** The bytes of each block's closing jump; 0 if it has none. */
  readonly jumpBytes: Uint8Array;
}

/** The targets of backward jumps within loops that hold no other loop. */
function innermostLoopHeads(blocks: readonly Block[]): Uint8Array {
  const isHead = new Uint8Array(blocks.length);
  let lastHead = -1;
  for (let number = 0; number < blocks.length; number++) {
    const { depth, end } = blocks[number];
    if ((end.kind !== "Jump" && end.kind !== "JumpIf") || depth === 0) continue;
    if (end.target > number || end.target <= lastHead) continue;
    lastHead = end.target;
    isHead[lastHead] = 1;
  }
  return isHead;
}

/** `bodyStarts` are the blocks' offsets if there were no jumps or padding, and then the end of the last. */
export function relax(blocks: readonly Block[], bodyStarts: readonly number[]): Layout {
  const isAligned = innermostLoopHeads(blocks);
  const starts = new Int32Array(blocks.length + 1);
  const jumpBytes = new Uint8Array(blocks.length);
  for (let number = 0; number < blocks.length; number++) {
    const { kind } = blocks[number].end;
    if (kind === "Jump" || kind === "JumpIf") jumpBytes[number] = shortJumpBytes;
  }
  const endOf = (number: number): number =>
    starts[number] + bodyStarts[number + 1] - bodyStarts[number] + jumpBytes[number];

  for (let round = 0, grew = true; grew; round++) {
    for (let number = 1; number <= blocks.length; number++) {
      const end = endOf(number - 1);
      starts[number] = number < blocks.length && isAligned[number] ? (end + loopAlignment - 1) & -loopAlignment : end;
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
  return { starts, jumpBytes };
}
