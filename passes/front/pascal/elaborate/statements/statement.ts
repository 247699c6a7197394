/** Statements. Each is elaborated on its own, so that one error does not hide the next. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { Compound } from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { fail } from "../../../shared/errors.ts";
import type { Context } from "../context.ts";
import { conditionOf } from "../expressions/expression.ts";
import { findName } from "../names/lookup.ts";
import { outerGoto, withLanding } from "../operations/jumps.ts";
import type { Label } from "../symbols/entities.ts";
import { assignment, update } from "./assignments.ts";
import { perform } from "./calls.ts";
import { caseStatement } from "./case.ts";
import { raise, tryStatement } from "./exceptions.ts";
import { forIn, forLoop, inLoop } from "./loops.ts";
import { withStatement } from "./with.ts";

export const statementOf = (cx: Context, node: syntax.Stmt): tree.Stmt =>
  cx.rehearsal ? cx.rehearsal.apart(() => statementOrNothing(cx, node)) : statementOrNothing(cx, node);

function statementOrNothing(cx: Context, node: syntax.Stmt): tree.Stmt {
  try {
    return cx.at(node.span, () => statementHere(cx, node));
  } catch (error) {
    cx.recover(error);
    return tree.Block([], node.span);
  }
}

/** The body of a routine, a program or a part of a unit. */
export const bodyOf = (cx: Context, nodes: readonly syntax.Stmt[]): tree.Stmt[] =>
  withLanding(cx, cx.frame, statementsOf(cx, nodes));

export const statementsOf = (cx: Context, nodes: readonly syntax.Stmt[]): tree.Stmt[] =>
  nodes.map((node) => statementOf(cx, node));

/** A condition that is refused still lets the statements under it be checked. */
const condition = (cx: Context, node: syntax.Expr): tree.Expr =>
  cx.attempt(() => conditionOf(cx, node)) ?? tree.Int(0, builtin.Boolean);

/** fpc drops the branch that a constant condition rules out, and the labels in it. */
function ifStatement(cx: Context, node: syntax.If): tree.Stmt {
  const test = condition(cx, node.condition);
  const known = test.kind === "Int" && !cx.hasErrors ? test.value !== 0 : null;
  const branch = (body: syntax.Stmt, when: boolean): tree.Stmt =>
    known === !when ? cx.withFlag("inDeadBranch", () => statementOf(cx, body)) : statementOf(cx, body);
  return tree.If(test, branch(node.whenTrue, true), node.whenFalse && branch(node.whenFalse, false), node.span);
}

function statementHere(cx: Context, node: syntax.Stmt): tree.Stmt {
  const { span } = node;
  switch (node.kind) {
    case "Empty":
      return tree.Block([]);
    case "Assign":
      return assignment(cx, node);
    case "Update":
      return update(cx, node);
    case "Perform":
      return cx.at(node.call.span, () => perform(cx, node.call));
    case "Compound":
      return tree.Block(statementsOf(cx, node.body), span);
    case "If":
      return ifStatement(cx, node);
    case "Case":
      return caseStatement(cx, node);
    case "While":
      return tree.While(condition(cx, node.condition), inLoop(cx, node.body), span);
    case "Repeat":
      return tree.Repeat(inLoop(cx, Compound(node.body, span)), condition(cx, node.condition), span);
    case "For":
      return forLoop(cx, node);
    case "ForIn":
      return forIn(cx, node);
    case "With":
      return withStatement(cx, node.records, node.body);
    case "Raise":
      return raise(cx, node);
    case "TryExcept":
    case "TryFinally":
      return tryStatement(cx, node);
    case "Goto": {
      const label = labelNamed(cx, node.label, cx.hasModeSwitch("nonlocalgoto"));
      label.wantedAt ??= span;
      if (!cx.inDeadBranch) label.reachedAt ??= span;
      return label.routine === cx.frame.symbol ? tree.Goto(label.index) : outerGoto(cx, label);
    }
    case "Labelled": {
      const label = labelNamed(cx, node.label, false);
      if (label.placed) fail("duplicate", `the label ${node.label} already marks a statement; declare another`);
      label.placed = true;
      label.isRuledOut = cx.inDeadBranch;
      return tree.Block([tree.Label(label.index), statementOf(cx, node.body)], span);
    }
  }
}

function labelNamed(cx: Context, name: string, mayBeOuter: boolean): Label {
  const entity = findName(cx, name);
  if (entity?.kind !== "label")
    return fail("invalid-label", `${name} is not a label; declare it with \`label ${name};\``);
  if (entity.routine === cx.frame.symbol) {
    if (entity.guards.add(cx.guard).size === 1) return entity;
    entity.placed = true;
    fail(
      "invalid-label",
      `a goto cannot reach ${name} into or out of a try; use Exit, Break or a flag instead`,
      entity.wantedAt ?? origin.span,
    );
  }
  if (mayBeOuter) return entity;
  return fail("invalid-label", `the label ${name} belongs to another routine; use Exit and a flag instead`);
}
