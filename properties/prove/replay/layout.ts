/** Where things are in a replay. Every address is below 2^31, so it is the same number on every target. */

import { alignUp } from "../../../languages/facts/numbers.ts";
import { threadBlock } from "../../../languages/facts/runtime.ts";
import type { Slot } from "../../../languages/generated/AnyGraph.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import { sourceSpanOf } from "../../../languages/kit/sources.ts";
import type { AlignedClaim, Claim, Context } from "../claim.ts";
import type { Layout } from "../scenario.ts";

export interface Range {
  readonly start: number;
  readonly end: number;
}

export const contains = ({ start, end }: Range, address: number, size: number = 1): boolean =>
  start <= address && address + size <= end;

/** A global, a routine's code or the thread's block. */
export interface Static extends Range {
  readonly kind: "symbol" | "thread block";
  readonly name: string;
}

const threadStart = 0x1460_0000;

/** The starts are no round numbers, so that a constant of the program is seldom taken for an address. */
export const zones = {
  heap: { start: 0x1230_0000, end: 0x1330_0000 },
  thread: { start: threadStart, end: threadStart + threadBlock.programStart + threadBlock.maxProgramBytes },
  /** A pointer to the block itself, which is how x86-64 finds its address. */
  threadSelf: { start: threadStart, end: threadStart + threadBlock.pendingException },
  pendingException: { start: threadStart + threadBlock.pendingException, end: threadStart + threadBlock.runtimeStart },
  /** All that a routine which signals an error of reals may change. */
  threadRuntime: { start: threadStart + threadBlock.pendingException, end: threadStart + threadBlock.programStart },
  stack: { start: 0x1900_0000, end: 0x1f00_0000 },
  /** Each version lays out its own frames. A scenario names a slot's bytes by these addresses instead. */
  slots: { start: 0x2100_0000, end: 0x4100_0000 },
  symbols: { start: 0x4680_0000, end: 2 ** 31 },
} as const satisfies Record<string, Range>;

export const theThreadBlock: Static = { kind: "thread block", name: "thread block", ...zones.thread };

const gap = 0x1_0000;

/** Where the variable after this one starts. */
export const placeAfter = (start: number, size: Quantity): number => alignUp(start + size, gap) + gap;

/** A symbol is placed when it is first asked for. */
export class AddressMap implements Layout {
  readonly threadBlock = threadStart;
  readonly heap = zones.heap;
  readonly unknownSize = 4096;
  private readonly context: Context;
  private readonly slotStarts: number[] = [zones.slots.start];
  private readonly byName = new Map<string, Static>();
  /** By address, in units of the gap, so that no two share one. */
  private readonly byPage = new Map<number, Static>();
  private unused: number = zones.symbols.start;

  constructor(slots: readonly Slot[], context: Context) {
    this.context = context;
    for (const [index, { size }] of slots.entries()) this.slotStarts.push(placeAfter(this.slotStarts[index], size));
  }

  /** One past the last slot is where those of callees start. */
  slot(index: number): number {
    return this.slotStarts[index];
  }

  symbol(name: string): number {
    return this.staticNamed(name).start;
  }

  staticNamed(name: string): Static {
    const known = this.byName.get(name);
    if (known) return known;
    const start = this.unused;
    const placed: Static = {
      kind: "symbol",
      name,
      start,
      end: start + (this.context.sizeOf(name) ?? this.unknownSize),
    };
    this.byName.set(name, placed);
    for (let page = start / gap; page * gap <= Math.min(placed.end, zones.symbols.end); page++)
      this.byPage.set(page, placed);
    this.unused = placeAfter(placed.end, 0);
    return placed;
  }

  /** What an address is in, or just past. */
  staticAt(address: number): Static | undefined {
    if (contains(zones.thread, address)) return theThreadBlock;
    const found = this.byPage.get(Math.floor(address / gap));
    return found && address <= found.end ? found : undefined;
  }
}

/** The layout of a claim's own routines, with the slots in the order that `align` gave them. */
export function alignedLayout(addresses: AddressMap, { before }: Pick<Claim, "before">, aligned: AlignedClaim): Layout {
  const unmatched = new Map(before.slots.entries());
  // An unfolded callee's slots go where no replay looks.
  let spare = (zones.slots.start + zones.slots.end) / 2;
  const starts = aligned.before.slots.map(({ name, size, span }) => {
    const [index] =
      [...unmatched].find(
        ([, slot]) => slot.name === name && slot.size === size && sourceSpanOf(slot.span) === sourceSpanOf(span),
      ) ?? [];
    if (index === undefined) {
      spare = placeAfter(spare, size);
      return spare - placeAfter(0, size);
    }
    unmatched.delete(index);
    return addresses.slot(index);
  });
  const { threadBlock, heap, unknownSize } = addresses;
  return { threadBlock, heap, unknownSize, symbol: (name) => addresses.symbol(name), slot: (index) => starts[index] };
}

export const layoutOf = ({ before, context }: Pick<Claim, "before" | "context">): AddressMap =>
  new AddressMap(before.slots, context);
