/**
 * Compares what two versions of a routine show at one action. Each has its slots where it likes, so their addresses are
 * never compared. Once a slot's address is shown to a callee, the address that the other version shows in its place is the
 * slot's twin: from then on the two must hold the same, and callees may change both.
 */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { cells } from "../../../languages/graph/values.ts";
import type { Engine } from "./engines.ts";
import { isNotANumber, isSlot, type LiveSlot, type Origin } from "./origins.ts";
import type { Action, Runner } from "./runner.ts";
import type { Calling } from "./shadow.ts";
import type { ShadowMemory } from "./shadow-memory.ts";
import type { Access } from "./sparse-memory.ts";

export interface Value {
  readonly bits: bigint;
  readonly cell: graph.CellType;
  /** The slot that it points into, in the version before. */
  readonly slot?: LiveSlot;
}

/** An action with its values typed. */
export type Shown = Action & { readonly values: readonly Value[] };

/** A cell that the versions have left with different values. */
interface DifferingCell extends Access {
  readonly slot: LiveSlot | undefined;
  readonly before: Value;
  readonly after: Value;
  /** That of the store. */
  readonly span: number;
}

export interface Difference {
  readonly before: Shown;
  readonly after: Shown;
  /** Present if the actions are the same, but memory is not. */
  readonly memory?: DifferingCell;
  /** Where the version before does what the other does not. */
  readonly span: number;
  /** Present if it is the version after that does something more. */
  readonly spanAfter?: number;
}

export interface Sides {
  readonly before: Runner;
  readonly after: Runner;
  readonly shadow: ShadowMemory;
  /** Whether an address is in memory that only the version after has: its stack, and data that the pass added. */
  isPrivate(address: number): boolean;
}

function shown(action: Action, engine: Engine, { args }: Calling, keepsSlots: boolean): Shown {
  const values = ("args" in action ? action.args : []).map((word, index): Value => {
    const { type = "i64", origin = "plain" } = args.at(index) ?? {};
    return { bits: engine.bitsOf(word, type), cell: type, slot: keepsSlots && isSlot(origin) ? origin : undefined };
  });
  return { ...action, values };
}

function isSameKind(before: Shown, after: Shown): boolean {
  if (before.kind === "fault") return after.kind === "fault" && before.code === after.code;
  if (before.kind === "call" && after.kind === "call" && before.callee !== after.callee) return false;
  return before.kind === after.kind && before.values.length === after.values.length;
}

export class Comparison {
  /** For each slot that a callee has been shown, where the version after has it. */
  readonly twins = new Map<LiveSlot, number>();
  private readonly sides: Sides;

  constructor(sides: Sides) {
    this.sides = sides;
  }

  /** `calling` is the last call that the version before began; a return is a call of the engine's caller. */
  differenceAt(first: Action, second: Action, calling: Calling): Difference | undefined {
    const before = shown(first, this.sides.before.engine, calling, true);
    const after = shown(second, this.sides.after.engine, calling, false);
    if (!isSameKind(before, after)) {
      const doesMore = before.kind === "return" || after.kind === "fault";
      return { before, after, span: before.span, spanAfter: doesMore ? after.span : undefined };
    }
    if (before.kind === "endless") return undefined;
    const hasFrame = before.kind === "call";
    for (const slot of this.twins.keys()) if (slot.hasEnded || !hasFrame) this.twins.delete(slot);
    const index = before.values.findIndex(
      (value, at) => !this.agree(value, after.values[at], calling.args[at].origin, hasFrame),
    );
    if (index >= 0) return { before, after, span: calling.args[index].span || before.span };
    const memory = this.differenceInMemory(hasFrame);
    if (!memory) return undefined;
    const isOnlyAfter = !memory.slot && !this.sides.before.memory.stores.has(memory.address);
    const spans = isOnlyAfter ? { span: before.span, spanAfter: memory.span } : { span: memory.span || before.span };
    return { before, after, memory, ...spans };
  }

  private agree(before: Value, after: Value, origin: Origin, hasFrame: boolean): boolean {
    if (origin === "unspecified") return true;
    if (origin === "computed NaN") {
      const { type } = cells[before.cell];
      return isNotANumber(this.sides.before.engine.wordOf(after.bits, type), type);
    }
    if (!isSlot(origin)) return before.bits === after.bits;
    if (origin.hasEnded || !hasFrame) return true;
    const twin = origin.start + Number(BigInt.asIntN(8 * cells[before.cell].size, after.bits - before.bits));
    if (!this.twins.has(origin) && this.sides.isPrivate(twin)) this.twins.set(origin, twin);
    return this.twins.get(origin) === twin;
  }

  private differenceInMemory(hasFrame: boolean): DifferingCell | undefined {
    const { before, after, isPrivate } = this.sides;
    for (const address of new Set([...before.memory.stores.keys(), ...after.memory.stores.keys()])) {
      const found = isPrivate(address) ? undefined : this.differenceInByte(address, undefined, hasFrame);
      if (found) return found;
    }
    // Iterating over the map also reaches the slots that those before them point to.
    for (const slot of this.twins.keys()) {
      for (const address of slot.contents.keys()) {
        const found = this.differenceInByte(address, slot, hasFrame);
        if (found) return found;
      }
    }
    return undefined;
  }

  private differenceInByte(address: number, slot: LiveSlot | undefined, hasFrame: boolean): DifferingCell | undefined {
    const { before, after, shadow } = this.sides;
    const shift = slot ? (this.twins.get(slot) ?? 0) - slot.start : 0;
    const stored = shadow.storedAt(address, slot);
    const origin = stored?.origin ?? "plain";
    const isExact = origin !== "unspecified" && origin !== "computed NaN" && !isSlot(origin);
    if (isExact && before.memory.byteAt(address) === after.memory.byteAt(address + shift)) return undefined;
    // A NaN or a slot's address can be compared only as a whole.
    if (!isExact && !(stored && shadow.isWhole(stored, slot))) return undefined;
    const latest = isExact && !slot ? (before.memory.stores.get(address) ?? after.memory.stores.get(address)) : stored;
    const { address: start, cell, span } = latest ?? { address, cell: "u8", span: 0 };
    const first = {
      cell,
      bits: before.memory.bitsAt({ address: start, cell }),
      slot: isSlot(origin) ? origin : undefined,
    };
    const second = { cell, bits: after.memory.bitsAt({ address: start + shift, cell }) };
    if (!isExact && this.agree(first, second, origin, hasFrame)) return undefined;
    return { address: start, cell, span, slot, before: first, after: second };
  }
}
