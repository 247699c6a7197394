/** Addresses for routines and static data. Nothing is placed until it is asked for. */
import { runErrors } from "../facts/runtime.ts";
import type { Data } from "../generated/AnyTree.ts";
import { Arena } from "./arena.ts";
import type { Memory } from "./memory.ts";
import { type Monitor, Trap } from "./monitor.ts";
import { marks } from "./segment.ts";
import type { Service } from "./service.ts";

export interface StaticData {
  readonly kind: "data";
  readonly size: number;
  readonly align: number;
  readonly inRuntime: boolean;
  /** Writes what is not zero. `addressOf` may be asked for any symbol, this one too. */
  initialize(address: number, memory: Memory, addressOf: (symbol: string) => number): void;
}

export interface Code<Routine> {
  readonly kind: "routine";
  readonly routine: Routine;
}

export type Callee<Routine> = Code<Routine> | Service;

/** What the program or else the runtime defines by this name. */
export type Find<Routine> = (symbol: string) => Callee<Routine> | StaticData | undefined;

const routineSpacing = 16;

export class Symbols<Routine> {
  private readonly memory: Memory;
  private readonly monitor: Monitor;
  private readonly find: Find<Routine>;
  private readonly addresses = new Map<string, number>();
  private readonly isRoutine: (symbol: string) => boolean;
  /** A routine that has only had its address taken is still its symbol. */
  private readonly callees: (Callee<Routine> | string)[] = [];
  private readonly firstRoutine: number;
  private readonly runtimeData: Arena;
  private readonly programData: Arena;

  constructor(memory: Memory, monitor: Monitor, find: Find<Routine>, isRoutine: (symbol: string) => boolean) {
    this.memory = memory;
    this.monitor = monitor;
    this.find = find;
    this.isRoutine = isRoutine;
    this.firstRoutine = memory.reserve(routineSpacing * 2 ** 20, false).start;
    this.runtimeData = new Arena(memory, monitor, 16);
    this.programData = new Arena(memory, monitor, 256);
  }

  addressOf(symbol: string): number {
    const known = this.addresses.get(symbol);
    if (known !== undefined) return known;
    const found = this.isRoutine(symbol) ? symbol : this.definitionOf(symbol);
    if (typeof found !== "string" && found.kind === "data") return this.place(symbol, found);
    const address = this.firstRoutine + routineSpacing * this.callees.length;
    this.addresses.set(symbol, address);
    this.callees.push(found);
    return address;
  }

  /** For a viewer: a symbol's address, if the run has asked for it yet. */
  placeOf(symbol: string): number | undefined {
    return this.addresses.get(symbol);
  }

  callee(symbol: string): Callee<Routine> {
    return this.calleeAt(this.addressOf(symbol));
  }

  calleeAt(address: number): Callee<Routine> {
    const index = (address - this.firstRoutine) / routineSpacing;
    if (Number.isInteger(index) && index >= 0 && index < this.callees.length) {
      const known = this.callees[index];
      if (typeof known !== "string") return known;
      const found = this.definitionOf(known);
      if (found.kind === "data") this.monitor.violate("makes-sense", `${known} is not a routine`);
      this.callees[index] = found;
      return found;
    }
    if (address === 0) throw new Trap(runErrors.accessViolation);
    return this.monitor.stray(runErrors.accessViolation, "the program calls what is not a routine");
  }

  /** Read-only bytes that have no symbol, such as a literal's. Equal bytes share an address. */
  constant(bytes: string, size: number): number {
    const key = `\0${size} ${bytes}`;
    const known = this.addresses.get(key);
    if (known !== undefined) return known;
    const initialize = (address: number): void => {
      this.memory.write(address, bytes);
      this.memory.mark(address, size, marks.readOnly);
    };
    return this.place(key, { kind: "data", size, align: 16, inRuntime: false, initialize });
  }

  /** The last part of the symbol of the program's static data at an address. */
  nameAt(address: number): string | undefined {
    if (!this.programData.contains(address)) return undefined;
    const placed = [...this.addresses].filter(([, start]) => start <= address && this.programData.contains(start));
    return placed.at(-1)?.[0].split(".").at(-1);
  }

  isRuntimeData(address: number): boolean {
    return this.runtimeData.contains(address);
  }

  private definitionOf(symbol: string): Callee<Routine> | StaticData {
    return this.find(symbol) ?? this.monitor.violate("makes-sense", `nothing defines ${symbol}`);
  }

  private place(key: string, { size, align, inRuntime, initialize }: StaticData): number {
    const address = (inRuntime ? this.runtimeData : this.programData).take(size, align);
    this.addresses.set(key, address);
    this.memory.clear(address, size);
    initialize(address, this.memory, (symbol) => this.addressOf(symbol));
    return address;
  }
}

export function staticData({ size, align, bytes, pointers }: Data, inRuntime: boolean): StaticData {
  const initialize: StaticData["initialize"] = (address, memory, addressOf) => {
    memory.write(address, bytes);
    for (const { offset, symbol, addend } of pointers)
      memory.storePointer(address + offset, addressOf(symbol) + addend);
  };
  return { kind: "data", size, align, inRuntime, initialize };
}
