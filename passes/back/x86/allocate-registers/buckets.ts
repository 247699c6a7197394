import { table } from "../../../../languages/graph/tables.ts";

/** A stable sort by a small, whole rank, the highest first. It takes linear time. */
export function highestFirst<T>(items: readonly T[], rankOf: (item: T) => number): T[] {
  const ranks = items.map(rankOf);
  let highest = 0;
  for (const rank of ranks) highest = Math.max(highest, rank);
  const next = table(highest + 2, 0);
  for (const rank of ranks) next[highest - rank + 1]++;
  for (let bucket = 1; bucket <= highest; bucket++) next[bucket] += next[bucket - 1];
  const sorted = items.slice();
  for (let index = 0; index < items.length; index++) sorted[next[highest - ranks[index]]++] = items[index];
  return sorted;
}
