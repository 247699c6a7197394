import { pointerSize, type Target } from "../../../languages/facts/target.ts";
import * as graph from "../../../languages/generated/PhiFree.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { extendedSize } from "../../../languages/reals/extended.ts";
import { Registers } from "../../graph/kit/editing.ts";

/** Adds slots for Extended values to a routine, and the registers that point at them. */
export class ExtendedSlots {
  readonly registers: Registers;
  private readonly slots: graph.Slot[];
  private readonly numbers = new Map<string, number>();
  private readonly pointer: graph.ValueType;

  constructor(routine: graph.Routine, target: Target) {
    this.registers = new Registers(routine);
    this.slots = [...routine.slots];
    this.pointer = pointerSize(target) === 8 ? "i64" : "i32";
  }

  get tables(): Pick<graph.Routine, "registerTypes" | "registerNames" | "slots"> {
    return { registerTypes: this.registers.types, registerNames: this.registers.names, slots: this.slots };
  }

  isExtended(register: RegisterId): boolean {
    return this.registers.types[register] === "f80";
  }

  newPointer(name: string = ""): number {
    return this.registers.add(this.pointer, name);
  }

  /** Adds to a block's body what finds the slot of this name. */
  addressOf(name: string, body: graph.Instruction[], span: number): number {
    const slot = this.numbers.get(name) ?? this.slots.push(graph.Slot(name, extendedSize, 16, span)) - 1;
    this.numbers.set(name, slot);
    const address = this.newPointer();
    body.push(graph.SlotAddress(address, slot, span));
    return address;
  }
}
