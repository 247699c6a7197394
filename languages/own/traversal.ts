/** Walks over a plug-in's own forms, whose children are found by looking at their fields. */
import type { Node, Traversal } from "../kit/node.ts";

export const isNode = (value: unknown): value is Node => typeof value === "object" && value !== null && "kind" in value;

function mapFields(node: Node, visit: (child: Node) => Node): Node {
  const change = (value: unknown): unknown =>
    Array.isArray(value) ? value.flatMap(change) : isNode(value) ? visit(value) : value;
  return { ...node, ...Object.fromEntries(Object.entries(node).map(([name, value]) => [name, change(value)])) };
}

function eachField(node: Node, visit: (child: Node) => void): void {
  for (const child of Object.values(node).flat()) if (isNode(child)) visit(child);
}

export const withForms = ({ map, each }: Traversal, kinds: readonly string[]): Traversal => ({
  map: { ...map, ...Object.fromEntries(kinds.map((kind) => [kind, mapFields])) },
  each: { ...each, ...Object.fromEntries(kinds.map((kind) => [kind, eachField])) },
});
