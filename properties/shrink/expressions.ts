/** Edits that make an expression smaller. Those that change its type are refused by `elaborate`, at little cost. */
import {
  Call,
  type Expr,
  IntegerLiteral,
  Name,
  type Node,
  Parenthesized,
  Perform,
  StringLiteral,
} from "../../languages/generated/AnySyntax.ts";
import { nodesIn, withoutChunks } from "./edits.ts";

const isVariadic = (callee: Expr): boolean => callee.kind === "Name" && /^(write|writeln|concat)$/i.test(callee.name);

/** The constants that most likely have an expression's type. */
function standIns(node: Expr): Expr[] {
  const isRelation = node.kind === "Binary" && ["=", "<>", "<", "<=", ">", ">=", "in"].includes(node.operator);
  if (isRelation) return [Name("True"), Name("False")];
  return [
    IntegerLiteral("1"),
    IntegerLiteral("0"),
    ...(node.kind === "Call" ? [Name("True"), StringLiteral("'ab'")] : []),
  ];
}

export function smallerExpressions(node: Node): Node[] {
  switch (node.kind) {
    case "Binary":
      return [node.left, node.right, ...standIns(node)];
    case "Unary":
      return [node.operand];
    case "Parenthesized":
      return [node.value];
    case "Formatted":
      return [node.value];
    case "Range":
      return [node.low];
    case "Call":
      if (isVariadic(node.callee)) return withoutChunks(node.args).map((args) => ({ ...node, args }));
      return [
        ...node.args.slice(0, 3).map((each) => (each.kind === "Binary" ? Parenthesized(each) : each)),
        ...standIns(node),
      ];
    case "Index":
    case "Select":
    case "Deref":
      return standIns(node).slice(0, 1);
    case "Brackets":
      return withoutChunks(node.members).map((members) => ({ ...node, members }));
    default:
      return [];
  }
}

/** A statement, cut down to printing one of its first few operations. */
export function printedParts(node: Node): Node[] {
  if (node.kind !== "Assign" && node.kind !== "Perform" && node.kind !== "If" && node.kind !== "For") return [];
  const parts = nodesIn(node).filter((each) => each.kind === "Binary" || each.kind === "Index");
  return parts.slice(0, 6).map((part) => Perform(Call(Name("WriteLn"), [part])));
}

/** For the very end: these seldom let anything else go. */
export function plainerLeaves(node: Node): Node[] {
  switch (node.kind) {
    case "IntegerLiteral":
      return [IntegerLiteral("1")];
    case "StringLiteral":
      return [StringLiteral("'ab'")];
    case "Variables":
      return node.initial ? [{ ...node, initial: null }] : [];
    case "Assign":
      return [{ ...node, value: IntegerLiteral("1") }];
    case "Routine":
      return [{ ...node, directives: [] }];
    default:
      return [];
  }
}
