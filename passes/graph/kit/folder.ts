import * as ssa from "../../../languages/generated/Ssa.ts";
import { resultOf } from "../../../languages/graph/operands.ts";
import { none } from "../../../languages/graph/tables.ts";
import { isReal, widthOf } from "../../../languages/graph/values.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import type { Constant } from "../analysis/arithmetic.ts";
import { bitsOf } from "../analysis/known-bits.ts";
import { ConstantPool, type Pooled } from "./constant-pool.ts";
import { Registers } from "./editing.ts";

/** What a rewrite knows about the registers so far, and where it puts the instructions that it makes. */
export class Folder {
  readonly registers: Registers;
  readonly pool: ConstantPool;
  readonly definitions: (ssa.Instruction | undefined)[];
  readonly constants: (Constant | undefined)[];
  /** The span of the instruction that is being rewritten. */
  span = 0;
  private body: ssa.Instruction[] = [];
  private readonly firstNew: number;

  /** Without `definitions`, it knows only those that it is given to emit. */
  constructor(routine: ssa.Routine, definitions?: (ssa.Instruction | undefined)[]) {
    this.registers = new Registers(routine);
    this.pool = new ConstantPool(this.registers);
    this.firstNew = routine.registerTypes.length;
    this.definitions = definitions ?? new Array(this.firstNew).fill(undefined);
    this.constants = new Array(this.firstNew).fill(undefined);
  }

  startBlock(): ssa.Instruction[] {
    this.body = [];
    return this.body;
  }

  /** Adds an instruction as it is, and gives its result. */
  emit(instruction: ssa.Instruction): RegisterId {
    const to = resultOf(instruction);
    this.body.push(instruction);
    if (to !== none) this.note(to, instruction);
    return to;
  }

  adopt(constant: Pooled): RegisterId {
    const register = this.pool.adopt(constant);
    if (register === constant.to) this.note(register, constant);
    return register;
  }

  constant(type: ssa.ValueType, value: Constant): RegisterId {
    if (isReal(type)) return this.emit(ssa.Real(this.fresh(type), type, value, this.span));
    const register = this.pool.int(type, value, this.span);
    this.note(register, this.definitions[register] ?? this.pool.instructions[this.pool.instructions.length - 1]);
    return register;
  }

  fresh(type: ssa.RegisterType): RegisterId {
    return this.registers.add(type);
  }

  binary(operator: ssa.BinaryOperator, type: ssa.ValueType, left: RegisterId, right: RegisterId): RegisterId {
    return this.emit(ssa.Binary(this.fresh(type), operator, type, left, right, this.span));
  }

  /** An operation whose right operand is a constant. */
  binaryWith(operator: ssa.BinaryOperator, type: ssa.ValueType, left: RegisterId, right: Constant): RegisterId {
    return this.binary(operator, type, left, this.constant(type, right));
  }

  convert(conversion: ssa.Conversion, type: ssa.ValueType, value: RegisterId): RegisterId {
    return this.emit(ssa.Convert(this.fresh(type), conversion, type, value, this.span));
  }

  /** Lets a register that a rule made carry the name of the variable that it replaces. */
  passName(from: RegisterId, to: RegisterId): void {
    if (to >= this.firstNew && this.constants[to] === undefined)
      this.registers.names[to] ||= this.registers.names[from];
  }

  /** How many of an integer's low bits may be set, as far as the last `depth` instructions show. */
  bitsOf(register: RegisterId, depth: number = 4): number {
    return bitsOf(register, widthOf(this.registers.types[register]), this.definitions, depth);
  }

  private note(register: RegisterId, definition: ssa.Instruction): void {
    this.definitions[register] = definition;
    const isLiteral = definition.kind === "Int" || (definition.kind === "Real" && definition.type !== "f80");
    this.constants[register] = isLiteral ? definition.value : undefined;
  }
}
