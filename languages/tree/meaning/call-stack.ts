import { runErrors } from "../../facts/runtime.ts";
import { Trap } from "../../machine/monitor.ts";
import { marks } from "../../machine/segment.ts";
import { suspended } from "../../machine/service.ts";
import type { Callee } from "../../machine/symbols.ts";
import type { Activity, Execution, FrameVariable, Thread } from "../../machine/threads.ts";
import type { Word } from "../../machine/word.ts";
import {
  FailedCheck,
  Frame,
  type Procedure,
  type Request,
  type Routine,
  type RuntimeCall,
  type Step,
  type TreeMachine,
  type Value,
  type Work,
} from "./frame.ts";

let stacksMade = 0;

/** The calls that are under way in one thread. */
export class CallStack implements Execution {
  readonly serial = ++stacksMade;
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
    this.frame.received = result;
    this.running = true;
    while (this.running) {
      try {
        this.takeSteps();
      } catch (error) {
        const raiser = error instanceof Trap && this.raiserOf(error);
        if (!raiser) throw error;
        while (this.frame !== raiser) this.leave();
        this.call(this.machine.symbols.callee("System.RaiseError"), { args: [error.code] });
      }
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

  callRuntime([symbol, ...args]: RuntimeCall): void {
    this.call(this.machine.symbols.callee(symbol), { args });
  }

  return(result: Value | null): void {
    this.leave();
    this.frame.received = result;
  }

  /** Goes on at the innermost handler. */
  throw(exception: Value): void {
    while (this.frame.handler === null) this.leave();
    this.frame.next = this.frame.handler.position;
    this.frame.thrown = exception;
  }

  *activities(): Generator<Activity> {
    for (let frame: Frame | null = this.frame; frame; frame = frame.caller) {
      const { name, steps, inRuntime } = frame.procedure;
      if (!inRuntime) yield { routine: name, span: steps[Math.max(frame.next - 1, 0)].span };
    }
  }

  ownSpan(): number | undefined {
    const frame = this.innermost(({ procedure }) => !procedure.inRuntime);
    return frame?.procedure.steps[frame.next - 1]?.span;
  }

  nameAt(address: number): string | undefined {
    const frame = this.innermost(({ base, procedure }) => base <= address && address < base + procedure.frameSize);
    return frame?.procedure.nameAt(address - frame.base);
  }

  *variables(): Generator<FrameVariable> {
    for (let frame: Frame | null = this.frame; frame; frame = frame.caller) {
      const { inRuntime, name: routine, variables } = frame.procedure;
      if (inRuntime) continue;
      for (const { offset, ...variable } of variables()) yield { ...variable, routine, address: frame.base + offset };
    }
  }

  /** The routine in which a run-time error becomes an exception; null if it ends the program. */
  private raiserOf(error: Trap): Frame | null {
    if (error instanceof FailedCheck) return this.frame.procedure.raisesErrors ? this.frame : null;
    if (error.code !== runErrors.accessViolation) return null;
    const frame = this.innermost(({ procedure }) => procedure.nilFault !== "blamesCaller");
    return frame?.procedure.nilFault === "raises" ? frame : null;
  }

  private innermost(fits: (frame: Frame) => boolean): Frame | null {
    let frame: Frame | null = this.frame;
    while (frame && !fits(frame)) frame = frame.caller;
    return frame;
  }

  private takeSteps(): void {
    const { monitor } = this.machine;
    const { announce } = monitor;
    while (this.running) {
      const { frame } = this;
      const deferred = frame.deferred === null ? undefined : frame.deferred.shift();
      if (deferred) {
        if ("next" in deferred) advance(frame, deferred);
        else this.callRuntime(deferred);
        continue;
      }
      const step = frame.procedure.steps[frame.next++];
      frame.handler = step.handler;
      monitor.span = step.span;
      if (announce && !frame.procedure.inRuntime) announce(step.span);
      monitor.spend(step.cost);
      take(step, frame);
    }
  }

  private leave(): void {
    const { monitor, memory } = this.machine;
    const { caller, base, procedure, callerStackPointer } = this.frame;
    if (monitor.watching) memory.mark(base, procedure.frameSize, marks.unmapped);
    this.thread.stackPointer = callerStackPointer;
    this.frame = caller ?? monitor.violate("makes-sense", "a thread's first routine is left");
  }
}

export function take({ run, target }: Step, frame: Frame): void {
  const result = run === null ? 0 : run(frame);
  if (target !== null && result === 0) frame.next = target.position;
}

/** Takes deferred work to its next call. That call, and whatever the work defers in turn, go ahead of the rest of it. */
function advance(frame: Frame, work: Work): void {
  const rest = frame.deferred ?? [];
  frame.deferred = [];
  const turn = work.next(0);
  const inner = frame.deferred.slice(0, -1);
  frame.deferred = rest;
  rest.unshift(...inner, ...(turn.value ? [turn.value] : []), ...(turn.done ? [] : [work]));
}

/** Has the running routine call the runtime once its step is over, and then raise what a destructor raised. */
export function defer({ scheduler }: TreeMachine, task: RuntimeCall | Work): void {
  const { progress } = scheduler.current;
  if (!(progress instanceof CallStack)) throw new Error("no routine is running");
  const { frame } = progress;
  if (!frame.deferred?.length) frame.deferred = [["System.CheckReleases"]];
  frame.deferred.splice(-1, 0, task);
}
