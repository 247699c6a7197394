/** Which sort a node of `Typed` belongs to, for code that walks all of them alike. */
import type * as tree from "../generated/AnyTree.ts";
import { Typed } from "./grammar/typed.ts";

export const isExpr = (node: tree.Node): node is tree.Expr => node.kind in Typed.sorts.Expr;

export const isStmt = (node: tree.Node): node is tree.Stmt => node.kind in Typed.sorts.Stmt;
