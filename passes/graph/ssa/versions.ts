import { none, table } from "../../../languages/graph/tables.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";

/** The value of each variable during a walk down the dominator tree, and what it was at any earlier time. */
export class Versions {
  /** `none` until the variable is set. */
  readonly current: number[];
  now = 0;
  private readonly crossesBlocks: readonly number[];
  /** For each variable, pairs of a time and the value from then on. */
  private readonly history: (number[] | undefined)[];
  /** Pairs of a variable and the value that it had before, for every assignment in the open blocks. */
  private readonly overwritten: number[] = [];
  /** Pairs of an open block and the length of `overwritten` when it was entered. */
  private readonly path: number[] = [];

  /** Nothing need be remembered of a variable that is always set in the block that reads it. */
  constructor(crossesBlocks: readonly number[]) {
    this.crossesBlocks = crossesBlocks;
    this.current = table(crossesBlocks.length, none);
    this.history = new Array(crossesBlocks.length);
  }

  /** Starts a block with the values that its immediate dominator ended with. */
  enter(block: BlockId, parent: BlockId): void {
    const { path, overwritten } = this;
    let height = overwritten.length;
    while (path.length > 0 && path[path.length - 2] !== parent) {
      height = path.pop() ?? 0;
      path.pop();
    }
    this.now++;
    while (overwritten.length > height) {
      const value = overwritten.pop() ?? none;
      this.record(overwritten.pop() ?? none, value);
    }
    path.push(block, height);
  }

  set(variable: RegisterId, value: number): void {
    if (this.crossesBlocks[variable]) {
      this.overwritten.push(variable, this.current[variable]);
      this.record(variable, value);
    } else this.current[variable] = value;
  }

  /** The value at the end of the block that was entered at this time. */
  at(variable: RegisterId, time: number): number {
    if (!this.crossesBlocks[variable]) return this.current[variable];
    const changes = this.history[variable] ?? [];
    let low = 0;
    for (let high = changes.length / 2; low < high; ) {
      const middle = (low + high) >> 1;
      if (changes[2 * middle] <= time) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? none : changes[2 * low - 1];
  }

  private record(variable: RegisterId, value: number): void {
    this.current[variable] = value;
    const changes = this.history[variable];
    if (changes === undefined) this.history[variable] = [this.now, value];
    else changes.push(this.now, value);
  }
}
