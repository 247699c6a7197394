import * as ssa from "../../../../languages/generated/Ssa.ts";
import { resultOf } from "../../../../languages/graph/operands.ts";
import { none } from "../../../../languages/graph/tables.ts";
import { isReal, widthOf } from "../../../../languages/graph/values.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { bitLength, type Constant } from "../../kit/arithmetic.ts";
import { ConstantPool, type Pooled } from "../../kit/constant-pool.ts";
import { Registers } from "../../kit/editing.ts";

/** How far back `bitsOf` looks. */
const maxDepth = 4;

/** What the algebraic rules know about registers, and where they put the instructions that they make. */
export class Folder {
  readonly registers: Registers;
  readonly pool: ConstantPool;
  readonly definitions: (ssa.Instruction | undefined)[];
  readonly constants: (Constant | undefined)[];
  /** The span of the instruction that is being rewritten. */
  span = 0;
  private body: ssa.Instruction[] = [];
  private readonly firstNew: number;

  constructor(routine: ssa.Routine) {
    this.registers = new Registers(routine);
    this.pool = new ConstantPool(this.registers);
    this.firstNew = routine.registerTypes.length;
    this.definitions = new Array(this.firstNew).fill(undefined);
    this.constants = new Array(this.firstNew).fill(undefined);
  }

  startBlock(): ssa.Instruction[] {
    this.body = [];
    return this.body;
  }

  /** Adds an instruction as it is, and gives its result. */
  keep(instruction: ssa.Instruction): number {
    const to = resultOf(instruction);
    this.body.push(instruction);
    if (to !== none) this.note(to, instruction);
    return to;
  }

  adopt(constant: Pooled): number {
    const register = this.pool.adopt(constant);
    if (register === constant.to) this.note(register, constant);
    return register;
  }

  constant(type: ssa.ValueType, value: Constant): number {
    if (isReal(type)) return this.keep(ssa.Real(this.fresh(type), type, value, this.span));
    const register = this.pool.int(type, value, this.span);
    this.note(register, this.definitions[register] ?? this.pool.instructions[this.pool.instructions.length - 1]);
    return register;
  }

  fresh(type: ssa.ValueType): number {
    return this.registers.add(type);
  }

  binary(operator: ssa.BinaryOperator, type: ssa.ValueType, left: number, right: number): number {
    return this.keep(ssa.Binary(this.fresh(type), operator, type, left, right, this.span));
  }

  /** An operation whose right operand is a constant. */
  binaryWith(operator: ssa.BinaryOperator, type: ssa.ValueType, left: number, right: Constant): number {
    return this.binary(operator, type, left, this.constant(type, right));
  }

  convert(conversion: ssa.Conversion, type: ssa.ValueType, value: number): number {
    return this.keep(ssa.Convert(this.fresh(type), conversion, type, value, this.span));
  }

  /** Lets a register that a rule made carry the name of the variable that it replaces. */
  passName(from: number, to: number): void {
    if (to >= this.firstNew && this.constants[to] === undefined)
      this.registers.names[to] ||= this.registers.names[from];
  }

  /** The i32 that a register extends in this way, or `none`. */
  extended(register: RegisterId, conversion: "sext32" | "zext32"): number {
    const definition = this.definitions[register];
    return definition?.kind === "Convert" && definition.conversion === conversion ? definition.value : none;
  }

  /** How many of an integer's low bits may be set. If that is less than its width, it is not negative. */
  bitsOf(register: RegisterId, depth: number = maxDepth): number {
    const width = widthOf(this.registers.types[register]);
    const definition = this.definitions[register];
    if (definition === undefined) return width;
    if (definition.kind === "Int")
      return typeof definition.value === "number" && definition.value >= 0 ? bitLength(definition.value) : width;
    if (definition.kind === "Compare") return 1;
    if (definition.kind === "Load") return definition.cell === "u8" ? 8 : definition.cell === "u16" ? 16 : width;
    if (depth === 0) return width;
    if (definition.kind === "Binary") return Math.min(this.bitsOfBinary(definition, width, depth - 1), width);
    if (definition.kind !== "Convert" || isReal(this.registers.types[definition.value])) return width;
    const bits = this.bitsOf(definition.value, depth - 1);
    const { kept, signed } = extensions[definition.conversion] ?? { kept: 0, signed: true };
    return bits < kept ? bits : signed ? width : kept;
  }

  private bitsOfBinary({ operator, left, right }: ssa.Binary, width: number, depth: number): number {
    if (operator === "sub") return width;
    const leftBits = this.bitsOf(left, depth);
    const rightBits = this.bitsOf(right, depth);
    const shift = this.constants[right];
    const count = typeof shift === "number" ? shift & (width - 1) : undefined;
    switch (operator) {
      case "and":
      case "urem":
        return Math.min(leftBits, rightBits);
      case "or":
      case "xor":
        return Math.max(leftBits, rightBits);
      case "add":
        return Math.max(leftBits, rightBits) + 1;
      case "mul":
        return leftBits + rightBits;
      case "udiv":
        return leftBits;
      case "shr":
        return Math.max(leftBits - (count ?? 0), 0);
      case "shl":
        return leftBits + (count ?? width);
      default:
        return width;
    }
  }

  private note(register: RegisterId, definition: ssa.Instruction): void {
    this.definitions[register] = definition;
    const isLiteral = definition.kind === "Int" || (definition.kind === "Real" && definition.type !== "f80");
    this.constants[register] = isLiteral ? definition.value : undefined;
  }
}

/** How many low bits each conversion between integers keeps, and whether it repeats the last of them. */
export const extensions: Readonly<Partial<Record<ssa.Conversion, { kept: number; signed: boolean }>>> = {
  sext8: { kept: 8, signed: true },
  zext8: { kept: 8, signed: false },
  sext16: { kept: 16, signed: true },
  zext16: { kept: 16, signed: false },
  sext32: { kept: 32, signed: true },
  zext32: { kept: 32, signed: false },
  wrap: { kept: 32, signed: false },
};
