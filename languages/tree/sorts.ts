/** Which sort a node of `Typed` belongs to, for code that walks all of them alike. */
import type * as tree from "../generated/AnyTree.ts";
import type * as typed from "../generated/Typed.ts";
import { Typed } from "./grammar/typed.ts";

type In<Sort extends typed.Node> = Extract<tree.Node, { kind: Sort["kind"] }>;

export const isExpr = (node: tree.Node): node is In<typed.Expr> => node.kind in Typed.sorts.Expr;

export const isStmt = (node: tree.Node): node is In<typed.Stmt> => node.kind in Typed.sorts.Stmt;

export const isPlace = (node: tree.Node): node is In<typed.Place> => node.kind in Typed.sorts.Place;

export const isArgument = (node: tree.Node): node is In<typed.Argument> => node.kind in Typed.sorts.Argument;
