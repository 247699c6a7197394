import type * as ssa from "../../../../languages/generated/Ssa.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import type { Flow } from "../flow.ts";
import type { SimpleLoop } from "../simple-loops.ts";

/** For some blocks that end in a branch, the way that it is taken to go. */
export type Ways = ReadonlyMap<BlockId, BlockId>;

/** The paths from a loop's header to its latch, given that some branches go one way only. */
export class Paths {
  /** Those on some path, in the loop's order. */
  readonly blocks: BlockId[] = [];
  readonly ways: Ways;
  private readonly loop: SimpleLoop;
  private readonly onward = new Map<BlockId, readonly BlockId[]>();
  private readonly unavoidable = new Set<BlockId>();

  constructor(loop: SimpleLoop, { successors, rank }: Flow, ways: Ways) {
    this.loop = loop;
    this.ways = ways;
    const reached = new Set([loop.header]);
    let farthest = rank[loop.header];
    for (const block of loop.blocks) {
      if (!reached.has(block)) continue;
      this.blocks.push(block);
      // No edge passes over this block.
      if (farthest === rank[block]) this.unavoidable.add(block);
      const way = ways.get(block);
      const onward = (way === undefined ? successors[block] : [way]).filter(
        (next) => loop.holds(next) && next !== loop.header,
      );
      this.onward.set(block, onward);
      for (const next of onward) {
        reached.add(next);
        farthest = Math.max(farthest, rank[next]);
      }
    }
  }

  /** Where the round may go on. */
  successorsOf(block: BlockId): readonly BlockId[] {
    return this.onward.get(block) ?? [];
  }

  isUnavoidable(block: BlockId): boolean {
    return this.unavoidable.has(block);
  }

  /** Whether every path passes one of these blocks. */
  passesSome(blocks: readonly BlockId[]): boolean {
    return blocks.some((block) => this.isUnavoidable(block)) || !this.leads(this.loop.header, this.loop.latch, blocks);
  }

  leads(from: BlockId, to: BlockId, avoiding: readonly BlockId[] = []): boolean {
    const reached = new Set([from]);
    for (const block of reached)
      if (!avoiding.includes(block)) for (const next of this.successorsOf(block)) reached.add(next);
    return reached.has(to);
  }

  /** What a phi, other than the header's, can get. */
  inputsOf({ sources, values }: ssa.Phi, block: BlockId): RegisterId[] {
    return values.filter((_, index) => this.successorsOf(sources[index]).includes(block));
  }
}
