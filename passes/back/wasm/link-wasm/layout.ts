/** Gives each piece of static data its place in memory. */

import { alignUp } from "../../../../languages/facts/numbers.ts";
import type { Data } from "../../../../languages/generated/WasmEncoded.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import {
  linkerSymbols,
  margin,
  pageSize,
  pointerBias,
  rescueStackSize,
  stackSize,
} from "../../../../languages/wasm/memory-map.ts";
import { isInitialised } from "../../shared/static-data.ts";

const mostStaticBytes = 2 ** 30;

export interface Layout {
  readonly pointers: ReadonlyMap<string, number>;
  /** The memory that the module starts with. The heap begins where this ends. */
  readonly pages: number;
}

/** The stack comes first, so that nothing lies in the direction in which it grows. */
export function layoutOf(data: readonly Data[]): Layout {
  const stack = pointerBias + margin;
  const staticStart = stack + stackSize + rescueStackSize;
  const pointers = new Map<string, number>()
    .set(linkerSymbols.stack, stack)
    .set(linkerSymbols.staticStart, staticStart);
  let end = staticStart;
  function place({ name, size, align, span }: Data): void {
    pointers.set(name, alignUp(end, align));
    end = alignUp(end, align) + size;
    if (end - staticStart > mostStaticBytes)
      refuse("data-too-large", `with ${name}, the global variables take more than 1 GiB`, span);
  }
  for (const each of data) if (isInitialised(each)) place(each);
  pointers.set(linkerSymbols.staticEnd, end);
  for (const each of data) if (!pointers.has(each.name)) place(each);
  const heapStart = alignUp(end, pageSize);
  pointers.set(linkerSymbols.heapStart, heapStart);
  return { pointers, pages: (heapStart - pointerBias) / pageSize };
}
