/**
 * Which programs take an optional pass: those with a form that its language removes. This is asked of the program as it
 * reaches the pass, so it does not matter whether the form came from the source, an earlier pass, a plug-in or an edit.
 */
import { formsIn } from "../../languages/kit/forms-in.ts";
import type { Node, Traversal } from "../../languages/kit/node.ts";
import type { Pass } from "./pass.ts";

/** `root` is a program, its tables or one definition. It is in the pass's own family unless `traversal` is given. */
export function needs(root: Node, pass: Pass, traversal: Traversal = pass.from.traversal): boolean {
  if (!pass.optional) return true;
  const forms = formsIn(root, traversal);
  return pass.to.removes.some((form) => forms.has(form));
}
