/** The clean-ups that passes must add. A run shows that one is missing only if it happens to need it. */
import { forEachNode, type Node, someNode } from "../../../languages/generated/AnyTree.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";
import type { Tree } from "../../../languages/tree/check/never.ts";

const calls = (code: Node, routine: string): boolean =>
  someNode(code, (node) => node.kind === "Direct" && node.name === `System.${routine}`);

/** Each node of a form in the input must have become a node that passes the test, which has its span. */
const eachBecomes =
  (kind: Node["kind"], fits: (node: Node) => boolean, message: string): Invariant<Tree, Tree>["check"] =>
  (program, { before }) => {
    const spans = new Set<number>();
    forEachNode(program, (node) => {
      if (fits(node)) spans.add(node.span);
    });
    let missed: Node | undefined;
    forEachNode(before, (node) => {
      if (node.kind === kind && !spans.has(node.span)) missed ??= node;
    });
    return missed && { message, node: missed };
  };

export const handlersAreLeft: Invariant<Tree, Tree> = {
  name: "handlers-are-left",
  summary: "However a handler ends, the runtime is told, so that it can free the exception.",
  check: eachBecomes(
    "TryExcept",
    (node) => node.kind === "TryFinally" && calls(node.cleanup, "HandlerLeft"),
    "a handler can end without the runtime being told",
  ),
};

export const failedInstancesAreDestroyed: Invariant<Tree, Tree> = {
  name: "failed-instances-are-destroyed",
  summary: "An instance whose constructor raises is destroyed.",
  check: eachBecomes(
    "Construct",
    (node) => node.kind === "Catch" && calls(node.handler, "ObjectAbandoned"),
    "nothing destroys the instance if its constructor raises",
  ),
};

export const outArgumentsAreFinalized: Invariant<Tree, Tree> = {
  name: "out-arguments-are-finalized",
  summary: "Each managed `out` argument gains a `Finalize`.",
  check(program, { before }) {
    const missing = countOf(before, "ByOut") + countOf(before, "Finalize") - countOf(program, "Finalize");
    return missing > 0 ? { message: `${missing} of the out arguments are not finalized` } : undefined;
  },
};

function countOf(root: Node, kind: Node["kind"]): number {
  let count = 0;
  forEachNode(root, (node) => {
    if (node.kind === kind) count++;
  });
  return count;
}
