/**
 * Threads take turns, in a ring. A turn ends only when the thread starts another, ends, waits, yields or does an atomic
 * operation of the user's. Every stage does those in the same order, so every stage has the same schedule.
 */
import { alignUp } from "../facts/numbers.ts";
import type { TypeId } from "../kit/ids.ts";
import type { ScalarMemory } from "./core.ts";
import type { Monitor } from "./monitor.ts";
import type { Segment } from "./segment.ts";
import type { Word } from "./word.ts";

export interface FrameVariable {
  readonly routine: string;
  readonly name: string;
  /** Of its declaration. */
  readonly span: number;
  readonly address: number;
  /** Null for a slot, which has lost its type. */
  readonly type: TypeId | null;
}

export interface Activity {
  readonly routine: string;
  readonly span: number;
}

/** A family's state for one thread: its frames. */
export interface Execution {
  /** The routines under way, each with the span that it has reached. The innermost comes first. */
  activities(): Iterable<Activity>;
  /** Runs until a service suspends the thread. `result` is that of the service that last did; 0 the first time. */
  resume(result: Word): void;
  /** The span of the innermost statement under way that is the program's own, not the runtime's. */
  ownSpan?(): number | undefined;
  /** What the source calls the variable, field or element at an address, if it is in one of these frames. */
  nameAt?(address: number): string | undefined;
  /** The variables of the program's own routines that are under way, innermost first. */
  variables?(): Iterable<FrameVariable>;
}

export class Thread {
  readonly id: number;
  /** The address of the thread's block. */
  block = 0;
  /** Until threadvars have offsets in that block, the address of each that the thread has used. */
  readonly threadvars = new Map<string, number>();
  /** Aligned to 16. It starts at the top of the stack, and goes down. */
  stackPointer: number;
  stack: Segment;
  /** The routine to begin with at its next turn, and the argument; or where it has got to. */
  progress: { readonly entry: number; readonly argument: Word } | Execution;
  /** What it was doing when a trap sent it to System.Fail, the latest first. */
  interrupted: readonly Activity[] = [];
  result: Word = 0;
  /** The cell or the thread that it waits for, and until when. */
  waiting: { readonly on: number | Thread; readonly until: number } | null = null;
  ended = false;
  private readonly memory: ScalarMemory;

  constructor(memory: ScalarMemory, id: number, stack: Segment, progress: Thread["progress"]) {
    this.memory = memory;
    this.id = id;
    this.stack = stack;
    this.stackPointer = stack.end;
    this.progress = progress;
  }

  /** The address of a new frame. Restore `stackPointer` to leave it. */
  push(size: number): number {
    const frame = this.stackPointer - alignUp(size, 16);
    if (frame - callOverhead < this.stack.start) this.memory.overflow();
    this.stackPointer = frame - callOverhead;
    return frame;
  }
}

/** Stands for the return address and saved registers, so that any endless recursion overflows. */
const callOverhead = 48;
/** Time passes only with turns, so that time-outs are deterministic too. */
const turnsPerMillisecond = 100;

export class Scheduler {
  private readonly monitor: Monitor;
  /** The threads that have not ended. The first is running. */
  private readonly ring: Thread[] = [];
  private turns = 0;
  /** Those that passed while every thread was waiting. */
  private turnsAsleep = 0;

  constructor(monitor: Monitor) {
    this.monitor = monitor;
  }

  get current(): Thread {
    return this.ring[0];
  }

  get sleptMilliseconds(): number {
    return this.turnsAsleep / turnsPerMillisecond;
  }

  get isAlone(): boolean {
    return this.ring.length === 1;
  }

  /** The new thread has the next turn. */
  add(thread: Thread): void {
    this.ring.splice(1, 0, thread);
  }

  /** Makes the current thread wait. It gets the result 1 when it is woken, and 0 when the time is up. */
  wait(on: number | Thread, milliseconds: number): void {
    this.current.waiting = { on, until: milliseconds < 0 ? Infinity : this.turns + milliseconds * turnsPerMillisecond };
    this.current.result = 0;
  }

  wake(on: number | Thread, count: number): void {
    for (const thread of this.ring.filter(({ waiting }) => waiting?.on === on).slice(0, count)) {
      thread.waiting = null;
      thread.result = 1;
    }
  }

  /** Ends the current thread's turn. */
  rotate(): void {
    const { ring } = this;
    const [last] = ring.splice(0, 1);
    if (!last.ended) ring.push(last);
    const readyAt = ({ waiting }: Thread): number => waiting?.until ?? 0;
    const asleep = Math.max(Math.min(...ring.map(readyAt)) - ++this.turns, 0);
    if (asleep === Infinity) this.monitor.giveUp("every thread waits for another");
    this.turns += asleep;
    this.turnsAsleep += asleep;
    while (readyAt(ring[0]) > this.turns) ring.push(...ring.splice(0, 1));
    ring[0].waiting = null;
  }
}
