/** An iterative solver for dataflow problems, forward and backward. Any language with blocks can use it. */

import { none, table } from "../../../languages/graph/tables.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import type { Edges, Flow } from "./flow.ts";

/** The solver keeps facts, so no function may change one that it is given. `undefined` is never a fact. */
export interface Problem<Fact> {
  /** What holds where two ways meet. */
  join(one: Fact, other: Fact): Fact;
  equal(one: Fact, other: Fact): boolean;
  /** Carries a fact through a block: from its start to its end, or in a backward problem from its end to its start. */
  transfer(block: BlockId, fact: Fact): Fact;
  /**
   * Carries a fact along the edge from `source` to `target`, which is the place to learn from a branch and to treat phis.
   * It gives nothing if the edge cannot be taken.
   */
  along?(source: BlockId, target: BlockId, fact: Fact): Fact | undefined;
  /**
   * For facts that could grow for ever, such as intervals. It is called where a cycle closes, with a `next` that covers
   * `previous`, and must give a fact that covers both and can be widened only finitely often.
   */
  widen?(previous: Fact, next: Fact, block: BlockId): Fact;
}

export interface ForwardProblem<Fact> extends Problem<Fact> {
  /** What holds when the routine starts. */
  readonly entry: Fact;
}

export interface BackwardProblem<Fact> extends Problem<Fact> {
  /** What holds at the end of a block with no successors. */
  readonly exit: Fact;
  /** The fact that `join` ignores. Every other block starts from it, so a loop that never ends is solved too. */
  readonly bottom: Fact;
}

/** By block. A block that cannot be reached has no facts. */
export interface Solution<Fact> {
  readonly atStart: readonly (Fact | undefined)[];
  readonly atEnd: readonly (Fact | undefined)[];
}

export function solveForward<Fact>(flow: Flow, problem: ForwardProblem<Fact>): Solution<Fact> {
  const [atStart, atEnd] = solve(problem, {
    order: flow.order,
    upstream: flow.predecessors,
    downstream: flow.successors,
    seed: (block) => (block === 0 ? problem.entry : undefined),
    cross: (from, to, fact) => (problem.along ? problem.along(from, to, fact) : fact),
  });
  return { atStart, atEnd };
}

export function solveBackward<Fact>(flow: Flow, problem: BackwardProblem<Fact>): Solution<Fact> {
  const [atEnd, atStart] = solve(problem, {
    order: flow.order.toReversed(),
    upstream: flow.successors,
    downstream: flow.predecessors,
    seed: (block) => (flow.successors[block].length === 0 ? problem.exit : problem.bottom),
    cross: (from, to, fact) => (problem.along ? problem.along(to, from, fact) : fact),
  });
  return { atStart, atEnd };
}

/** The graph as facts travel through it. */
interface Direction<Fact> {
  readonly order: readonly BlockId[];
  readonly upstream: Edges;
  readonly downstream: Edges;
  /** What a block is given besides what its edges bring. */
  seed(block: BlockId): Fact | undefined;
  cross(from: BlockId, to: BlockId, fact: Fact): Fact | undefined;
}

/** Widening overshoots. Plain sweeps from its result are still sound, and win back the bounds that loops test. */
const narrowingSweeps = 2;

type Facts<Fact> = (Fact | undefined)[];

/** Gives what enters each block, and what leaves it. */
function solve<Fact>(problem: Problem<Fact>, direction: Direction<Fact>): [Facts<Fact>, Facts<Fact>] {
  const { order, upstream, downstream, seed, cross } = direction;
  const entering: Facts<Fact> = upstream.map(() => undefined);
  const leaving = entering.slice();
  const positions = table(upstream.length, none);
  for (const [position, block] of order.entries()) positions[block] = position;
  const closesCycle = (block: BlockId): boolean => upstream[block].some((from) => positions[from] >= positions[block]);

  function arriving(block: BlockId): Fact | undefined {
    let joined = seed(block);
    for (const from of upstream[block]) {
      const sent = leaving[from];
      const fact = sent === undefined ? undefined : cross(from, block, sent);
      if (fact !== undefined) joined = joined === undefined ? fact : problem.join(joined, fact);
    }
    return joined;
  }
  function enter(block: BlockId, fact: Fact | undefined): void {
    entering[block] = fact;
    leaving[block] = fact === undefined ? undefined : problem.transfer(block, fact);
  }

  // The earliest stale block goes first, so that a loop settles before the code after it is looked at.
  const isStale = table(order.length, 1);
  for (let position = 0; position >= 0; position = isStale.indexOf(1, position)) {
    const block = order[position];
    const previous = entering[block];
    let fact = arriving(block);
    isStale[position] = 0;
    if (fact === undefined) continue;
    if (previous !== undefined) {
      if (problem.widen && closesCycle(block)) fact = problem.widen(previous, problem.join(previous, fact), block);
      if (problem.equal(previous, fact)) continue;
    }
    enter(block, fact);
    for (const next of downstream[block]) {
      isStale[positions[next]] = 1;
      position = Math.min(position, positions[next]);
    }
  }
  for (let sweep = 0; problem.widen && sweep < narrowingSweeps; sweep++)
    for (const block of order) enter(block, arriving(block));
  return [entering, leaving];
}
