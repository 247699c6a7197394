/**
 * A routine's meaning is a list of steps. Whatever changes something is a step, and what remains of an expression is a
 * function of the frame. So a goto can reach any statement, and a call needs none of JavaScript's stack.
 */
import { Stop } from "../../machine/monitor.ts";
import type { Evaluate, Frame, Step } from "./frame.ts";

export interface Label {
  /** The step that it marks; -1 until then. */
  position: number;
  /** How many clean-ups were open when it was made. */
  readonly depth: number;
}

/** Ends the run of a program that is stuck: no rule gives it a meaning. */
export function stuck(message: string, span: number): never {
  throw new Stop({ kind: "violated", invariant: "makes-sense", message, span });
}

/** For an operand that is evaluated only when it is used. */
export const noRoom = -1;

export class Code {
  /** The node that steps are being added for. */
  span = 0;
  /** The nodes met since the last step. */
  nodes = 0;
  /** Where an exception goes from the steps that are being added. */
  handler: Label | null = null;
  /** For each try-finally around those steps, outermost first: what adds the steps that run its clean-up. */
  readonly cleanups: (() => void)[] = [];
  /** Null is room for a step that may yet turn out to be needed. */
  private readonly entries: (Step | null)[] = [];
  private readonly labels: Label[] = [];
  private lastStep = -1;
  registerCount = 0;

  step(run: Step["run"], target: Label | null = null): void {
    this.lastStep = this.entries.length;
    this.entries.push({ run, target, span: this.span, cost: Math.max(this.nodes, 1), handler: this.handler });
    this.nodes = 0;
  }

  label(): Label {
    const label = { position: -1, depth: this.cleanups.length };
    this.labels.push(label);
    return label;
  }

  mark(label: Label = this.label()): Label {
    label.position = this.entries.length;
    return label;
  }

  jump(target: Label): void {
    this.step(null, target);
  }

  /** Jumps outwards, through the clean-ups on the way. */
  leave(target: Label): void {
    for (const cleanUp of this.cleanups.slice(target.depth).reverse()) cleanUp();
    this.jump(target);
  }

  jumpUnless(condition: Evaluate, target: Label): void {
    this.step(condition, target);
  }

  /** A new index into `frame.registers`. */
  newRegister(): number {
    return this.registerCount++;
  }

  /** Evaluates now, into a register, for use later. */
  save(value: Evaluate): Evaluate {
    const register = this.newRegister();
    this.step(saving(register, value));
    return reading(register);
  }

  /** Leaves room for a step that may yet turn out to be needed. */
  room(): number {
    return this.entries.push(null) - 1;
  }

  /** Keeps operands in order: one that steps have been added after is evaluated ahead of those, in the room that it left. */
  held(values: Evaluate[], rooms: readonly number[]): Evaluate[] {
    for (let index = 0; index < values.length; index++) {
      if (rooms[index] === noRoom || this.lastStep < rooms[index]) continue;
      const register = this.newRegister();
      this.fill(rooms[index], saving(register, values[index]));
      values[index] = reading(register);
    }
    return values;
  }

  /** One of two values. The steps of the other are not taken. */
  either(condition: Evaluate, whenTrue: () => Evaluate, whenFalse: () => Evaluate): Evaluate {
    const test = this.room();
    const first = whenTrue();
    const afterFirst = this.room();
    const otherwise = this.mark();
    const second = whenFalse();
    if (this.lastStep < test) return (frame) => (condition(frame) !== 0 ? first(frame) : second(frame));

    const register = this.newRegister();
    this.step(saving(register, second));
    const end = this.mark();
    this.fill(test, (frame) => {
      if (condition(frame) === 0) frame.next = otherwise.position;
    });
    this.fill(afterFirst, (frame) => {
      frame.registers[register] = first(frame);
      frame.next = end.position;
    });
    return reading(register);
  }

  /** Closes up the room that was not needed. */
  finish(): Step[] {
    const steps: Step[] = [];
    const positions = this.entries.map((entry) => (entry ? steps.push(entry) - 1 : steps.length));
    for (const label of this.labels) {
      label.position = positions[label.position] ?? stuck("a jump goes to a label that marks nothing", this.span);
    }
    return steps;
  }

  private fill(room: number, run: Step["run"]): void {
    this.entries[room] = { run, target: null, span: this.span, cost: 0, handler: this.handler };
  }
}

const reading =
  (register: number): Evaluate =>
  (frame) =>
    frame.registers[register];

const saving =
  (register: number, value: Evaluate) =>
  (frame: Frame): void => {
    frame.registers[register] = value(frame);
  };
