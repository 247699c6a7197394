import { forEachNode, type Node } from "../generated/AnyTree.ts";

/**
 * Visits each symbol that a node or any below it names, along with its other strings. So a new form needs no entry here,
 * and at worst a literal that spells a symbol keeps its definition in the program.
 */
export function forEachSymbol(root: Node, visit: (symbol: string) => void): void {
  forEachNode(root, (node) => {
    for (const field of Object.values(node).flat()) if (typeof field === "string") visit(field);
  });
}
