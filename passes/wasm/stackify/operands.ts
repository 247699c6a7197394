/** Decides which values wait on the operand stack, which are made again at each use, and which need a local. */
import * as wasm from "../../../languages/generated/Stackified.ts";
import type * as structured from "../../../languages/generated/Structured.ts";
import { forEachOperand, resultOf } from "../../../languages/graph/operands.ts";
import { none, table } from "../../../languages/graph/tables.ts";
import { constantOf, isConstant } from "./instructions.ts";

/** Keeps the recursion of later passes shallow, however long a formula is. */
const tallestTree = 40;

interface Waiting {
  readonly register: number;
  readonly value: wasm.Expr;
  readonly height: number;
}

export class Operands {
  readonly localTypes: wasm.ValueType[] = [];
  readonly localNames: string[] = [];
  /** Where statements go. */
  code: wasm.Statement[] = [];
  private readonly routine: structured.Routine;
  private readonly locals: number[];
  private readonly uses: number[];
  private readonly constants: (wasm.Expr | undefined)[];
  /** Values with one use, in the order in which they were computed. */
  private readonly waiting: Waiting[] = [];
  /** Of the tallest tree that was taken since the last result. */
  private height = 0;

  constructor(routine: structured.Routine) {
    const count = routine.registerTypes.length;
    this.routine = routine;
    this.locals = table(count, none);
    this.uses = table(count, 0);
    this.constants = new Array(count).fill(undefined);
    const timesSet = table(count, 0);
    for (const parameter of routine.parameters) {
      this.localFor(parameter);
      timesSet[parameter]++;
    }
    this.survey(routine.body, timesSet);
  }

  /** A register's value. Operands must be taken from the last to the first, as they would come off the stack. */
  take(register: number): wasm.Expr {
    const top = this.waiting[this.waiting.length - 1];
    if (top?.register !== register) return this.constants[register] ?? wasm.LocalGet(this.localFor(register));
    this.waiting.pop();
    this.height = Math.max(this.height, top.height);
    return top.value;
  }

  takeAll(registers: readonly number[]): wasm.Expr[] {
    const values = new Array<wasm.Expr>(registers.length);
    for (let index = registers.length - 1; index >= 0; index--) values[index] = this.take(registers[index]);
    return values;
  }

  isRemade(register: number): boolean {
    return this.constants[register] !== undefined;
  }

  /** Takes note of an instruction's result. */
  give(register: number | null, value: wasm.Expr): void {
    if (register === null || this.uses[register] === 0) this.emit(wasm.Drop(value));
    else if (this.uses[register] > 1 || this.height === tallestTree)
      this.emit(wasm.LocalSet(this.localFor(register), value));
    else this.waiting.push({ register, value, height: this.height + 1 });
    this.height = 0;
  }

  /** The same value in a form that can be used several times. */
  pin(value: wasm.Expr, type: wasm.ValueType): wasm.Expr {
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
    for (const { register, value } of this.waiting)
      this.code.push(wasm.LocalSet(this.localFor(register), value, value.span));
    this.waiting.length = 0;
  }

  private localFor(register: number): number {
    if (this.locals[register] === none)
      this.locals[register] = this.addLocal(this.routine.registerTypes[register], this.routine.registerNames[register]);
    return this.locals[register];
  }

  private addLocal(type: wasm.ValueType, name: string): number {
    this.localNames.push(name);
    return this.localTypes.push(type) - 1;
  }

  private survey(statements: readonly structured.Statement[], timesSet: number[]): void {
    const use = (register: number): void => {
      this.uses[register]++;
    };
    for (const statement of statements) {
      if (statement.kind === "Run") {
        for (const instruction of statement.body) {
          forEachOperand(instruction, use);
          const to = resultOf(instruction);
          if (to === none) continue;
          this.constants[to] = timesSet[to]++ === 0 && isConstant(instruction) ? constantOf(instruction) : undefined;
        }
      } else if (statement.kind === "If") {
        use(statement.left);
        use(statement.right);
        this.survey(statement.whenTrue, timesSet);
        this.survey(statement.whenFalse, timesSet);
      } else if (statement.kind === "Block" || statement.kind === "Loop") this.survey(statement.body, timesSet);
      else if (statement.kind === "BrTable") use(statement.index);
      else if (statement.kind === "Return") forEachOperand(statement, use);
    }
  }
}
