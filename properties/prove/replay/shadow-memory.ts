/** The origins of the bytes in memory, and the rules on which accesses are defined. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { cells } from "../../../languages/graph/values.ts";
import { Stop } from "../../../languages/machine/monitor.ts";
import { type AddressMap, contains, zones } from "./layout.ts";
import { isSlot, isVariable, type LiveSlot, type Operand, type Origin, type Stored } from "./origins.ts";
import { isPointer } from "./pointers.ts";
import { type Access, isNil } from "./sparse-memory.ts";

export function giveUp(): never {
  throw new Stop({ kind: "inconclusive", reason: "the run is undefined, or depends on what is unspecified" });
}

/** What a shadow memory needs of its sandbox. */
export interface Surroundings {
  readonly addresses: AddressMap;
  /** Whether nothing may change the byte at an address, such as a literal's. */
  isFixed(address: number): boolean;
  wrapped(address: number): number;
  /** Hears of an access before it is made. */
  touch(access: Access, slot: LiveSlot | undefined, wantsPointer: boolean): void;
}

export class ShadowMemory {
  /** Outside the slots. A byte that is not here is plain. */
  private readonly contents = new Map<number, Stored>();
  private readonly surroundings: Surroundings;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
  }

  reset(): void {
    this.contents.clear();
  }

  load(node: graph.Load, base: Operand, routine: graph.Routine): Origin {
    const access = this.check(node, base);
    if (!access) return "plain";
    const slot = isSlot(base.origin) ? base.origin : undefined;
    this.surroundings.touch(access, slot, isPointer(routine, node.to));
    const size = cells[node.cell].size;
    const bytes = Array.from({ length: size }, (_, offset) => this.storedAt(access.address + offset, slot));
    if (bytes.every((stored) => (stored ? stored.origin === "plain" : !slot))) return "plain";
    const [first] = bytes;
    return first?.address === access.address && first.cell === node.cell && this.isWhole(first, slot)
      ? first.origin
      : "unspecified";
  }

  store(node: graph.Store, base: Operand, origin: Origin): void {
    const access = this.check(node, base);
    if (!access) return;
    if (this.surroundings.isFixed(access.address)) giveUp();
    const slot = isSlot(base.origin) ? base.origin : undefined;
    this.surroundings.touch(access, slot, false);
    const isCut = origin !== "plain" && cells[node.cell].size < cells[cells[node.cell].type].size;
    this.note({ ...access, origin: isCut ? "unspecified" : origin, span: node.span }, slot);
  }

  note(stored: Stored, slot: LiveSlot | undefined): void {
    const contents = slot?.contents ?? this.contents;
    for (let offset = 0; offset < cells[stored.cell].size; offset++) contents.set(stored.address + offset, stored);
  }

  storedAt(address: number, slot: LiveSlot | undefined): Stored | undefined {
    return (slot?.contents ?? this.contents).get(address);
  }

  /** Whether no part of what a store wrote has been written over. */
  isWhole(stored: Stored, slot: LiveSlot | undefined): boolean {
    for (let offset = 0; offset < cells[stored.cell].size; offset++)
      if (this.storedAt(stored.address + offset, slot) !== stored) return false;
    return true;
  }

  /** Nothing for an access through nil, which faults. */
  private check({ cell, offset }: graph.Load | graph.Store, { value, origin }: Operand): Access | undefined {
    const address = this.surroundings.wrapped(Number(value) + offset);
    const { size } = cells[cell];
    if (origin === "plain" && isNil(address)) return undefined;
    const isDefined = isVariable(origin)
      ? contains(origin, address, size) && !(isSlot(origin) && origin.hasEnded)
      : origin === "plain" && this.canBePointedAt(address, size);
    return isDefined ? { address, cell } : giveUp();
  }

  /** By a pointer that came from outside. */
  private canBePointedAt(address: number, size: number): boolean {
    const variable = this.surroundings.addresses.staticAt(address) ?? zones.heap;
    const isRuntimes = address < zones.threadRuntime.end && variable.start === zones.thread.start;
    return contains(variable, address, size) && !isRuntimes;
  }
}
