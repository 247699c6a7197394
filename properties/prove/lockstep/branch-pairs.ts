/** Guesses, from their spans, at which branches a pass has done away with. A wrong guess loses a proof, and no more. */

import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { sourceSpanOf } from "../../../languages/kit/sources.ts";
import type { Position } from "../symbolic/position.ts";
import type { Version } from "../symbolic/version.ts";
import { type Both, both, type State } from "./state.ts";

/** The branch that comes next, if no call or join lies before it. */
function branchAhead({ routine, outline }: Version, { block }: Position): graph.Branch | undefined {
  for (let { body, end } = routine.blocks[block]; ; { body, end } = routine.blocks[end.target]) {
    if (body.some(({ kind }) => kind === "Call" || kind === "CallIndirect")) return undefined;
    if (end.kind === "Branch") return end;
    if (end.kind !== "Jump" || outline.sources[end.target].length > 1) return undefined;
  }
}

export class BranchPairs {
  private readonly versions: Both<Version>;
  private readonly spans: Both<ReadonlySet<number>>;

  constructor(versions: Both<Version>) {
    this.versions = versions;
    this.spans = both(
      (side) =>
        new Set(
          versions[side].routine.blocks.flatMap(({ end }) => (end.kind === "Branch" ? sourceSpanOf(end.span) : [])),
        ),
    );
  }

  /** `before`'s branch may have become a choice of values, and the next have the same condition. They are no pair. */
  isBehind(state: State): boolean {
    const spans = both((side) => sourceSpanOf(this.versions[side].nodeAt(state[side]).span));
    return !this.spans.after.has(spans.before) && this.spans.before.has(spans.after);
  }

  /** The branch after `before`'s join, if `after` is not coming to it: the pass may have sent this edge past it. */
  skippedAt(state: State): graph.Branch | undefined {
    if (state.before.stop !== "join") return undefined;
    const { before, after } = both((side) => branchAhead(this.versions[side], state[side]));
    return before && after && sourceSpanOf(before.span) === sourceSpanOf(after.span) ? undefined : before;
  }
}
