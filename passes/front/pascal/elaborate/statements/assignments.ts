/** `:=` and the C operators. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { writable } from "../../../shared/building/nodes.ts";
import { textOf, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { charactersOf, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { coerce } from "../conversions/convert.ts";
import { performSystem } from "../expressions/calls.ts";
import { evaluate, type Meaning, meaningOf, referenceOf, settle } from "../expressions/expression.ts";
import { binary } from "../operations/operators.ts";
import { writeProperty } from "../operations/properties.ts";

export const targetOf = (cx: Context, node: syntax.Expr): Variable => asTarget(cx, meaningOf(cx, node), node.span);

function asTarget(cx: Context, meaning: Meaning, span: number): Variable {
  if (meaning.kind === "routines") {
    fail(
      "not-a-variable",
      `cannot assign to ${meaning.overloads[0].name}: only a function's own body can set its result`,
    );
  }
  return writable(settle(cx, meaning, span, true), "assign to this");
}

export function assign(cx: Context, target: Variable, value: Value): tree.Stmt {
  const { type } = target;
  const characters = type.kind !== "pointer" && charactersOf(type);
  const isText = value.type.kind === "short" || value.type.kind === "string" || value.type.kind === "char";
  if (characters && (type.kind === "open" ? isText || textOf(value) : isText && !textOf(value))) {
    return performSystem(cx, characters.size === 1 ? "CharsFromAnsi" : "CharsFromUnicode", [target, value]);
  }
  if (type.kind === "open")
    fail("type-mismatch", "an open array cannot be assigned as a whole; copy its elements in a loop");
  if (type.kind === "void") fail("type-mismatch", "this has no type, so it cannot be assigned; use a typecast or Move");
  return tree.Assign(coerce(cx, value, type), target.place);
}

export function operandOf(cx: Context, node: syntax.Expr, { type }: { type: Type }): Value {
  const span = origin.span;
  const value = cx.having("inOperand", () => evaluate(cx, node, type.kind === "routine"));
  origin.span = span;
  return value;
}

export function assignment(cx: Context, node: syntax.Assign): tree.Stmt {
  const named = referenceOf(cx, node.target);
  if (named.kind === "access") {
    origin.span = node.span;
    return writeProperty(cx, named, operandOf(cx, node.value, named.property));
  }
  const target = asTarget(cx, named, node.target.span);
  origin.span = node.span;
  const value = operandOf(cx, node.value, target);
  return cx.withSwitchesAfter(node.value, () => assign(cx, target, value));
}

export function update(cx: Context, node: syntax.Update): tree.Stmt {
  const found = targetOf(cx, node.target);
  origin.span = node.span;
  const value = operandOf(cx, node.value, found);
  // As in fpc, the target is evaluated twice.
  return assign(cx, found, binary(cx, node.operator, found, value));
}
