import type * as graph from "../../../../languages/generated/PhiFree.ts";
import * as x86 from "../../../../languages/generated/Selected.ts";
import { table } from "../../../../languages/graph/tables.ts";
import { isVector } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { origin } from "../../../../languages/kit/node.ts";
import { isReal } from "../../../../languages/x86/registers.ts";
import { type Constant, isConstant } from "../../shared/constants.ts";
import { AddressMatcher } from "./addresses.ts";
import type { RealPool } from "./real-pool.ts";
import type { Usage } from "./usage.ts";
import { allZeros, constantBytes } from "./vector-constants.ts";
import { X87 } from "./x87.ts";

/** The type of a value that is not the x87's. */
export function machineType(type: Exclude<graph.CellType, "u8" | "u16"> | graph.VectorType): x86.MachineType {
  if (type === "f80") throw new Error("no register can hold an f80");
  return isVector(type) ? "v128" : type;
}

/** Turns the graph's registers into the best operands that an instruction can take, and collects the instructions. */
export class Selector {
  readonly usage: Usage;
  readonly reals: RealPool;
  readonly addresses = new AddressMatcher(this);
  readonly x87: X87;
  readonly types: readonly graph.RegisterType[];
  /** 1 for a register that a selected instruction reads, so that its definition must be selected too. */
  readonly isWanted: number[];
  /** 1 for a register whose load has become a memory operand. */
  readonly isAbsorbed: number[];
  /** The position of the instruction that is being selected. */
  position: number;
  code: x86.Instruction[] = [];

  private readonly names: readonly string[];
  private readonly virtuals: (x86.Virtual | null)[];
  private virtualCount = 0;

  constructor(routine: graph.Routine, usage: Usage, reals: RealPool) {
    this.usage = usage;
    this.reals = reals;
    this.x87 = new X87(this, routine);
    this.types = routine.registerTypes;
    this.names = routine.registerNames;
    this.isWanted = usage.isShared.slice();
    this.isAbsorbed = table(this.types.length, 0);
    this.position = usage.end;
    this.virtuals = new Array<x86.Virtual | null>(this.types.length).fill(null);
  }

  /** Goes on to the instruction or ending before the current one. */
  stepBack({ span }: graph.Instruction | graph.Ending): void {
    this.position--;
    origin.span = span;
  }

  emit(instruction: x86.Instruction): void {
    this.code.push(instruction);
  }

  typeOf(register: RegisterId): x86.MachineType {
    return machineType(this.types[register]);
  }

  temporary(type: x86.MachineType, name: string = ""): x86.Virtual {
    return x86.Virtual(this.virtualCount++, type, name, 0);
  }

  /** The virtual register that stands for one of the graph's. */
  virtual(register: RegisterId): x86.Virtual {
    this.virtuals[register] ??= this.temporary(this.typeOf(register), this.names[register]);
    return this.virtuals[register];
  }

  /** A register's definition, if the current instruction may do that work itself. */
  foldable(register: RegisterId): graph.Instruction | null {
    const definition = this.usage.definition[register];
    if (definition === null) return null;
    return this.usage.canRepeatAt(register, this.position) || isConstant(definition) ? definition : null;
  }

  /** A register's value, if it is a constant that fits an immediate. */
  immediate(register: RegisterId): number | null {
    const definition = this.usage.definition[register];
    if (definition === null || definition.kind !== "Int") return null;
    const { value } = definition;
    return typeof value === "number" && value === (value | 0) ? value | 0 : null;
  }

  /** A register's bytes, if it is a constant vector. */
  vectorConstant(register: RegisterId): string | null {
    return constantBytes(this.usage.definition[register], this.usage);
  }

  /** The load that defines a register, if the current instruction is its only use and may do it. */
  foldableLoad(register: RegisterId): graph.Load | null {
    const definition = this.usage.definition[register];
    if (definition === null || definition.kind !== "Load" || this.usage.uses[register] !== 1) return null;
    // Its one use may have been folded into a later instruction as well, which then wants it in a register.
    return !this.isWanted[register] && this.usage.canLoadAt(register, this.position) ? definition : null;
  }

  absorb(load: graph.Load): x86.Memory {
    this.isAbsorbed[load.to] = 1;
    const { base, index, scale, symbol, offset } = this.addresses.memory(load.address, load.offset);
    // If the load faults, the error is on its line, which may not be that of its use.
    return x86.Memory(base, index, scale, symbol, offset, load.span);
  }

  /** Would `place` give memory? */
  isInMemory(register: RegisterId): boolean {
    return (
      this.usage.definition[register]?.kind === "Real" || this.foldableLoad(register)?.cell === this.types[register]
    );
  }

  /** A value in a register. A constant is rematerialised at each use, which is cheaper than keeping it in one. */
  register(register: RegisterId): x86.Virtual {
    const definition = this.foldable(register);
    if ((definition !== null && isConstant(definition)) || this.vectorConstant(register) !== null) {
      const to = this.temporary(this.typeOf(register));
      this.copy(to, register);
      return to;
    }
    // An instruction of type i32 ignores the upper half anyway.
    if (definition?.kind === "Convert" && definition.conversion === "wrap") return this.register(definition.value);
    this.isWanted[register] = 1;
    return this.virtual(register);
  }

  /** A value in a register or in memory. */
  place(register: RegisterId): x86.Place {
    const definition = this.usage.definition[register];
    if (definition?.kind === "Real") return this.real(definition);
    const bytes = this.vectorConstant(register);
    if (bytes !== null) return this.reals.vector(bytes);
    const load = this.foldableLoad(register);
    return load !== null && load.cell === this.types[register] ? this.absorb(load) : this.register(register);
  }

  /** A value in a register or in the instruction, for when the other operand may be in memory. */
  direct(register: RegisterId): x86.Operand {
    return this.literal(register) ?? this.register(register);
  }

  /** A value anywhere. */
  operand(register: RegisterId): x86.Operand {
    return this.literal(register) ?? this.place(register);
  }

  /** Puts a value into a given register. */
  copy(to: x86.Register, register: RegisterId): void {
    const definition = this.usage.definition[register];
    if (definition !== null && isConstant(definition)) this.makeConstant(to, definition);
    else if (this.vectorConstant(register) === allZeros) this.emit(x86.Clear(to));
    else this.emit(x86.Move(this.typeOf(register), to, this.place(register)));
  }

  makeConstant(to: x86.Register, constant: Constant): void {
    switch (constant.kind) {
      case "Int":
        this.emit(
          constant.value === 0
            ? x86.Clear(to)
            : x86.Move(machineType(constant.type), to, x86.Immediate(constant.value)),
        );
        break;
      case "Real":
        this.emit(constant.value === 0 ? x86.Clear(to) : x86.Move(machineType(constant.type), to, this.real(constant)));
        break;
      case "SymbolAddress":
        this.emit(x86.Move("i64", to, x86.SymbolAddress(constant.name)));
        break;
      case "SlotAddress":
        this.emit(x86.Lea("i64", to, x86.Memory(x86.SlotBase(constant.slot), null, 1, null, 0)));
        break;
      case "ThreadAddress":
        this.emit(x86.Move("i64", to, x86.Memory(x86.ThreadBase(), null, 1, null, 0)));
        break;
      default:
        constant satisfies never;
    }
  }

  /** An instruction that writes part of an SSE register waits for the old value, unless the register is cleared first. */
  convert(conversion: x86.Conversion, to: x86.Virtual, fromType: x86.MachineType, from: x86.Place): void {
    if (isReal(to.type) && conversion !== "bits") this.emit(x86.Clear(to));
    this.emit(x86.Convert(conversion, to.type, to, fromType, from));
  }

  private literal(register: RegisterId): x86.Operand | null {
    const value = this.immediate(register);
    if (value !== null) return x86.Immediate(value);
    const definition = this.usage.definition[register];
    return definition?.kind === "SymbolAddress" ? x86.SymbolAddress(definition.name) : null;
  }

  private real({ type, value }: graph.Real): x86.Memory {
    return this.reals.constant(machineType(type), value);
  }
}
