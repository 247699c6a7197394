/** A guess at which loop became which. A wrong guess loses a proof, and cannot make a false one. */

import type { BlockId } from "../../../languages/kit/ids.ts";
import { sourceSpanOf } from "../../../languages/kit/sources.ts";
import type { Version } from "../symbolic/version.ts";
import { type Both, both, type Side } from "./state.ts";

export interface LoopPairs {
  mayPair(headers: Both<BlockId>): boolean;
  /** False for a loop that the other version seems to lack. Such a loop is followed round by round. */
  hasPartner(side: Side, header: BlockId): boolean;
}

/** By header, the places in the source that a loop's branches, calls and stores come from; those of inner loops apart. */
function spansOf({ routine, outline }: Version): Map<BlockId, Set<number>> {
  const innermost = new Map<BlockId, BlockId>();
  for (const [header, body] of outline.loops) for (const block of body) innermost.set(block, header);
  const spans = new Map([...outline.loops.keys()].map((header) => [header, new Set<number>()]));
  for (const [block, header] of innermost) {
    const { body, end } = routine.blocks[block];
    for (const { kind, span } of [...body, end])
      if (span > 0 && ["Branch", "Switch", "Call", "CallIndirect", "Store"].includes(kind))
        spans.get(header)?.add(sourceSpanOf(span));
  }
  return spans;
}

/** Loops that come from the same source are partners, and so are any two that share their source with none. */
export function pairBySource(versions: Both<Version>): LoopPairs {
  const spans = both((side) => spansOf(versions[side]));
  const everywhere = both((side) => new Set([...spans[side].values()].flatMap((some) => [...some])));
  const otherThan = (side: Side): Side => (side === "before" ? "after" : "before");
  const meets = (side: Side, header: BlockId, others?: ReadonlySet<number>): boolean =>
    [...(spans[side].get(header) ?? [])].some((span) => others?.has(span));
  const strangers = both(
    (side) => new Set([...spans[side].keys()].filter((header) => !meets(side, header, everywhere[otherThan(side)]))),
  );
  return {
    mayPair: ({ before, after }) =>
      meets("before", before, spans.after.get(after)) || (strangers.before.has(before) && strangers.after.has(after)),
    hasPartner: (side, header) => !strangers[side].has(header) || strangers[otherThan(side)].size > 0,
  };
}

export const pairAsMet: LoopPairs = { mayPair: () => true, hasPartner: () => true };

export const pairNone: LoopPairs = { mayPair: () => false, hasPartner: () => false };
