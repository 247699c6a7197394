import { type Node, origin, type Traversal } from "../../languages/kit/node.ts";

/** For some forms: what takes a node's place, or nothing to keep it. In a list, a node may become several, or none. */
export type Edits<N extends Node, Context = undefined> = {
  readonly [Kind in N["kind"]]?: (node: Extract<N, { kind: Kind }>, context: Context) => N | N[] | false | undefined;
};

type AnyEdits = Readonly<Record<string, ((node: Node, context: unknown) => Node | false | undefined) | undefined>>;

/** Edits children before their parents. `Edits`, which callers are typed by, is what makes the casts sound. */
export function edit<Root extends Node>({ map }: Traversal, root: Root, edits: object, context?: unknown): Root {
  function visit(node: Node): Node {
    const rebuilt = map[node.kind](node, visit);
    origin.span = node.span;
    return (edits as AnyEdits)[node.kind]?.(rebuilt, context) || rebuilt;
  }
  return visit(root) as Root;
}

/** For a fault that edits only a part of a definition. */
export const editorFor =
  <N extends Node>(traversal: Traversal) =>
  <Root extends N>(root: Root, edits: Edits<N>): Root =>
    edit(traversal, root, edits);
