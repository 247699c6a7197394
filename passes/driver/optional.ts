/**
 * Which programs take an optional pass: those with a form that its language removes. This is asked of the program as it
 * reaches the pass, so it does not matter whether the form came from the source, an earlier pass, a plug-in or an edit.
 */
import type { Node, Traversal } from "../../languages/kit/node.ts";
import type { Pass } from "./pass.ts";

/** Nodes never change, so one walk answers for all the passes that a program or a definition goes past. */
const formsByRoot = new WeakMap<Node, ReadonlySet<string>>();

export function formsIn(root: Node, { each }: Traversal): ReadonlySet<string> {
  const known = formsByRoot.get(root);
  if (known) return known;
  const forms = new Set<string>();
  const visit = (node: Node): void => {
    forms.add(node.kind);
    each[node.kind](node, visit);
  };
  visit(root);
  formsByRoot.set(root, forms);
  return forms;
}

/** `root` is a program, its tables or one definition. It is in the pass's own family unless `traversal` is given. */
export function needs(root: Node, pass: Pass, traversal: Traversal = pass.from.traversal): boolean {
  if (!pass.optional) return true;
  const forms = formsIn(root, traversal);
  return pass.to.removes.some((form) => forms.has(form));
}
