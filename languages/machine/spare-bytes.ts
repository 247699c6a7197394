/** Arrays of bytes that go from machine to machine. Each new one brings V8's next full collection nearer. */

const [smallest, largestKept, mostKept] = [2 ** 13, 2 ** 24, 8];

/** By their sizes. */
const spare = new Map<number, Uint8Array[]>();

/** Sizes come in few classes, so that arrays fit later requests and growing is amortised. */
export const roundSize = (needed: number): number => Math.max(smallest, 2 ** Math.ceil(Math.log2(needed)));

/** It holds anything. */
export const takeBytes = (size: number): Uint8Array => spare.get(size)?.pop() ?? new Uint8Array(size);

export function giveBack(array: Uint8Array): void {
  const { length } = array;
  const kept = spare.get(length) ?? [];
  if (length < smallest || length > largestKept || kept.length >= Math.min(mostKept, (2 * largestKept) / length))
    return;
  spare.set(length, [...kept, array]);
}
