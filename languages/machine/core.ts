/** As much of a machine as the graph's and x86-64's executions use, so that they can also run one routine by itself. */
import type { Memory } from "./memory.ts";
import type { Monitor } from "./monitor.ts";
import type { Symbols } from "./symbols.ts";

type Loads = "load" | "loadReal" | "loadExtended" | "loadVector";
type Stores = "store" | "storeReal" | "storeExtended" | "storeVector";

export type ScalarMemory = Pick<Memory, Loads | Stores | "refresh" | "overflow">;

export interface Core<Routine> {
  readonly memory: ScalarMemory;
  readonly symbols: Pick<Symbols<Routine>, "addressOf" | "callee" | "calleeAt">;
  readonly monitor: Monitor;
}
