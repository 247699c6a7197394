/** Static data that is given as its parts, one after another with no padding. */

import { littleEndian } from "../../facts/numbers.ts";
import type { StaticData } from "../../machine/symbols.ts";
import type { TreeMachine } from "./frame.ts";

/** Bytes; a pointer some words into a symbol, or nil; or a pointer to more parts, which are placed after the rest. */
export type Part = string | { readonly symbol: string | null; readonly words: number } | { readonly apart: Parts };

export type Parts = readonly Part[];

export const pointerTo = (symbol: string | null, words = 0): Part => ({ symbol, words });

export const shortString = (text: string): string => littleEndian(text.length, 1) + text;

export function packedData({ memory, symbols }: TreeMachine, parts: Parts, inRuntime: boolean): StaticData {
  const { pointerSize } = memory;
  const sizeOf = (part: Part): number => (typeof part === "string" ? part.length : pointerSize);
  const starts = new Map<Parts, number>();
  const blocks = new Set([parts]);
  let size = 0;
  for (const block of blocks) {
    starts.set(block, size);
    for (const part of block) {
      size += sizeOf(part);
      if (typeof part !== "string" && "apart" in part) blocks.add(part.apart);
    }
  }

  function initialize(address: number): void {
    let next = address;
    for (const part of [...blocks].flat()) {
      if (typeof part === "string") memory.write(next, part);
      else if ("apart" in part) memory.storePointer(next, address + (starts.get(part.apart) ?? 0));
      else if (part.symbol !== null)
        memory.storePointer(next, symbols.addressOf(part.symbol) + part.words * pointerSize);
      next += sizeOf(part);
    }
  }

  return { kind: "data", size, align: pointerSize, inRuntime, initialize };
}
