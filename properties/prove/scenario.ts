/** All that decides one run of a routine. Values are unsigned bits, whatever their type. */
import type { Quantity } from "../../languages/kit/ids.ts";

/** Bytes by address. */
export type Bytes = ReadonlyMap<number, number>;

export interface Scenario {
  readonly args: readonly bigint[];
  /** Memory at the start, slots included. Any other byte is zero. */
  readonly memory: Bytes;
  /** What each call does in turn, of those that are not run. Any later one returns zero and changes nothing. */
  readonly calls: readonly { readonly result: bigint; readonly writes: Bytes }[];
}

/** Where things are in a scenario. Variables lie far apart, so that an index that runs out of one is noticed. */
export interface Layout {
  symbol(name: string): number;
  /** A slot of the routine before the pass. A shared one has the same address afterwards. */
  slot(index: number): number;
  readonly threadBlock: number;
  /** Addresses that belong to no variable, and that can all be read and written. */
  readonly heap: { readonly start: number; readonly end: number };
  /** How many bytes of a variable can be used, if its size is not known. */
  readonly unknownSize: Quantity;
}
