/** Running a routine: its steps are taken one by one, so a thread can stop between any two and go on later. */

import type { Quantity } from "../../kit/ids.ts";
import type { Machine } from "../../machine/machine.ts";
import type { Memory } from "../../machine/memory.ts";
import { Trap } from "../../machine/monitor.ts";
import type { Word } from "../../machine/word.ts";
import type { CallStack } from "./call-stack.ts";
import type { NamedHome } from "./layout.ts";

/** An ordinal, pointer or handle as its bits, a real as `reals.ts` says, or an aggregate as its address. */
export type Value = Word;

/** What an expression or place comes to. It may end the program, but it changes nothing. */
export type Evaluate<T = Value> = (frame: Frame) => T;

export interface Step {
  /** Null for a jump. */
  readonly run: ((frame: Frame) => unknown) | null;
  /** Where to go on: after a jump, or after a test whose `run` gives 0. */
  readonly target: { readonly position: number } | null;
  readonly span: number;
  /** How many nodes it stands for. */
  readonly cost: number;
  /** Where an exception goes on in this routine; null if it leaves the routine. */
  readonly handler: { readonly position: number } | null;
}

export interface Procedure {
  readonly name: string;
  readonly steps: readonly Step[];
  readonly frameSize: number;
  readonly registerCount: number;
  /** Whether a failed check raises an exception here, rather than ending the program. */
  readonly raisesErrors: boolean;
  /** What going through nil does here: raise an exception, be the fault of the caller, or end the program. */
  readonly nilFault: "raises" | "blamesCaller" | "ends";
  readonly inRuntime: boolean;
  /** A new frame's bytes as the reference run sees them: undefined variables, with gaps between. */
  frameMarks(): Uint8Array;
  /** What the source calls the variable at an offset in the frame. */
  nameAt(offset: Quantity): string;
  variables(): readonly NamedHome[];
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

export type RuntimeCall = readonly [symbol: string, ...args: Value[]];

/** Yields the calls that it needs. Null lets what it has deferred be done first. */
export type Work = Generator<RuntimeCall | null, void, Value>;

/** A run-time error that a handler may catch. */
export class FailedCheck extends Trap {}

export function fail(error: number): never {
  throw new FailedCheck(error);
}

export class Frame {
  readonly stack: CallStack;
  readonly machine: TreeMachine;
  readonly memory: Memory;
  readonly procedure: Procedure;
  readonly request: Request;
  readonly caller: Frame | null;
  /** The address of the routine's variables. */
  readonly base: number;
  readonly callerStackPointer: number;
  /** Values that wait for a later step. */
  readonly registers: Value[];
  /** The scalar result of the last call; null if the function never set it. */
  received: Value | null = 0;
  /** The coroutine that is under way: see `runtime-calls.ts`. */
  coroutine: Iterator<RuntimeCall | null, void, Value> | null = null;
  /** What the last step has left to be done before the next: to count an interface, or run the operators of elements. */
  deferred: (RuntimeCall | Work)[] | null = null;
  /** The exception that a handler has just been reached with. */
  thrown: Value = 0;
  handler: Step["handler"] = null;
  next = 0;

  constructor(stack: CallStack, procedure: Procedure, request: Request, caller: Frame | null) {
    const { machine, thread } = stack;
    this.stack = stack;
    this.machine = machine;
    this.memory = machine.memory;
    this.procedure = procedure;
    this.request = request;
    this.caller = caller;
    this.registers = new Array(procedure.registerCount);
    this.callerStackPointer = thread.stackPointer;
    this.base = thread.push(procedure.frameSize);
    if (machine.monitor.tracksUnset) this.memory.markEach(this.base, procedure.frameMarks());
    else this.memory.refresh(this.base, procedure.frameSize);
  }
}

/**
 * For an address that stays the same while a thread runs. Steps are shared between runs, so to remember an object would
 * keep its whole machine alive.
 */
export function remembered(find: Evaluate<number>): Evaluate<number> {
  let [serial, address] = [0, 0];
  return (frame) => {
    if (serial !== frame.stack.serial) {
      address = find(frame);
      serial = frame.stack.serial;
    }
    return address;
  };
}
