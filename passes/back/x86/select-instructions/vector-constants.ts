import type * as graph from "../../../../languages/generated/PhiFree.ts";
import { bytesOfLanes, vectorBytes, vectors } from "../../../../languages/graph/vectors.ts";
import { realBytes } from "../../../../languages/reals/literals.ts";
import type { Usage } from "./usage.ts";

export const allZeros = "\x00".repeat(vectorBytes);
export const allOnes = "\xff".repeat(vectorBytes);

export const filledWith = (type: graph.VectorType, value: bigint): string => bytesOfLanes(type, () => value);

/** The top bit of each lane. */
export const topBits = (type: graph.VectorType): bigint => 1n << BigInt(8 * vectors[type].laneBytes - 1);

/** The bytes that an instruction gives, if they are a constant vector. */
export function constantBytes(node: graph.Instruction | null, { definition }: Usage): string | null {
  if (node?.kind === "Steps") return bytesOfLanes(node.type, (lane) => BigInt(lane) * BigInt(node.step));
  if (node?.kind !== "Splat") return null;
  const [scalar, { laneBytes, laneCount }] = [definition[node.value], vectors[node.type]];
  if (scalar?.kind === "Int") return filledWith(node.type, BigInt(scalar.value));
  return scalar?.kind === "Real" ? realBytes(scalar.value, laneBytes).repeat(laneCount) : null;
}
