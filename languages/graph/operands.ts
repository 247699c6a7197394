/** The registers that an instruction or an ending reads and writes. The walkers are generated from the grammar. */

import type * as graph from "../generated/AnyGraph.ts";
import { forEachOperand, type Operation, remake, resultOf } from "../generated/GraphOperands.ts";
import type { Quantity, RegisterId } from "../kit/ids.ts";
import { table } from "./tables.ts";

export { forEachOperand, remake, resultOf };

export type Renaming = (register: RegisterId) => RegisterId;

export const mapOperands = <O extends Operation>(node: O, rename: Renaming): O => remake(node, rename, resultOf(node));

export function useCountsOf(blocks: readonly graph.Block[], registerCount: Quantity): number[] {
  const counts = table(registerCount, 0);
  const count = (register: RegisterId): void => {
    counts[register]++;
  };
  for (const { body, end } of blocks) {
    for (const instruction of body) forEachOperand(instruction, count);
    forEachOperand(end, count);
  }
  return counts;
}
