/** Merges the two sides of each copy, the most frequent first, unless they are live at once. The copy then vanishes. */
import { highestFirst } from "./buckets.ts";
import { disjointUnion, entryFrequency, type LiveRange } from "./live-range.ts";
import type { Copy } from "./survey.ts";

/** Merging takes time in proportion to the ranges' segments, so it stops at this many. */
const maxSegments = 200;

export function coalesce(copies: readonly Copy[]): void {
  const remaining: Copy[] = [];
  for (const copy of highestFirst(copies, ({ frequency }) => 32 - Math.clz32(frequency))) {
    const to = copy.to.leader();
    const from = copy.from.leader();
    if (to === from) continue;
    const isTooLong = to.segments.length + from.segments.length > 2 * maxSegments;
    const isBetterApart = copy.frequency <= entryFrequency && (losesHint(to, from) || losesHint(from, to));
    const union = isTooLong || isBetterApart ? null : disjointUnion(to.segments, from.segments);
    if (union === null) remaining.push(copy);
    else if (to.weight > from.weight) merge(to, from, union);
    else merge(from, to, union);
  }
  for (const { to, from } of remaining) {
    addPartner(to.leader(), from.leader());
    addPartner(from.leader(), to.leader());
  }
}

/** An argument's or a result's register would not survive the calls that the other range crosses. */
const losesHint = (range: LiveRange, other: LiveRange): boolean =>
  range.hints !== 0 && range.callWeight === 0 && other.callWeight > 0;

function merge(leader: LiveRange, other: LiveRange, union: number[]): void {
  other.mergedInto = leader;
  leader.segments = union;
  leader.weight += other.weight;
  leader.callWeight += other.callWeight;
  leader.hints |= other.hints;
  if (other.type === "v128") leader.type = other.type;
}

function addPartner(range: LiveRange, partner: LiveRange): void {
  range.partners ??= [];
  range.partners.push(partner);
}
