/** The forms that call one routine with a list of arguments, seen alike. */
import type * as tree from "../generated/AnyTree.ts";

type NewVariant = tree.ToVariant | tree.VariantUnary | tree.VariantBinary;

const isNewVariant = ({ kind }: tree.Node): boolean =>
  kind === "ToVariant" || kind === "VariantUnary" || kind === "VariantBinary";

/** A form whose value is what a function returns. */
export type FunctionCall = tree.Call | tree.ApplyOperator | tree.ReadProperty | tree.CallHelper | NewVariant;

export const isFunctionCall = (node: tree.Node): node is FunctionCall =>
  "callee" in node || node.kind === "ReadProperty" || node.kind === "CallHelper" || isNewVariant(node);

/** Any call that the source writes, be it as an operator, a property or a constructor. */
export type Invocation = Extract<tree.Node, { args: unknown } | { indices: unknown }>;

export const isInvocation = (node: tree.Node): node is Invocation => "args" in node || "indices" in node;

/** The arguments in the order of the routine's parameters. A receiver is not among them. */
export function argumentsOf(node: Invocation): readonly tree.Argument[] {
  if ("args" in node) return node.args;
  return [...node.indices, ...(node.index ? [node.index] : []), ...("value" in node ? [node.value] : [])];
}
