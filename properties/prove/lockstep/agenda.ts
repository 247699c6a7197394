/** The states that are yet to be followed. Each waits until those that could still come to its place have. */
import { leadsTo } from "../symbolic/outline.ts";
import type { Position } from "../symbolic/position.ts";
import type { Version } from "../symbolic/version.ts";
import { merge } from "./merge.ts";
import { type Both, type Side, type State, sides } from "./state.ts";

interface Place {
  readonly order: readonly number[];
  readonly states: State[];
}

/** In a block, its start comes before its instructions; a loop's header, reached again, comes after the whole loop. */
function orderOf({ outline }: Version, { stop, block, index }: Position): number[] {
  if (stop === "again") return [outline.lastRank[block] + 0.5, -outline.rank[block]];
  return [outline.rank[block], stop === "join" || stop === "header" ? -1 : index + (stop === "unreachable" ? 1 : 0)];
}

function isEarlier(a: Place, b: Place): boolean {
  const at = a.order.findIndex((number, index) => number !== b.order[index]);
  return a.order[at] < b.order[at];
}

export class Agenda {
  private readonly versions: Both<Version>;
  private readonly places = new Map<string, Place>();

  constructor(versions: Both<Version>) {
    this.versions = versions;
  }

  add(state: State): void {
    const order = sides.flatMap((side) => orderOf(this.versions[side], state[side]));
    const place = this.places.get(String(order)) ?? { order, states: [] };
    this.places.set(String(order), place);
    place.states.push(state);
  }

  /** All the states of the earliest place, as one. */
  take(): State | undefined {
    let first: Place | undefined;
    for (const place of this.places.values()) if (!first || isEarlier(place, first)) first = place;
    if (!first) return undefined;
    first.states[0].path.latest.table.effort.step(1 + (this.places.size >> 2));
    this.places.delete(String(first.order));
    return merge(first.states);
  }

  /** Whether another state may yet come to the join at which one version of a state stands. */
  isAwaited(state: State, side: Side): boolean {
    const { block } = state[side];
    return [...this.places.values()].some(({ states: [other] }) => {
      const at = other[side];
      if (at.block === block) return at.stop === "join";
      const { outline } = this.versions[side];
      return at.stop !== "again" && outline.rank[at.block] < outline.rank[block] && leadsTo(outline, at.block, block);
    });
  }
}
