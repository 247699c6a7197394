import { alignUp } from "../facts/numbers.ts";
import type { Memory } from "./memory.ts";
import type { Monitor } from "./monitor.ts";
import type { Segment } from "./segment.ts";

/** Unmapped bytes after each piece, so that running off its end is noticed. */
const gap = 16;

/** Hands out a segment's addresses in order, aligned to at least 16. They start unmapped. */
export class Arena {
  private readonly monitor: Monitor;
  private readonly segment: Segment;
  private next: number;

  constructor(memory: Memory, monitor: Monitor, megabytes: number) {
    this.monitor = monitor;
    this.segment = memory.reserve(megabytes * 2 ** 20, false);
    this.next = this.segment.start + gap;
  }

  take(size: number, align: number = 16): number {
    const address = alignUp(this.next, Math.max(align, 16));
    this.next = address + size + gap;
    if (this.next > this.segment.end) this.monitor.giveUp("the program needs more memory than the interpreter has");
    this.segment.cover(address, size + gap);
    return address;
  }

  contains(address: number): boolean {
    return address >= this.segment.start && address < this.segment.end;
  }
}
