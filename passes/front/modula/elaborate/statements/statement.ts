/** Statements. One that is refused is left out, and elaboration goes on with the next. */
import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { runErrors } from "../../../../../languages/facts/runtime.ts";
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { block, writable } from "../../../shared/building/nodes.ts";
import { type Variable, variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Context, Jump } from "../context.ts";
import { callProcedure, callRuntime } from "../expressions/calls.ts";
import { convert, nodeOf } from "../expressions/convert.ts";
import { conditionOf, evaluate, fieldOf } from "../expressions/expression.ts";
import { bound, Scope } from "../scope.ts";
import { spell } from "../types.ts";
import { caseStatement } from "./case.ts";
import { exitStatement, forStatement, loopBody, loopStatement } from "./loops.ts";

export const statementsOf = (cx: Context, nodes: readonly syntax.Stmt[]): tree.Stmt[] =>
  nodes.flatMap((node) => cx.at(node.span, () => cx.attempt(() => statementOf(cx, node))) ?? []);

export const sequenceOf = (cx: Context, nodes: readonly syntax.Stmt[]): tree.Stmt => block(statementsOf(cx, nodes));

export const rangeError = (): tree.Stmt =>
  tree.Evaluate(callRuntime("System.Fail", [tree.Int(runErrors.range, builtin.LongInt)]));

export function jumpTo(cx: Context, jump: Jump, name: string): tree.Stmt {
  jump.label ??= cx.frame.labels.push(`${name}${cx.frame.labels.length + 1}`) - 1;
  return tree.Goto(jump.label);
}

export const landing = ({ label }: Jump): tree.Stmt[] => (label === null ? [] : [tree.Label(label)]);

/** A condition that is refused does not hide the errors in the statements that it guards. */
const guardOf = (cx: Context, node: syntax.Expr): tree.Expr =>
  cx.at(node.span, () => cx.attempt(() => conditionOf(cx, node))) ?? tree.Int(0, builtin.Boolean);

function statementOf(cx: Context, node: syntax.Stmt): tree.Stmt {
  switch (node.kind) {
    case "Assign":
      return assignment(cx, node);
    case "Perform":
      return callProcedure(cx, node);
    case "If":
      return ifStatement(cx, node);
    case "Case":
      return caseStatement(cx, node);
    case "While":
      return tree.While(guardOf(cx, node.condition), loopBody(cx, node.body));
    case "Repeat":
      return tree.Repeat(loopBody(cx, node.body), guardOf(cx, node.until));
    case "For":
      return forStatement(cx, node);
    case "Loop":
      return loopStatement(cx, node);
    case "Exit":
      return exitStatement(cx);
    case "With":
      return withStatement(cx, node);
    case "Return":
      return returnStatement(cx, node);
    case "Finally":
      return fail("syntax", "FINALLY can only end the body of a module");
  }
}

function assignment(cx: Context, node: syntax.Assign): tree.Stmt {
  const { place, type } = writable(evaluate(cx, node.target), "assign to this");
  if (type.kind === "open") fail("type-mismatch", "an open array can be assigned only element by element");
  const value = convert(cx, evaluate(cx, node.value), type, (from, to) => `assign ${from} to ${to}`);
  return tree.Assign(nodeOf(cx, value), place);
}

function ifStatement(cx: Context, { branches, otherwise }: syntax.If): tree.Stmt {
  const arms = branches.map(
    ({ condition, body, span }) => [guardOf(cx, condition), sequenceOf(cx, body), span] as const,
  );
  let rest = otherwise.length > 0 ? sequenceOf(cx, otherwise) : null;
  for (const [condition, body, span] of arms.toReversed()) rest = tree.If(condition, body, rest, span);
  return rest ?? tree.Block([]);
}

function withStatement(cx: Context, node: syntax.With): tree.Stmt {
  const record = evaluate(cx, node.record);
  const { type } = record;
  if (record.kind !== "variable" || type.kind !== "record") {
    const hint = type.kind === "pointer" ? "; follow the pointer with ^" : "";
    return fail("type-mismatch", `WITH needs a record variable, not ${spell(type)}${hint}`, record.span);
  }
  const local = cx.addLocal("with", cx.words.Pointer);
  const alias = (): Variable => variable(tree.Alias(local, cx.id(type)), type, record.locked);
  const fields = [...type.fields.values()].map((field) =>
    bound(field.name, { kind: "value", find: () => fieldOf(cx, alias(), field) }),
  );
  return tree.With(
    local,
    record.place,
    cx.within(new Scope(cx.scope, fields), () => sequenceOf(cx, node.body)),
  );
}

function returnStatement(cx: Context, node: syntax.Return): tree.Stmt {
  const { moduleEnd } = cx.flow;
  const result = moduleEnd ? null : cx.frame.result;
  if (!result) {
    if (node.value) fail("type-mismatch", "only a procedure with a result type can return a value");
    return moduleEnd ? jumpTo(cx, moduleEnd, "return") : tree.Exit();
  }
  if (!node.value) return fail("type-mismatch", `this RETURN needs a value of type ${spell(result.type)}`);
  const value = convert(cx, evaluate(cx, node.value), result.type, (from, to) => `return ${from} as ${to}`);
  return tree.Block([tree.Assign(nodeOf(cx, value), result.place), tree.Exit()]);
}
