import { type Definition, forEachNode, type Node } from "../generated/AnyTree.ts";

/** Of a nest of routines, that of the outermost. */
export const symbolOf = (definition: Definition): string =>
  definition.kind === "Nest" ? symbolOf(definition.routine) : "name" in definition ? definition.name : "";

/**
 * Visits each symbol that a node or any below it names, along with its other strings. So a new form needs no entry here,
 * and at worst a literal that spells a symbol keeps its definition in the program.
 */
export function forEachSymbol(root: Node, visit: (symbol: string) => void): void {
  forEachNode(root, (node) => {
    for (const field of Object.values(node).flat()) if (typeof field === "string") visit(field);
  });
}
