import * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as x86 from "../../../../languages/generated/Selected.ts";
import { cells, isOffset } from "../../../../languages/graph/values.ts";
import { untypedVector } from "../../../../languages/graph/vector-builder.ts";
import { vectorBytes } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { unliftable } from "../unliftable.ts";
import type { Builder } from "./builder.ts";
import { constantOf, isPooled, pooledBits } from "./real-pool.ts";
import { Registers, valueTypeOf } from "./registers.ts";

/** The runtime keeps the address of a thread's block in the block's first word, since no instruction can read gs. */
const isSelfPointer = ({ base, index, symbol, offset }: x86.Memory): boolean =>
  base?.kind === "ThreadBase" && index === null && symbol === null && offset === 0;

/** Reads and writes the operands of instructions: registers, constants and memory. */
export class Operands {
  readonly out: Builder;
  readonly registers: Registers;
  readonly program: x86.Program;

  constructor(out: Builder, program: x86.Program) {
    this.out = out;
    this.registers = new Registers(out);
    this.program = program;
  }

  read(operand: x86.Operand, type: x86.MachineType): RegisterId {
    switch (operand.kind) {
      case "Immediate":
        return this.out.int(valueTypeOf(type), operand.value);
      case "SymbolAddress":
        return this.out.reinterpret(valueTypeOf(type), this.symbolAddress(operand.name));
      case "Memory":
        return type === "v128" ? this.loadVector(operand) : this.load(operand, type);
      case "Virtual":
      case "Physical":
        return this.registers.read(operand, type);
    }
  }

  write(place: x86.Place, type: x86.MachineType, value: RegisterId): void {
    if (place.kind !== "Memory") this.registers.write(place, type, value);
    else if (type !== "v128") this.store(place, type, value);
    else
      this.out.emit(graph.VectorStore(untypedVector, ...this.locate(place), this.out.vectors.as(untypedVector, value)));
  }

  load(place: x86.Memory, cell: graph.CellType): RegisterId {
    const { out } = this;
    if (isPooled(place.symbol)) return constantOf(out, cell, pooledBits(this.program, place, cells[cell].size));
    if (cell === "i64" && isSelfPointer(place)) return out.define("i64", graph.ThreadAddress);
    return out.load(cell, ...this.locate(place));
  }

  store(place: x86.Memory, cell: graph.CellType, value: RegisterId): void {
    this.out.emit(graph.Store(cell, ...this.locate(place), value));
  }

  /** The low half of a sum depends only on the low halves of its terms, so an i32 reads no more than those. */
  address({ base, index, scale, symbol, offset }: x86.Memory, type: x86.MachineType): RegisterId {
    const { out } = this;
    const terms: RegisterId[] = [];
    if (symbol !== null) terms.push(this.symbolAddress(symbol));
    if (base?.kind === "SlotBase") terms.push(out.define("i64", (to) => graph.SlotAddress(to, base.slot)));
    else if (base?.kind === "ThreadBase") terms.push(out.define("i64", graph.ThreadAddress));
    else if (base !== null) terms.push(this.registers.read(base, type));
    if (index !== null) {
      const value = this.registers.read(index, type);
      terms.push(scale === 1 ? value : out.binaryWith("mul", value, scale));
    }
    if (offset !== 0 || terms.length === 0) terms.push(out.int(valueTypeOf(type), offset));
    return terms
      .map((term) => out.reinterpret(valueTypeOf(type), term))
      .reduce((sum, term) => out.binary("add", sum, term));
  }

  private loadVector(place: x86.Memory): RegisterId {
    if (isPooled(place.symbol)) return this.out.vectors.constant(pooledBits(this.program, place, vectorBytes));
    const [address, offset] = this.locate(place);
    return this.out.define(untypedVector, (to) => graph.VectorLoad(to, untypedVector, address, offset));
  }

  private locate(place: x86.Memory): [address: RegisterId, offset: number] {
    const offset = isOffset(place.offset) ? place.offset : 0;
    return [this.address({ ...place, offset: place.offset - offset }, "i64"), offset];
  }

  private symbolAddress(name: string): RegisterId {
    if (isPooled(name)) unliftable(`${name} is used other than to load from it`);
    return this.out.define("i64", (to) => graph.SymbolAddress(to, name));
  }
}
