/** What the heap reads in a managed block. It has only the bare block, so it goes by the tag. */
import { header, metaShift, shiftOfTag, tags } from "../facts/blocks.ts";
import type { Block } from "./heap.ts";
import type { Memory } from "./memory.ts";
import type { Monitor } from "./monitor.ts";

function headerOf(memory: Memory, { base }: Block): { handle: number; tag: number; length: number } {
  const handle = base + header.size;
  const tag = Number(memory.load(handle + header.meta + metaShift.tag / 8, 1, false));
  return { handle, tag, length: Number(memory.load(handle + header.length, 8, true)) };
}

export function checkLength(memory: Memory, monitor: Monitor, block: Block): void {
  const { handle, tag, length } = headerOf(memory, block);
  if (tag === tags.array) return;
  if (tag > tags.utf32) monitor.misuse("tag-matches-type", `a string block has the tag ${tag}, which is no encoding`);
  const width = 1 << shiftOfTag(tag);
  const broken = (fault: string): never =>
    monitor.misuse("length-is-bytes", `a string of ${width}-byte elements has len ${length}, ${fault}`);
  if (length % width !== 0) broken("which is not a whole number of them");
  if (length < 0 || header.size + length + width > block.size)
    broken(`which does not fit its ${block.size}-byte block`);
  if (memory.load(handle + length, width, false) !== 0) broken("and no zero element there");
}

export function describeBlock(memory: Memory, block: Block): string {
  const { handle, tag, length } = headerOf(memory, block);
  const count = memory.load(handle + header.count, 8, true);
  const what =
    tag === tags.array ? `a dynamic array of ${length} elements` : `a string of ${length} bytes with tag ${tag}`;
  return `${what}, whose count is ${count}`;
}
