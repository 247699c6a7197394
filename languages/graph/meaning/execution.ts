import type * as graph from "../../generated/AnyGraph.ts";
import type { Core } from "../../machine/core.ts";
import { suspended } from "../../machine/service.ts";
import type { Activity, Execution, Thread } from "../../machine/threads.ts";
import type { Word } from "../../machine/word.ts";
import type { CallExit, Prepared, Run } from "./prepare.ts";
import { slotsAt, threadAt } from "./steps.ts";
import type { Frame } from "./values.ts";

/** A caller, waiting for a result. */
interface Waiting {
  readonly frame: Frame;
  readonly call: CallExit;
  readonly stackPointer: number;
}

/** Stands for spilled registers, so that an endless recursion overflows before the interpreter's own memory does. */
const spillBytes = 48;

/** One thread's frames. */
export class GraphExecution implements Execution {
  private readonly machine: Core<graph.Routine>;
  private readonly thread: Thread;
  private readonly preparedOf: (routine: graph.Routine) => Prepared;
  private readonly callers: Waiting[] = [];
  /** The one that is running; null while it waits for a call to begin, or for a service. */
  private routine: string | null = null;
  private readonly first: { readonly routine: graph.Routine; readonly argument: Word };

  constructor(
    machine: Core<graph.Routine>,
    thread: Thread,
    preparedOf: GraphExecution["preparedOf"],
    routine: graph.Routine,
    argument: Word,
  ) {
    this.machine = machine;
    this.thread = thread;
    this.preparedOf = preparedOf;
    this.first = { routine, argument };
  }

  resume(result: Word): void {
    const waiting = this.callers.pop();
    if (waiting) {
      waiting.frame[waiting.call.to] = result;
      this.routine = waiting.call.routine;
      this.runFrom(waiting.call.next, waiting.frame);
    } else {
      const routine = this.preparedOf(this.first.routine);
      this.runFrom(routine.entry, this.enter(routine, [this.first.argument], [0]));
    }
  }

  *activities(): Generator<Activity> {
    const { callers, machine, routine } = this;
    // A call that is under way has put the innermost routine among the callers.
    if (routine !== null) yield { routine, span: machine.monitor.span };
    for (let index = callers.length - 1; index >= 0; index--) yield callers[index].call;
  }

  private runFrom(firstRun: Run, firstFrame: Frame): void {
    const { callers, thread, machine } = this;
    const { monitor } = machine;
    let run = firstRun;
    let frame = firstFrame;
    for (;;) {
      const { steps, exit } = run;
      monitor.spend(steps.length + 1);
      for (let index = 0; index < steps.length; index++) steps[index](frame, machine);
      if (exit.kind === "go") run = exit.next(frame, machine);
      else if (exit.kind === "return") {
        const caller = callers.pop() ?? monitor.violate("makes-sense", `${this.first.routine.name} returns`);
        caller.frame[caller.call.to] = frame[exit.value];
        thread.stackPointer = caller.stackPointer;
        this.routine = caller.call.routine;
        frame = caller.frame;
        run = caller.call.next;
      } else {
        monitor.span = exit.span;
        const callee = exit.callee(frame, machine);
        callers.push({ frame, call: exit, stackPointer: thread.stackPointer });
        this.routine = null;
        if (callee.kind === "service") {
          const result = callee.call(exit.args.map((argument) => frame[argument]));
          if (result === suspended) return;
          callers.pop();
          this.routine = exit.routine;
          frame[exit.to] = result;
          run = exit.next;
        } else {
          const routine = this.preparedOf(callee.routine);
          frame = this.enter(routine, frame, exit.args);
          run = routine.entry;
        }
      }
    }
  }

  private enter({ name, template, parameters, slotBytes }: Prepared, caller: Frame, args: readonly number[]): Frame {
    const frame = template.slice();
    const slots = this.thread.push(slotBytes + spillBytes);
    if (slotBytes > 0) this.machine.memory.refresh(slots, slotBytes);
    frame[slotsAt] = slots;
    frame[threadAt] = this.thread.block;
    const count = Math.min(parameters.length, args.length);
    for (let index = 0; index < count; index++) frame[parameters[index]] = caller[args[index]];
    this.routine = name;
    return frame;
  }
}
