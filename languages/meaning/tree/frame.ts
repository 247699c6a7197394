/** Running a routine: its steps are taken one by one, so a thread can stop between any two and go on later. */
import type { Machine } from "../machine/machine.ts";
import type { Memory } from "../machine/memory.ts";
import { marks } from "../machine/segment.ts";
import { suspended } from "../machine/service.ts";
import type { Callee } from "../machine/symbols.ts";
import type { Execution, Thread } from "../machine/threads.ts";
import type { Word } from "../machine/word.ts";

/** An ordinal, pointer or handle as its bits, a real as itself, or an aggregate as its address. */
export type Value = Word;

/** What an expression or place comes to. It may end the program, but it changes nothing. */
export type Evaluate<T = Value> = (frame: Frame) => T;

export interface Step {
  readonly run: (frame: Frame) => void;
  readonly span: number;
  /** How many nodes it stands for. */
  readonly cost: number;
}

export interface Procedure {
  readonly steps: readonly Step[];
  readonly frameSize: number;
  /** A new frame's bytes as the reference run sees them: undefined variables, with gaps between. */
  frameMarks(): Uint8Array;
}

/** A routine is given its meaning when it is first called. */
export type Routine = () => Procedure;

export type TreeMachine = Machine<Routine>;

export interface Request {
  readonly args: readonly Value[];
  /** The frame of a nested routine's parent. */
  readonly link?: number;
  /** Where an aggregate result goes. */
  readonly destination?: number;
}

export class Frame {
  readonly activity: Activity;
  readonly machine: TreeMachine;
  readonly memory: Memory;
  readonly procedure: Procedure;
  readonly request: Request;
  readonly caller: Frame | null;
  /** The address of the routine's variables. */
  readonly base: number;
  readonly callerStackPointer: number;
  /** Values that wait for a later step. */
  readonly held: Value[] = [];
  /** The scalar result of the last call; null if the function never set it. */
  received: Value | null = 0;
  /** See `dialogue.ts`. */
  dialogue: Iterator<readonly [string, ...Value[]], void, Value> | null = null;
  next = 0;

  constructor(activity: Activity, procedure: Procedure, request: Request, caller: Frame | null) {
    const { machine, thread } = activity;
    this.activity = activity;
    this.machine = machine;
    this.memory = machine.memory;
    this.procedure = procedure;
    this.request = request;
    this.caller = caller;
    this.callerStackPointer = thread.stackPointer;
    this.base = thread.push(procedure.frameSize);
    if (machine.monitor.watching) this.memory.markEach(this.base, procedure.frameMarks());
    else this.memory.refresh(this.base, procedure.frameSize);
  }
}

let activities = 0;

/** The calls that are under way in one thread. */
export class Activity implements Execution {
  readonly serial = ++activities;
  readonly machine: TreeMachine;
  readonly thread: Thread;
  frame: Frame;
  private running = false;

  constructor(machine: TreeMachine, thread: Thread, procedure: Procedure, request: Request) {
    this.machine = machine;
    this.thread = thread;
    this.frame = new Frame(this, procedure, request, null);
  }

  resume(result: Word): void {
    const { monitor } = this.machine;
    this.frame.received = result;
    this.running = true;
    while (this.running) {
      const { frame } = this;
      const step = frame.procedure.steps[frame.next++];
      monitor.span = step.span;
      monitor.spend(step.cost);
      step.run(frame);
    }
  }

  /** The caller's next step finds the result in `received`. */
  call(callee: Callee<Routine>, request: Request): void {
    if (callee.kind === "routine") {
      this.frame = new Frame(this, callee.routine(), request, this.frame);
      return;
    }
    const result = callee.call(request.args);
    if (result === suspended) this.running = false;
    else this.frame.received = result;
  }

  return(result: Value | null): void {
    const { monitor, memory } = this.machine;
    const { caller, base, procedure, callerStackPointer } = this.frame;
    if (monitor.watching) memory.mark(base, procedure.frameSize, marks.unmapped);
    this.thread.stackPointer = callerStackPointer;
    this.frame = caller ?? monitor.violate("makes-sense", "a thread's first routine returns");
    this.frame.received = result;
  }
}

/** For what stays the same while a thread runs, such as a symbol's address. Steps are shared between runs. */
export function remembered<T>(find: Evaluate<T>): Evaluate<T> {
  let known: { readonly serial: number; readonly value: T } | null = null;
  return (frame) => {
    if (known?.serial !== frame.activity.serial) known = { serial: frame.activity.serial, value: find(frame) };
    return known.value;
  };
}
