/** Decides which values wait on the operand stack, which are made again at each use, and which need a home. */

import * as wasm from "../../../../languages/generated/Stackified.ts";
import type * as structured from "../../../../languages/generated/Structured.ts";
import { none, table } from "../../../../languages/graph/tables.ts";
import { cells } from "../../../../languages/graph/values.ts";
import { isVector, vectorBytes } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { type Survey, survey } from "./survey.ts";

/** Keeps the recursion of later passes shallow, however long a formula is. */
const tallestTree = 40;

interface Waiting {
  readonly register: RegisterId;
  readonly value: wasm.Expr;
  readonly height: number;
}

export class Operands {
  readonly localTypes: wasm.LocalType[] = [];
  readonly localNames: string[] = [];
  readonly slots: wasm.Slot[];
  /** Where statements go. */
  code: wasm.Statement[] = [];
  private readonly routine: structured.Routine;
  private readonly survey: Survey;
  /** Each register's local, or its slot if it is spilled. */
  private readonly homes: number[];
  /** Values with one use, in the order in which they were computed. */
  private readonly waiting: Waiting[] = [];
  /** Of the tallest tree that was taken since the last result. */
  private height = 0;

  constructor(routine: structured.Routine) {
    this.routine = routine;
    this.survey = survey(routine);
    this.slots = routine.slots.slice();
    this.homes = table(routine.registerTypes.length, none);
    for (const parameter of routine.parameters) this.homeOf(parameter);
  }

  /** A register's value. Operands must be taken from the last to the first, as they would come off the stack. */
  take(register: RegisterId): wasm.Expr {
    const top = this.waiting.at(-1);
    if (top?.register !== register) return this.survey.constants[register] ?? this.read(register);
    this.waiting.pop();
    this.height = Math.max(this.height, top.height);
    return top.value;
  }

  takeAll(registers: readonly RegisterId[]): wasm.Expr[] {
    const values = new Array<wasm.Expr>(registers.length);
    for (let index = registers.length - 1; index >= 0; index--) values[index] = this.take(registers[index]);
    return values;
  }

  isRematerialised(register: RegisterId): boolean {
    return this.survey.constants[register] !== undefined;
  }

  /** Takes note of an instruction's result. */
  give(register: RegisterId | null, value: wasm.Expr): void {
    const { uses } = this.survey;
    if (register === null || uses[register] === 0) this.emit(wasm.Drop(value));
    else if (uses[register] > 1 || this.height >= tallestTree) this.emit(this.write(register, value));
    else this.waiting.push({ register, value, height: this.height + 1 });
    this.height = 0;
  }

  /** Computes a value into a new local, so that it can be used several times. */
  inLocal(value: wasm.Expr, type: wasm.LocalType): wasm.Expr {
    const local = this.addLocal(type, "");
    this.emit(wasm.LocalSet(local, value));
    return wasm.LocalGet(local);
  }

  /** Whatever still waits was computed earlier, so it goes first. */
  emit(statement: wasm.Statement): void {
    this.flush();
    this.code.push(statement);
  }

  flush(): void {
    if (this.waiting.length === 0) return;
    for (const { register, value } of this.waiting) this.code.push(this.write(register, value, value.span));
    this.waiting.length = 0;
  }

  private typeOf(register: RegisterId): wasm.LocalType {
    const type = this.routine.registerTypes[register];
    return isVector(type) ? "v128" : type;
  }

  private read(register: RegisterId): wasm.Expr {
    const home = this.homeOf(register);
    if (!this.survey.spilled.has(register)) return wasm.LocalGet(home);
    return wasm.Load(this.typeOf(register), 0, wasm.SlotAddress(home));
  }

  private write(register: RegisterId, value: wasm.Expr, span?: number): wasm.Statement {
    const home = this.homeOf(register);
    if (!this.survey.spilled.has(register)) return wasm.LocalSet(home, value, span);
    return wasm.Store(this.typeOf(register), 0, wasm.SlotAddress(home), value, span);
  }

  private homeOf(register: RegisterId): number {
    if (this.homes[register] !== none) return this.homes[register];
    const [type, name] = [this.typeOf(register), this.routine.registerNames[register]];
    const size = type === "v128" ? vectorBytes : cells[type].size;
    const isSpilled = this.survey.spilled.has(register);
    this.homes[register] = isSpilled ? this.slots.push(wasm.Slot(name, size, size)) - 1 : this.addLocal(type, name);
    return this.homes[register];
  }

  private addLocal(type: wasm.LocalType, name: string): number {
    this.localNames.push(name);
    return this.localTypes.push(type) - 1;
  }
}
