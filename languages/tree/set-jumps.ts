/** Where a `SetJump` may stand. As in C, its statement must start with it, so that a jump resumes nothing half done. */

import type * as tree from "../generated/AnyTree.ts";
import { forEachChild } from "../generated/AnyTree.ts";
import { isExpr } from "./sorts.ts";

/** The part that a node starts with, if what follows can be done again. */
function headOf(node: tree.Node): tree.Expr | null {
  if (node.kind === "If" || node.kind === "While") return node.condition;
  if (node.kind === "Repeat") return node.until;
  if (node.kind === "Case") return node.selector;
  if (node.kind === "AndThen" || node.kind === "OrElse") return node.left;
  if (node.kind === "Compare")
    return node.left.kind === "Int" ? node.right : node.right.kind === "Int" ? node.left : null;
  if (node.kind === "Assign" || node.kind === "Evaluate") return node.value;
  return node.kind === "Convert" || node.kind === "Narrow" || node.kind === "Not" ? node.value : null;
}

/** Those in a statement that stand anywhere else. */
export function misplacedSetJumps(statement: tree.Stmt): tree.SetJump[] {
  const misplaced: tree.SetJump[] = [];
  function visit(node: tree.Node, isFirst: boolean): void {
    if (node.kind === "SetJump" && !isFirst) misplaced.push(node);
    const head = headOf(node);
    forEachChild(node, (part) => visit(part, isFirst && (part === head || !(isExpr(node) || isExpr(part)))));
  }
  visit(statement, true);
  return misplaced;
}
