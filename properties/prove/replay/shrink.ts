/** Cuts a scenario down to the values that matter. */
import { cells } from "../../../languages/graph/values.ts";
import type { Bytes, Scenario } from "../scenario.ts";
import type { Sandbox, Touch, Trace } from "./sandbox.ts";
import { limits } from "./search.ts";

/** Bytes of a scenario that are read or written together. */
export interface Cell extends Touch {
  readonly addresses: readonly number[];
}

/** Bytes that no run touches are in none. */
export function cellsOf(bytes: Bytes, { touches }: Trace): Cell[] {
  const left = new Set(bytes.keys());
  return touches.flatMap((touch) => {
    const all = Array.from({ length: cells[touch.cell].size }, (_, offset) => touch.address + offset);
    const addresses = left.size > 0 ? all.filter((address) => left.delete(address)) : [];
    return addresses.length > 0 ? [{ ...touch, addresses }] : [];
  });
}

/** Something that a scenario can do without. An argument or a result that is left out is zero. */
type Part =
  | { readonly kind: "argument" | "result"; readonly index: number }
  /** The call is -1 for memory at the start. */
  | { readonly kind: "bytes"; readonly call: number; readonly addresses: readonly number[] };

function partsOf({ args, memory, calls }: Scenario, trace: Trace): Part[] {
  const inBytes = (bytes: Bytes, call: number): Part[] =>
    cellsOf(bytes, trace).map(({ addresses }) => ({ kind: "bytes", call, addresses }));
  return [
    ...calls.flatMap(({ result, writes }, index): Part[] => [
      ...inBytes(writes, index),
      ...(result === 0n ? [] : [{ kind: "result", index } as const]),
    ]),
    ...inBytes(memory, -1),
    ...args.flatMap((bits, index): Part[] => (bits === 0n ? [] : [{ kind: "argument", index }])),
  ];
}

function withOnly(parts: readonly Part[], whole: Scenario): Scenario {
  const args = whole.args.map(() => 0n);
  const memory = new Map<number, number>();
  const calls = whole.calls.map(() => ({ result: 0n, writes: new Map<number, number>() }));
  for (const part of parts) {
    if (part.kind === "bytes") {
      const [from, to] =
        part.call < 0 ? [whole.memory, memory] : [whole.calls[part.call].writes, calls[part.call].writes];
      for (const address of part.addresses) to.set(address, from.get(address) ?? 0);
    } else if (part.kind === "argument") args[part.index] = whole.args[part.index];
    else calls[part.index].result = whole.calls[part.index].result;
  }
  return { args, memory, calls };
}

export interface Replayed {
  readonly scenario: Scenario;
  readonly trace: Trace;
}

/** Leaves out runs of parts, and halves their length until it is one. */
export function shrink(sandbox: Sandbox, found: Replayed): Replayed {
  let best = found;
  let left: number = limits.totalFuel;
  const stillDiffers = (parts: readonly Part[]): boolean => {
    const scenario = withOnly(parts, found.scenario);
    const trace = sandbox.replay(scenario, 2 * found.trace.cost + limits.fuel);
    left -= trace.cost + 10 * parts.length;
    if (trace.difference) best = { scenario, trace };
    return trace.difference !== undefined;
  };
  let parts = partsOf(found.scenario, found.trace);
  if (!stillDiffers(parts)) return found;
  for (let length = 2 ** Math.floor(Math.log2(parts.length)); length >= 1; length /= 2) {
    for (let start = 0; start < parts.length && left > 0; ) {
      const fewer = parts.toSpliced(start, length);
      if (stillDiffers(fewer)) parts = fewer;
      else start += length;
    }
  }
  return best;
}
