/** Brings two versions of a routine to the point where they can be followed side by side. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import type { AlignedClaim, Claim } from "../claim.ts";
import { byCallee, bySite, callsIn, withInlinedCalls, withUnrolledRecursion } from "./calls.ts";
import { withExceptionFlags } from "./exception-flags.ts";
import { withSharedSlots } from "./slots.ts";
import { withLoopAsCalls } from "./tail-calls.ts";

/** By how many calls of each routine two versions differ, in all. */
function distance(one: graph.Routine, other: graph.Routine): number {
  const surplus = new Map<string, number>();
  for (const { name } of callsIn(one)) surplus.set(name, (surplus.get(name) ?? 0) + 1);
  for (const { name } of callsIn(other)) surplus.set(name, (surplus.get(name) ?? 0) - 1);
  return [...surplus.values()].reduce((total, count) => total + Math.abs(count), 0);
}

/** The versions of `before` in which it makes the calls that `after` does, the likeliest first. */
function unfoldings(claim: Claim): graph.Routine[] {
  const { before, after } = claim;
  const hasGrown = after.blocks.length > before.blocks.length;
  const isRecursive = callsIn(before).some(({ name }) => name === before.name);
  if (distance(before, after) === 0 && !(hasGrown && isRecursive)) return [before];
  const [atSites, ofCallees] = [bySite, byCallee].map((keyOf) => withInlinedCalls(claim, keyOf));
  const unfolded = atSites.blocks.length === ofCallees.blocks.length ? [atSites] : [atSites, ofCallees];
  // Calls also vanish with dead code.
  if (!hasGrown) return [before, ...unfolded.toReversed()];
  return [...withUnrolledRecursion(claim).filter((routine) => distance(routine, after) === 0), ...unfolded, before];
}

/** The ways that are worth trying, the likeliest first. */
export function alignments(claim: Claim): AlignedClaim[] {
  const unfolded: Claim[] = [...new Set(unfoldings(claim))].map((before) => ({ ...claim, before }));
  const flagged = withExceptionFlags(claim);
  if (flagged) unfolded.splice(flagged.isLikely ? 0 : unfolded.length, 0, flagged.claim);
  return [...unfolded, ...withLoopAsCalls(claim)].map(withSharedSlots);
}

export const align = (claim: Claim): AlignedClaim => alignments(claim)[0];
