import * as x86 from "../../../../languages/generated/Allocated.ts";
import type * as virtual from "../../../../languages/generated/Conventional.ts";
import type { SlotId } from "../../../../languages/kit/ids.ts";
import { type Access, visitRegisters } from "../../../../languages/x86/operands.ts";
import { bit, isSse, physical, r8, r9, r10, rdi, rsi } from "../../../../languages/x86/registers.ts";
import { scratch } from "./assign.ts";
import { type LiveRange, unassigned } from "./live-range.ts";
import type { Survey } from "./survey.ts";

/** Where an instruction's second and third spilled integers go. None needs two real ones. */
const borrowable = [r10, r9, r8, rsi, rdi];

export const inSlot = (slot: SlotId): x86.Memory => x86.Memory(x86.SlotBase(slot), null, 1, null, 0);

/**
 * Replaces the virtual registers of one instruction at a time. A spilled value is used in its slot where x86 allows
 * that, and is otherwise loaded before the instruction and stored after it.
 */
export class Locations {
  code: x86.Instruction[] = [];
  position = 0;
  /** How many slots, from `firstSpare`, have held a borrowed register. */
  spareSlots = 0;

  private readonly survey: Survey;
  private readonly firstSpare: number;
  private readonly named: (x86.Physical | null)[];
  private current: virtual.Instruction | virtual.Ending | null = null;
  private readonly afterwards: x86.Instruction[] = [];
  private temporaries = 0;
  private borrowed = 0;

  constructor(survey: Survey, firstSpare: number) {
    this.survey = survey;
    this.firstSpare = firstSpare;
    this.named = new Array<x86.Physical | null>(survey.rangeOfVirtual.length).fill(null);
  }

  begin(node: virtual.Instruction | virtual.Ending): void {
    this.current = node;
    this.temporaries = this.borrowed = 0;
  }

  finish(): void {
    for (let next = this.afterwards.pop(); next !== undefined; next = this.afterwards.pop()) this.code.push(next);
    this.position += 2;
  }

  rangeOf({ number }: virtual.Virtual): LiveRange {
    const range = this.survey.rangeOfVirtual[number];
    if (range === undefined) throw new Error(`virtual register ${number} was not surveyed`);
    return range.leader();
  }

  register(register: virtual.Register, access: Access): x86.Physical {
    if (register.kind === "Physical") return register;
    const known = this.named[register.number];
    if (known !== null) return known;
    const { name, type } = register;
    const range = this.rangeOf(register);
    if (range.register !== unassigned) {
      const home = name === "" ? physical[range.register] : x86.Physical(range.register, name, 0);
      this.named[register.number] = home;
      return home;
    }
    // A result may overwrite the scratch register, since operands are read first.
    const through = isSse(type) ? scratch.real : access === "write" ? scratch.integer : this.temporary();
    const temporary = x86.Physical(through.number, name, 0);
    if (access !== "write") this.code.push(x86.Move(type, temporary, inSlot(range.slot)));
    if (access !== "read") this.afterwards.push(x86.Move(type, inSlot(range.slot), temporary));
    return temporary;
  }

  place(place: virtual.Place, access: Access, mayBeMemory: boolean): x86.Place {
    if (place.kind === "Memory") return this.memory(place);
    if (place.kind === "Virtual" && mayBeMemory && this.named[place.number] === null) {
      const range = this.rangeOf(place);
      if (range.register === unassigned) return inSlot(range.slot);
    }
    return this.register(place, access);
  }

  operand(operand: virtual.Operand, mayBeMemory: boolean): x86.Operand {
    if (operand.kind === "Immediate" || operand.kind === "SymbolAddress") return operand;
    return this.place(operand, "read", mayBeMemory);
  }

  memory({ base, index, scale, symbol, offset, span }: virtual.Memory): x86.Memory {
    const start = base?.kind === "Virtual" ? this.register(base, "read") : base;
    return x86.Memory(start, index && this.register(index, "read"), scale, symbol, offset, span);
  }

  /** The scratch register; then one that is free here; then one whose value waits in a slot meanwhile. */
  private temporary(): x86.Physical {
    const isFirst = this.temporaries === 0;
    const register = isFirst ? scratch.integer : (this.freeRegister() ?? this.borrow());
    this.temporaries |= bit(register.number);
    return register;
  }

  private freeRegister(): x86.Physical | undefined {
    const taken = this.survey.occupancy.taken(this.position, this.position + 2) | this.temporaries;
    return borrowable.find(({ number }) => !(taken & bit(number)));
  }

  private borrow(): x86.Physical {
    let needed = this.temporaries;
    const visit = (register: virtual.Register): void => {
      const number = register.kind === "Physical" ? register.number : this.rangeOf(register).register;
      if (number !== unassigned) needed |= bit(number);
    };
    if (this.current !== null) visitRegisters(this.current, { visit });
    const register = borrowable.find(({ number }) => !(needed & bit(number)));
    if (register === undefined) throw new Error("an instruction needs more registers than there are");
    const spare = inSlot(this.firstSpare + this.borrowed++);
    this.spareSlots = Math.max(this.spareSlots, this.borrowed);
    this.code.push(x86.Move("i64", spare, register));
    this.afterwards.push(x86.Move("i64", register, spare));
    return register;
  }
}
