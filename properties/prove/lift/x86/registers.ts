import * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as x86 from "../../../../languages/generated/Selected.ts";
import { widthOf } from "../../../../languages/graph/values.ts";
import { untypedVector } from "../../../../languages/graph/vector-builder.ts";
import { isVector } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { isSse, isXmm, sizeOf } from "../../../../languages/x86/registers.ts";
import { unliftable } from "../unliftable.ts";
import type { Builder } from "./builder.ts";

/** A byte or a word is the low part of an i32. */
export function valueTypeOf(type: x86.MachineType): graph.ValueType {
  if (type === "v128") unliftable("a vector is used as a scalar");
  return type === "i8" || type === "i16" ? "i32" : type;
}

/** What a register was given in this block. */
interface Contents {
  readonly value: RegisterId;
  /** How many of the register's low bytes that defines. */
  readonly size: number;
}

const bytesOf = (type: graph.RegisterType): number => (isVector(type) ? sizeOf.v128 : widthOf(type) / 8);

const nameOf = ({ kind, number }: x86.Register): string => `${kind.toLowerCase()} register ${number}`;

export const holdsReal = (register: x86.Register): boolean =>
  register.kind === "Virtual" ? isSse(register.type) : isXmm(register.number);

/**
 * A virtual register has a home in the graph, of the type that it is declared with, and holds no more bits than that.
 * A physical one is followed only within a block.
 */
export class Registers {
  private readonly out: Builder;
  private readonly homes = new Map<number, RegisterId>();
  private readonly contents = { Virtual: new Map<number, Contents>(), Physical: new Map<number, Contents>() };

  constructor(out: Builder) {
    this.out = out;
  }

  homeOf(register: x86.Virtual): RegisterId {
    const type = register.type === "v128" ? untypedVector : valueTypeOf(register.type);
    const home = this.homes.get(register.number) ?? this.out.newRegister(type, register.name);
    if (this.out.types[home] !== type) unliftable(`${nameOf(register)} has two types`);
    this.homes.set(register.number, home);
    return home;
  }

  /** The result stays the same register for as long as nothing is written. */
  valueOf(register: x86.Register): RegisterId {
    return this.contentsOf(register).value;
  }

  read(register: x86.Register, type: x86.MachineType): RegisterId {
    const { out } = this;
    const { value, size } = this.contentsOf(register);
    if (sizeOf[type] > size)
      unliftable(`${sizeOf[type]} bytes of ${nameOf(register)} are read, but ${size} are defined`);
    if (type === "v128") return value;
    if (type === "i64" && out.types[value] === "i32") return out.convert("zext32", "i64", value);
    return out.reinterpret(valueTypeOf(type), value);
  }

  /** Writing 32 bits of a general register clears the rest. The rest of an SSE register is taken to be undefined. */
  write(register: x86.Register, type: x86.MachineType, value: RegisterId): void {
    const size = type === "i32" ? 8 : sizeOf[type];
    const room = register.kind === "Virtual" ? sizeOf[register.type] : size;
    this.contents[register.kind].set(register.number, { value, size: Math.min(size, room) });
    if (register.kind === "Physical") return;
    if (size < room) return;
    const whole =
      register.type === "v128" ? this.out.vectors.as(untypedVector, value) : this.read(register, register.type);
    this.out.emit(graph.Copy(this.homeOf(register), whole));
  }

  /** A call may change any physical register that is not its to keep, and none is saved yet. */
  forgetPhysical(): void {
    this.contents.Physical.clear();
  }

  endBlock(): void {
    for (const [number, { size }] of this.contents.Virtual) {
      const home = this.homes.get(number);
      if (home === undefined || size < bytesOf(this.out.types[home]))
        unliftable(`only a part of virtual register ${number} is defined at the end of a block`);
    }
    this.contents.Virtual.clear();
    this.forgetPhysical();
  }

  private contentsOf(register: x86.Register): Contents {
    const known = this.contents[register.kind].get(register.number);
    if (known !== undefined) return known;
    if (register.kind === "Physical") unliftable(`${nameOf(register)} is read before its block sets it`);
    const home = this.homeOf(register);
    const found = {
      value: this.out.define(this.out.types[home], (to) => graph.Copy(to, home)),
      size: sizeOf[register.type],
    };
    this.contents.Virtual.set(register.number, found);
    return found;
  }
}
