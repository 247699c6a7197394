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

/**
 * By header, the places in the source that a loop's branches, calls and stores come from; those of inner loops apart.
 */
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

/** The copies of such a loop's body lie in the partner of a loop around it, and in none that is as deep as it was. */
function unrolledLoops(versions: Both<Version>, partnersOf: (header: BlockId) => BlockId[]): Set<BlockId> {
  const headers = both((side) => [...versions[side].outline.loops.keys()]);
  const around = (side: Side, block: BlockId): BlockId[] =>
    headers[side].filter((header) => header !== block && versions[side].outline.loops.get(header)?.has(block));
  const deepest = Math.max(-1, ...headers.after.map((header) => around("after", header).length));
  const isUnrolled = (header: BlockId): boolean => {
    const [outer, partners] = [around("before", header), partnersOf(header)];
    if (partners.length === 0) return outer.length > deepest;
    const isAbsorbed = outer.flatMap(partnersOf).some((other) => partners.includes(other));
    return isAbsorbed && partners.every((other) => around("after", other).length !== outer.length);
  };
  return new Set(headers.before.filter(isUnrolled));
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
  const partnersOf = (header: BlockId): BlockId[] =>
    [...spans.after].flatMap(([other, some]) => (meets("before", header, some) ? other : []));
  const unrolled = spans.after.size < spans.before.size ? unrolledLoops(versions, partnersOf) : new Set();
  return {
    mayPair: ({ before, after }) =>
      meets("before", before, spans.after.get(after)) || (strangers.before.has(before) && strangers.after.has(after)),
    hasPartner: (side, header) =>
      !(side === "before" && unrolled.has(header)) &&
      (!strangers[side].has(header) || strangers[otherThan(side)].size > 0),
  };
}

export const pairAsMet: LoopPairs = { mayPair: () => true, hasPartner: () => true };

export const pairNone: LoopPairs = { mayPair: () => false, hasPartner: () => false };
