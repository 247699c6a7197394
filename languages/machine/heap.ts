/** The heap knows every block, which is what lets it check that counts balance. */
import { header } from "../facts/blocks.ts";
import { alignUp } from "../facts/numbers.ts";
import { runErrors } from "../facts/runtime.ts";
import { Arena } from "./arena.ts";
import { checkLength, describeBlock } from "./managed-blocks.ts";
import type { Memory } from "./memory.ts";
import { type Monitor, Trap } from "./monitor.ts";
import type { Leak } from "./outcome.ts";
import { marks } from "./segment.ts";

/** Strings and dynamic arrays are managed; what New and GetMem give is plain. */
export type BlockKind = "plain" | "managed";

export interface Block {
  readonly base: number;
  readonly kind: BlockKind;
  readonly span: number;
  /** The bytes that were set aside for it. */
  readonly room: number;
  size: number;
  live: boolean;
}

/** A freed block is not reused until this many bytes have been freed after it, so that stale pointers are caught. */
const quarantineBytes = 2 ** 21;
/** No system grants this much. Less may be granted, even if the interpreter has no room for it. */
export const isImpossible = (size: number): boolean => size < 0 || size >= 2 ** 40;
const freedByte = 0xdd;

/** Sizes are rounded up to few classes, so that freed blocks fit later requests and growing is amortised. */
const roomFor = (size: number): number => alignUp(Math.max(size, 1), Math.max(16, 2 ** (29 - Math.clz32(size))));

export class Heap {
  private readonly memory: Memory;
  private readonly monitor: Monitor;
  private readonly arena: Arena;
  private readonly blocks = new Map<number, Block>();
  private readonly reusable = new Map<number, number[]>();
  private quarantine = { older: [] as Block[], newer: [] as Block[], newerBytes: 0 };
  /** The newest managed block, whose header may not be written yet. */
  private unchecked: Block | null = null;

  constructor(memory: Memory, monitor: Monitor) {
    this.memory = memory;
    this.monitor = monitor;
    this.arena = new Arena(memory, monitor, 384);
  }

  allocate(kind: BlockKind, size: number): number {
    if (kind === "managed") this.checkNewest();
    return this.place(kind, size).base;
  }

  resize(kind: BlockKind, base: number, size: number): number {
    if (base === 0) return this.allocate(kind, size);
    const old = this.liveBlock(kind, base);
    if (kind === "managed" && this.unchecked !== old) this.checkNewest();
    // The reference run always moves a block, so that it sees any program that counts on its staying.
    if (!this.monitor.watching && size > 0 && size <= old.room) {
      old.size = size;
      if (kind === "managed") this.unchecked = old;
      return base;
    }
    const moved = this.place(kind, size);
    this.memory.move(base, moved.base, Math.min(size, old.size));
    this.retire(old);
    return moved.base;
  }

  free(kind: BlockKind, base: number): void {
    if (base === 0) return;
    const block = this.liveBlock(kind, base);
    if (kind === "managed") checkLength(this.memory, this.monitor, block);
    this.retire(block);
  }

  sizeOf(base: number): number {
    return this.liveBlock(this.blocks.get(base)?.kind ?? "plain", base).size;
  }

  /** Whether the address is that of a managed block's reference count. */
  isCount(address: number): boolean {
    return this.blocks.get(address - header.count - header.size)?.kind === "managed";
  }

  managedBlocks(): Block[] {
    return [...this.blocks.values()].filter(({ kind, live }) => live && kind === "managed");
  }

  /** Checks the managed blocks that are still allocated, and lists them. */
  leaks(): Leak[] {
    const left = this.managedBlocks();
    for (const block of left) checkLength(this.memory, this.monitor, block);
    return left.map((block) => ({ description: describeBlock(this.memory, block), span: block.span }));
  }

  /** Checks the newest managed block, which its maker has by now set up. */
  checkNewest(): void {
    if (this.unchecked?.live) checkLength(this.memory, this.monitor, this.unchecked);
    this.unchecked = null;
  }

  private place(kind: BlockKind, size: number): Block {
    if (isImpossible(size)) throw new Trap(runErrors.outOfMemory);
    const room = roomFor(size);
    const base = this.reusable.get(room)?.pop() ?? this.arena.take(room);
    const block = { base, kind, span: this.monitor.span, room, size, live: true };
    this.blocks.set(base, block);
    this.memory.refresh(base, room);
    if (this.monitor.watching) this.memory.mark(base + size, room - size, marks.unmapped);
    this.monitor.spend(room >>> 8);
    if (kind === "managed") this.unchecked = block;
    return block;
  }

  private liveBlock(kind: BlockKind, base: number): Block {
    const block = this.blocks.get(base);
    if (block?.live && block.kind === kind) return block;
    const what = block?.kind === kind ? "a block that is already free" : "what is not such a block";
    if (kind === "managed") this.monitor.misuse("counts-balance", `a managed value frees or resizes ${what}`);
    return this.monitor.stray(runErrors.invalidPointer, `the program disposes of ${what}`);
  }

  private retire(block: Block): void {
    const { base, room, kind } = block;
    block.live = false;
    if (kind === "managed") this.memory.mark(base, room, marks.released);
    else if (this.monitor.watching) this.memory.mark(base, room, marks.disposed);
    else this.memory.fill(base, room, freedByte);

    const { older, newer } = this.quarantine;
    newer.push(block);
    this.quarantine.newerBytes += room;
    if (this.quarantine.newerBytes < quarantineBytes) return;
    for (const old of older) {
      const bases = this.reusable.get(old.room) ?? [];
      bases.push(old.base);
      this.reusable.set(old.room, bases);
    }
    this.quarantine = { older: newer, newer: [], newerBytes: 0 };
  }
}
