import { scalarOf, type Types } from "../../languages/facts/representation.ts";
import type { Node } from "../../languages/generated/AnyTree.ts";
import { never } from "./never.ts";

/** The parts of a node whose types must be alike to the machine. */
function partsThatAgree(node: Node): { readonly type: number }[] {
  switch (node.kind) {
    case "Assign":
    case "Store":
      return [node.value, node.target];
    case "Load":
      return [node, node.place];
    case "Binary":
    case "Divide":
    case "Overflowing":
    case "SetBinary":
      return [node, node.left, node.right];
    case "Compare":
    case "SetCompare":
      return [node.left, node.right];
    case "For":
      return [node.counter, node.first, node.last];
    default:
      return [];
  }
}

const areAlike = (types: Types, a: number, b: number): boolean =>
  types[a].size === types[b].size && scalarOf(types[a])?.real === scalarOf(types[b])?.real;

export const wellTyped = never(
  "well-typed",
  "The two sides of an assignment, and the operands of an operation, have one size and are both real or both not.",
  (node, { types }) => {
    const [first, ...others] = partsThatAgree(node);
    const odd = others.find(({ type }) => !areAlike(types, first.type, type));
    return odd !== undefined && `${node.kind} mixes ${types[first.type].name} with ${types[odd.type].name}`;
  },
);
