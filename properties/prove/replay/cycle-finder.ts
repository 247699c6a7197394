/** Sees that a run never ends: it comes back to a block with the same registers and memory. The method is Brent's. */
import type { Frame } from "../../../languages/graph/meaning/values.ts";
import type { Activation } from "../../../languages/graph/meaning/watcher.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import type { SparseMemory } from "./sparse-memory.ts";

interface State {
  readonly block: BlockId;
  /** While a frame lives, those of its callers stay as they are. */
  readonly frame: Frame;
  readonly values: Frame;
  readonly changes: number;
}

export class CycleFinder {
  isFound = false;
  private readonly memory: SparseMemory;
  private saved: State | undefined;
  private entries = 0;

  constructor(memory: SparseMemory) {
    this.memory = memory;
  }

  reset(): void {
    this.isFound = false;
    this.saved = undefined;
    this.entries = 0;
  }

  enter(block: BlockId, { frame }: Activation): void {
    const { saved } = this;
    const { changes } = this.memory;
    if (saved?.frame === frame && saved.block === block && saved.changes === changes)
      this.isFound ||= saved.values.every((value, index) => Object.is(value, frame[index]));
    this.entries++;
    const isPowerOfTwo = (this.entries & (this.entries - 1)) === 0;
    if (isPowerOfTwo) this.saved = { block, frame, values: frame.slice(), changes };
  }
}
