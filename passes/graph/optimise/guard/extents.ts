import { cells } from "../../../../languages/graph/values.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import type { Site } from "../../analysis/rounds/evolution.ts";

/** The bytes that some accesses touch in one round: from `start` up to `end`, as offsets from one address. */
export interface Extent {
  readonly address: RegisterId;
  readonly start: number;
  readonly end: number;
}

export const extentOf = ({ access: { address, offset, cell } }: Site): Extent => ({
  address,
  start: offset,
  end: offset + cells[cell].size,
});

/** Accesses through one address are tested together, if they lie this near. The rows of a matrix do not. */
const maxGap = 64;

export function extentsOf(sites: readonly Site[]): Extent[] {
  const extents: Extent[] = [];
  const sorted = sites.map(extentOf).sort((a, b) => a.address - b.address || a.start - b.start);
  for (const extent of sorted) {
    const last = extents.at(-1);
    if (last?.address !== extent.address || extent.start > last.end + maxGap) extents.push(extent);
    else extents[extents.length - 1] = { ...last, end: Math.max(last.end, extent.end) };
  }
  return extents;
}
