import type { Condition, Register } from "../../generated/AnyX86.ts";
import type { Core } from "../../machine/core.ts";
import type { Monitor } from "../../machine/monitor.ts";
import type { Thread } from "../../machine/threads.ts";
import type { Extended } from "../../reals/extended.ts";
import { rsp } from "../registers.ts";
import { holds } from "./arithmetic.ts";
import { Cells } from "./cells.ts";

/** After the 32 physical registers come cells for two operands and an address, and then the virtual registers. */
export const [first, second, address] = [32, 33, 34];
export const firstVirtual = 35;

/** Only a comparison leaves flags that the compiler may use. */
export const spoiled = -1;

/** A register as one number, which is negative for a virtual one. */
export const codeOf = ({ kind, number }: Register): number => (kind === "Physical" ? number : ~number);

/** What operands mean in the routine that is running. */
export interface Scope {
  /** The cell of its virtual register 0. */
  readonly virtuals: number;
  /** rsp before the call that started it. */
  readonly argumentBase: number;
  readonly slotBase: number;
  readonly slotOffsets: readonly number[];
}

/** One thread's registers. */
export class Processor {
  readonly cells = new Cells();
  readonly memory: Core<unknown>["memory"];
  readonly symbols: Core<unknown>["symbols"];
  readonly thread: Thread;
  scope: Scope = { virtuals: firstVirtual, argumentBase: 0, slotBase: 0, slotOffsets: [] };
  flags = spoiled;
  private readonly x87Stack: Extended[] = [];
  private readonly monitor: Monitor;

  constructor({ monitor, memory, symbols }: Core<unknown>, thread: Thread) {
    this.memory = memory;
    this.symbols = symbols;
    this.monitor = monitor;
    this.thread = thread;
    for (let cell = 0; cell < firstVirtual; cell++) this.cells.spoil(cell);
    this.stackPointer = thread.stackPointer;
  }

  get stackPointer(): number {
    return this.cells.rounded(rsp.number);
  }

  set stackPointer(value: number) {
    this.cells.setWord(rsp.number, value);
  }

  holds(condition: Condition): boolean {
    if (this.flags === spoiled) this.monitor.violate("makes-sense", "a condition follows no comparison");
    return holds(condition, this.flags);
  }

  push(value: Extended): void {
    if (this.x87Stack.push(value) > 8) this.monitor.violate("makes-sense", "the x87's stack overflows");
  }

  pop(): Extended {
    return this.x87Stack.pop() ?? this.monitor.violate("makes-sense", "the x87's stack is empty");
  }

  cellOf(register: Register): number {
    return this.cellAt(codeOf(register));
  }

  cellAt(code: number): number {
    return code >= 0 ? code : this.scope.virtuals + ~code;
  }
}
