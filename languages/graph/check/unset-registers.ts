import { closure } from "./checking.ts";

/** A block, as far as it matters to whether registers are set. */
export interface Accesses {
  readonly successors: readonly number[];
  readonly written: ReadonlySet<number>;
  /** The registers that it reads before it writes them. */
  readonly exposed: ReadonlySet<number>;
}

/** A register that some path from block 0 reads before it sets it. */
export function findUnsetRegister(blocks: readonly Accesses[]): number | undefined {
  const sources = blocks.map((): number[] => []);
  const readers = new Map<number, Set<number>>();
  for (const [block, { successors, exposed }] of blocks.entries()) {
    for (const successor of successors) sources[successor].push(block);
    for (const register of exposed) readers.set(register, (readers.get(register) ?? new Set()).add(block));
  }
  for (const [register, starts] of readers) {
    // Most are constants and parameters, and following those back from every use would take quadratic time.
    if (blocks[0].written.has(register) && !starts.has(0)) continue;
    const live = closure(starts, (block) => sources[block].filter((source) => !blocks[source].written.has(register)));
    if (live.has(0)) return register;
  }
  return undefined;
}
