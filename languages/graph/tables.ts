/** Registers, blocks and slots are small dense numbers, so what is known of them is kept in arrays. */

import { none, type Quantity } from "../kit/ids.ts";

export { none };

// Plain arrays, since most are short: V8 takes several times as long to allocate a typed one. Each is cut from a longer
// one. That is quicker than filling it, and one table that holds a fraction cannot make V8 keep all later ones as reals.
const zeros: number[] = [];
const nones: number[] = [];
const numbers: number[] = [];

export function table(size: Quantity, initial: number): number[] {
  const source = initial === none ? nones : zeros;
  while (source.length < size) source.push(initial === none ? none : 0);
  return initial === none || initial === 0 ? source.slice(0, size) : source.slice(0, size).fill(initial);
}

export function identityTable(size: Quantity): number[] {
  while (numbers.length < size) numbers.push(numbers.length);
  return numbers.slice(0, size);
}

/** Adds to one of many lists, most of which are never made. */
export function appendAt<T>(lists: (T[] | undefined)[], index: number, item: T): void {
  const list = lists[index];
  if (list === undefined) lists[index] = [item];
  // Most stop at two, and `push` would make room for eighteen.
  else if (list.length === 1) lists[index] = [list[0], item];
  else list.push(item);
}
