/** Where an ending leads. The walkers are generated from the grammar. */

import * as graph from "../generated/AnyGraph.ts";
import { retarget, targetsOf } from "../generated/GraphOperands.ts";
import type { BlockId } from "../kit/ids.ts";

export { targetsOf };

/** The targets, each once. */
export function successorsOf(end: graph.Ending): readonly BlockId[] {
  const targets = targetsOf(end);
  return targets.length < 2 || (targets.length === 2 && targets[0] !== targets[1]) ? targets : [...new Set(targets)];
}

/** The ending with other targets. A branch whose two ways become one is a jump. */
export function mapTargets(end: graph.Ending, change: (block: BlockId) => BlockId): graph.Ending {
  const changed = retarget(end, change);
  const isOneWay = changed.kind === "Branch" && changed.whenTrue === changed.whenFalse;
  return isOneWay ? graph.Jump(changed.whenTrue, changed.span) : changed;
}
