/**
 * The machine under all three families of interpreters. A family says what its routines mean; the machine has the rest.
 *
 *     run(experiment, (machine) => ({ find: findIn(program, runtime), start: (thread, routine, argument) => ... }))
 *
 * `start` makes an `Execution`, whose `resume` runs the routine with explicit frames. It is called for System.Start, for
 * each new thread, and for System.Fail after a `Trap`; none of those returns. As it runs, an execution uses:
 *
 * - `machine.memory`: `load`, `store`, `loadReal`, `storeReal`, and `refresh` to fill new slots with junk.
 * - `machine.symbols`: `addressOf(symbol)`, `callee(symbol)` and `calleeAt(address)`. Addresses differ between machines.
 * - A callee that is a `Service`: `call(args)` gives the result, or `suspended`. Then `resume` must return at once, and
 *   its next call brings the result.
 * - `thread.block`, and `thread.push(size)` for each call, or else the memory below `thread.stackPointer` directly.
 * - `machine.monitor`: `spend(operations)`, `span`, `announce`, `violate("makes-sense", why)` and `giveUp(why)`.
 * - `throw new Trap(code)` for a run-time error. Memory and services throw too, and a family catches nothing.
 */

import { entrySymbol, failSymbol, programSymbols } from "../facts/runtime.ts";
import { pointerSize } from "../facts/target.ts";
import type { Accidents } from "./address-space.ts";
import { Backtraces, type OwnRoutines } from "./backtraces.ts";
import { Files } from "./files.ts";
import { Heap } from "./heap.ts";
import { Memory } from "./memory.ts";
import { Monitor, Stop, Trap, UnsetRead } from "./monitor.ts";
import { type Ending, type Experiment, isExhausted, type Leak, type Outcome } from "./outcome.ts";
import type { Segment } from "./segment.ts";
import { bindService } from "./service.ts";
import { services } from "./services.ts";
import { type Find, Symbols } from "./symbols.ts";
import { type Execution, Scheduler, Thread } from "./threads.ts";
import type { Word } from "./word.ts";

export interface Family<Routine> {
  readonly find: Find<Routine>;
  /** See `RuntimeIn`. */
  readonly isRoutine?: (symbol: string) => boolean;
  readonly ownRoutines: OwnRoutines;
  /** Prepares to run a routine that takes one integer. */
  start(thread: Thread, routine: Routine, argument: Word): Execution;
}

export type Observed = Pick<
  Machine<unknown>,
  "experiment" | "monitor" | "memory" | "heap" | "threads" | "scheduler"
> & {
  readonly symbols: Pick<Symbols<unknown>, "placeOf">;
};

type MakeFamily<Routine> = (machine: Machine<Routine>) => Family<Routine>;

/** As a pointer, this junk is wild. */
const usual: Accidents = { firstAddress: 0x40_0000, junk: 0xa5 };
/** Its addresses differ from the usual ones in every bit that alignment leaves free. */
const unusual: Accidents = { firstAddress: 0x1bf_fff0, junk: 0 };
const mainStackSize = 16 * 2 ** 20;
const mostTraps = 8;

/** The whole lines that two texts start with alike. */
function commonLines(first: string, second: string): string {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return first.slice(0, first.slice(0, length).lastIndexOf("\n") + 1);
}

export function run<Routine>(experiment: Experiment, makeFamily: MakeFamily<Routine>): Outcome {
  const outcome = new Machine(experiment, makeFamily, usual).run();
  if (!experiment.watchUndefined || isExhausted(outcome)) return outcome;
  // However a program comes to depend on its addresses or on junk, changing them all shows it.
  const moved = new Machine({ ...experiment, onWrite: undefined, onStep: undefined }, makeFamily, unusual).run();
  const seen = ({ ending, stdout, stderr }: Outcome): string => JSON.stringify([ending, stdout, stderr]);
  if (seen(moved) === seen(outcome)) return outcome;
  const cause = experiment.isLowered ? "its addresses, or on memory that it has not initialised" : "its addresses";
  const ending: Ending = { kind: "inconclusive", reason: `what the program does depends on ${cause}` };
  // The output is defined up to where the two differ, unless standard error's lines would have to be placed in it.
  return { ...outcome, ending, stdout: outcome.stderr ? "" : commonLines(outcome.stdout, moved.stdout), stderr: "" };
}

export class Machine<Routine> {
  readonly experiment: Experiment;
  readonly monitor: Monitor;
  readonly memory: Memory;
  readonly symbols: Symbols<Routine>;
  readonly heap: Heap;
  readonly files: Files;
  readonly scheduler: Scheduler;
  readonly backtraces: Backtraces;
  /** Every thread that was started. Its id is its position, from 1. */
  readonly threads: Thread[] = [];
  clockReadings = 0;
  leaks: readonly Leak[] = [];
  private readonly family: Family<Routine>;
  private readonly spareStacks: Segment[] = [];
  private traps = 0;

  constructor(experiment: Experiment, makeFamily: MakeFamily<Routine>, accidents: Accidents) {
    this.experiment = experiment;
    const { onStep } = experiment;
    this.monitor = new Monitor(experiment, onStep && ((span): void => onStep(this, span)));
    this.memory = new Memory(this.monitor, pointerSize(experiment.target), accidents);
    const find: Find<Routine> = (symbol) => {
      experiment.onLink?.(symbol);
      const service = services.get(symbol);
      return service ? bindService(this, symbol, service) : this.family.find(symbol);
    };
    this.symbols = new Symbols(this.memory, this.monitor, find, (symbol) => this.family.isRoutine?.(symbol) ?? false);
    this.heap = new Heap(this.memory, this.monitor);
    this.files = new Files(experiment, this.monitor);
    this.scheduler = new Scheduler(this.monitor);
    this.family = makeFamily(this);
    this.backtraces = new Backtraces(this, this.family.ownRoutines);
  }

  run(): Outcome {
    const ending = this.runToEnd();
    const { 1: stdout, 2: stderr } = this.files.written;
    const operations = this.experiment.fuel - Math.max(this.monitor.fuel, 0);
    const repeatable = this.clockReadings === 0 && this.threads.length <= 1 && !this.files.hasListed;
    const { sleptMilliseconds } = this.scheduler;
    // Whoever has watched the steps may still look at what the last one left.
    if (!this.experiment.onStep) this.memory.close();
    return { ending, stdout, stderr, operations, leaks: this.leaks, repeatable, sleptMilliseconds };
  }

  startThread(entry: number, argument: Word, stackSize: number): Thread {
    const { memory } = this;
    const thread = new Thread(memory, this.threads.length + 1, this.newStack(stackSize), { entry, argument });
    this.threads.push(thread);
    this.scheduler.add(thread);
    // Placing the size may take a thread's stack, so the block comes last.
    const size = Number(memory.load(this.symbols.addressOf(programSymbols.threadBlockSize), 8, true));
    thread.block = this.heap.allocate("plain", size);
    memory.clear(thread.block, size);
    memory.storePointer(thread.block, thread.block);
    return thread;
  }

  endThread(): void {
    const thread = this.scheduler.current;
    if (this.scheduler.isAlone) throw new Stop({ kind: "exited", status: 0 });
    thread.ended = true;
    this.heap.free("plain", thread.block);
    this.spareStacks.push(thread.stack);
    this.scheduler.wake(thread, Infinity);
  }

  /** Frames grow as a program is lowered, so what the reference run had room for, the others must have more for. */
  private newStack(asked: number): Segment {
    const size =
      Math.min(Math.max(Math.ceil(asked / 2 ** 20), 1) * 2 ** 20, mainStackSize) * (this.monitor.watching ? 1 : 4);
    const spare = this.spareStacks.findIndex(({ start, end }) => end - start === size);
    return spare < 0 ? this.memory.reserve(size, true) : this.spareStacks.splice(spare, 1)[0];
  }

  private runToEnd(): Ending {
    try {
      this.startThread(this.symbols.addressOf(entrySymbol), 0, mainStackSize);
      for (;;) this.takeTurn(this.scheduler.current);
    } catch (thrown) {
      if (thrown instanceof Trap) return { kind: "exited", status: thrown.code };
      if (!(thrown instanceof Stop || thrown instanceof UnsetRead)) throw thrown;
      return this.located(thrown);
    }
  }

  /** The ending in the terms of the program's source, where the family knows them. */
  private located(stop: Stop | UnsetRead): Ending {
    const progress = this.scheduler.current?.progress;
    const execution = progress && "resume" in progress ? progress : undefined;
    const span = execution?.ownSpan?.();
    if (stop instanceof Stop)
      return stop.ending.kind === "exited" || span === undefined ? stop.ending : { ...stop.ending, span };
    const what = execution?.nameAt?.(stop.address) ?? this.symbols.nameAt(stop.address) ?? "memory on the heap";
    return { kind: "inconclusive", reason: `the program reads ${what}, which it has not initialised`, span };
  }

  private takeTurn(thread: Thread): void {
    try {
      if ("entry" in thread.progress) {
        const callee = this.symbols.calleeAt(thread.progress.entry);
        if (callee.kind === "service") throw new Error("a thread cannot start in a service");
        thread.progress = this.family.start(thread, callee.routine, thread.progress.argument);
      }
      thread.progress.resume(thread.result);
      this.scheduler.rotate();
    } catch (thrown) {
      if (!(thrown instanceof Trap) || ++this.traps > mostTraps) throw thrown;
      if ("activities" in thread.progress)
        thread.interrupted = [...thread.progress.activities(), ...thread.interrupted];
      // Like a signal handler, System.Fail runs on a stack of its own.
      thread.stack = this.newStack(0);
      thread.stackPointer = thread.stack.end;
      thread.progress = { entry: this.symbols.addressOf(failSymbol), argument: thrown.code };
    }
  }
}
