/** Registers, blocks and slots are small dense numbers, so what is known of them is kept in arrays. */

import type { Quantity } from "../kit/ids.ts";

export { none } from "../kit/ids.ts";

// Plain arrays, since most are short: V8 takes several times as long to allocate a typed one.
export const table = (size: Quantity, initial: number): number[] => new Array<number>(size).fill(initial);

export function identityTable(size: Quantity): number[] {
  const numbers = new Array<number>(size);
  for (let index = 0; index < size; index++) numbers[index] = index;
  return numbers;
}

/** Adds to one of many lists, most of which are never made. */
export function appendAt<T>(lists: (T[] | undefined)[], index: number, item: T): void {
  const list = lists[index];
  if (list === undefined) lists[index] = [item];
  // Most stop at two, and `push` would make room for eighteen.
  else if (list.length === 1) lists[index] = [list[0], item];
  else list.push(item);
}
