/** What an edit to a syntax tree is, and the helpers that make them. */
import { forEachNode, type Module, type Node } from "../../languages/generated/AnySyntax.ts";
import { Syntax } from "../../languages/generated/Syntax.ts";
import type { Node as AnyNode } from "../../languages/kit/node.ts";

/** Nodes, each with what takes its place. */
export type Edit = ReadonlyMap<AnyNode, AnyNode>;

export const replacing = (node: Node, replacements: readonly Node[]): Edit[] =>
  replacements.map((replacement) => new Map([[node, replacement]]));

/** The result need not be a valid program: it is printed, and the compiler judges the text. */
export function applyEdit(root: Module, edit: Edit): Module {
  const rewrite = (node: AnyNode): AnyNode => {
    const chosen = edit.get(node) ?? node;
    // A name may be replaced by an expression that mentions it.
    return node.kind === "Name" ? chosen : Syntax.traversal.map[chosen.kind](chosen, rewrite);
  };
  return rewrite(root) as Module;
}

export function nodesIn(root: Node): Node[] {
  const nodes: Node[] = [];
  forEachNode(root, (node) => nodes.push(node));
  return nodes;
}

/** The list without one half, one quarter, and so on down to one item; from the end, since later items use earlier. */
export function withoutChunks<T>(items: readonly T[], fewest: number = 0): T[][] {
  const shorter: T[][] = [];
  for (let size = Math.ceil(items.length / 2); size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let end = items.length; end > 0; end -= size)
      shorter.push([...items.slice(0, Math.max(end - size, 0)), ...items.slice(end)]);
  }
  return shorter.filter(({ length }) => length >= fewest);
}
