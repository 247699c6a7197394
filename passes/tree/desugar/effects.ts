/** What `name-temporaries` has to take out of expressions. */
import { forEachChild, type Node } from "../../../languages/generated/AnyTree.ts";

/** Forms that become a statement of their own, together with their operands. */
const computations: ReadonlySet<Node["kind"]> = new Set([
  ...(["Call", "MakeClosure", "New", "ArrayValue", "RecordValue"] as const),
  ...(["Concat", "Substring", "Transcode", "StringCompare", "NewArray", "Subarray", "JoinArrays"] as const),
]);

/** How many statements with effects a node will put ahead of itself, not counting those inside a computation. */
export function effectsIn(node: Node): number {
  if (computations.has(node.kind)) return 1;
  if (node.kind === "Sequence") return 1 + effectsIn(node.value);
  return effectsInOperands(node) + (node.kind === "UniqueElement" ? 1 : 0);
}

export function effectsInOperands(node: Node): number {
  let effects = 0;
  forEachChild(node, (operand) => {
    effects += effectsIn(operand);
  });
  return effects;
}
