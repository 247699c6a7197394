/** The meaning of WebAssembly's languages is already given as graph routines: see `languages/wasm/meaning`. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { forEachNode, type Node, type Routine } from "../../../languages/generated/AnyWasm.ts";
import { roundedBy } from "../../../languages/wasm/meaning/operators.ts";
import { graphOfTrees } from "../../../languages/wasm/meaning/trees.ts";
import { unliftable } from "./unliftable.ts";

export function liftStackified(routine: Routine): graph.Routine {
  const roundings = new Set<Node | undefined>();
  forEachNode(routine, (node) => {
    if (node.kind !== "Unary") return;
    roundings.add(roundedBy(node));
    if (node.operator === "nearest" && !roundings.has(node))
      unliftable("a real is rounded to a real, which the graph does only within the range of an i64");
  });
  return graphOfTrees(routine);
}
