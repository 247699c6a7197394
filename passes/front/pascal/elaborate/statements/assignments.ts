/** `:=` and the C operators. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type * as tree from "../../../../../languages/generated/Typed.ts";
import { assignable } from "../../../shared/building/nodes.ts";
import type { Value, Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { asValue, evaluate, type Meaning, meaningOf, referenceOf } from "../expressions/expression.ts";
import { assign } from "../operations/assign.ts";
import { binary } from "../operations/operators.ts";
import { writeProperty } from "../operations/properties.ts";
import { checkElementTarget } from "../operations/variants.ts";

export const targetOf = (cx: Context, node: syntax.Expr): Variable => asTarget(cx, meaningOf(cx, node), node.span);

function asTarget(cx: Context, meaning: Meaning, span: number): Variable {
  if (meaning.kind === "routines") {
    fail(
      "not-a-variable",
      `cannot assign to ${meaning.overloads[0].name}: only a function's own body can set its result`,
      span,
    );
  }
  return cx.at(span, () => assignable(asValue(cx, meaning, span, true), "assign to this"));
}

function operandOf(cx: Context, node: syntax.Expr, { type }: { type: Type }): Value {
  return cx.withFlag("inOperand", () => evaluate(cx, node, type.kind === "routine"));
}

export function assignment(cx: Context, node: syntax.Assign): tree.Stmt {
  const named = referenceOf(cx, node.target);
  if (named.kind === "access") {
    checkElementTarget(named);
    return writeProperty(cx, named, operandOf(cx, node.value, named.property));
  }
  const target = asTarget(cx, named, node.target.span);
  const value = operandOf(cx, node.value, target);
  return cx.withSwitchesAfter(node.value, () => assign(cx, target, value));
}

export function update(cx: Context, node: syntax.Update): tree.Stmt {
  const found = targetOf(cx, node.target);
  const value = operandOf(cx, node.value, found);
  // As in fpc, the target is evaluated twice.
  return assign(cx, found, binary(cx, node.operator, found, value));
}
