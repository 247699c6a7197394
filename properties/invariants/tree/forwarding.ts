import { forEachNode, type Node } from "../../../languages/generated/AnyTree.ts";
import type { ByAddress } from "../../../languages/generated/ByAddress.ts";
import type { Flat } from "../../../languages/generated/Flat.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";

function collect<T>(root: Node, pick: (node: Node) => T | false): T[] {
  const found: T[] = [];
  forEachNode(root, (node) => {
    const picked = pick(node);
    if (picked !== false) found.push(picked);
  });
  return found;
}

const argumentsIn = (root: Node): Node[] =>
  collect(root, (node) => (node.kind === "ByValue" || node.kind === "ByRef") && node);

/** A by-reference parameter costs a load where it is used, as its address is in a local. */
const loadsIn = (root: Node): number => collect(root, ({ kind }) => kind === "Load" || kind === "Referent").length;

export const forwardingTakesOneLoad: Invariant<Flat, ByAddress> = {
  name: "forwarding-takes-one-load",
  summary: "Forwarding a by-reference parameter takes exactly one load, and no by-reference argument is read.",
  check(program, { before }) {
    const passed = argumentsIn(program);
    for (const [index, argument] of argumentsIn(before).entries()) {
      if (argument.kind !== "ByRef") continue;
      const [wanted, actual] = [loadsIn(argument), passed[index] ? loadsIn(passed[index]) : 0];
      if (actual !== wanted)
        return { message: `a by-reference argument takes ${actual} loads where it needs ${wanted}`, node: argument };
    }
    return undefined;
  },
};
