/** `case`, on ordinals and on strings. No two labels may overlap. */

import { pages } from "../../../../../languages/facts/code-pages.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import { fail, failAgain } from "../../../shared/errors.ts";
import { Bool, Int64 } from "../../../shared/types/standard.ts";
import { charactersOf, isOrdinal, isString, type StringType, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { convert } from "../conversions/convert.ts";
import { outOfRange } from "../conversions/scalars.ts";
import { asManaged } from "../conversions/strings.ts";
import { variantAs } from "../conversions/variants.ts";
import { constantOf } from "../expressions/compile-time.ts";
import { evaluate } from "../expressions/expression.ts";
import { orderOfTexts } from "../operations/strings.ts";
import { declaredPage, isNarrowString } from "../rules/code-pages.ts";
import { statementOf } from "./statement.ts";

interface Label {
  readonly low: Value;
  readonly high: Value;
  readonly span: number;
}

function order(a: Value, b: Value): number {
  if (a.kind === "text" && b.kind === "text") return orderOfTexts(a.text, b.text, a.type.element.size);
  if (a.kind !== "ordinal" || b.kind !== "ordinal") return 0;
  return a.value < b.value ? -1 : a.value > b.value ? 1 : 0;
}

/** Labels are compared by their bytes, and a string need not be in the page that its type names. */
function inPageOfLabels(cx: Context, value: Value, type: StringType): Value {
  const page = !type.raw && (type.utf8 || type.page) ? declaredPage(type) : cx.sourcePage;
  return computed(tree.Recode(exprOf(cx, value), page, cx.id(type)), type);
}

function selectorOf(cx: Context, node: syntax.Expr): Value {
  const value = variantAs(cx, evaluate(cx, node), Int64);
  if (value.type.kind === "boolean") return convert(cx, value, Bool);
  if (isOrdinal(value.type)) return value;
  const isText = isString(value.type) || charactersOf(value.type);
  if (isText && cx.isBorland) fail("type-mismatch", "case on a string needs {$mode objfpc}; use if here", value.span);
  if (cx.hasCodePages && isNarrowString(value.type)) return inPageOfLabels(cx, value, value.type);
  if (isText) return asManaged(cx, value);
  return fail("type-mismatch", `case selects on an ordinal or a string, not ${value.type.name}; use if`, value.span);
}

function labelOf(cx: Context, node: syntax.Expr, type: Type): Label {
  const bound = (at: syntax.Expr): Value => {
    const label = cx.at(at.span, () => cx.withFlag("inConstant", () => convert(cx, constantOf(cx, at), type)));
    return label.kind === "text" ? { ...label, page: pages.system } : label;
  };
  const low = bound(node.kind === "Range" ? node.low : node);
  const high = node.kind === "Range" ? bound(node.high) : low;
  for (const end of [low, high]) {
    if (type.kind === "enum" && end.kind === "ordinal" && (end.value < type.low || end.value > type.high))
      outOfRange(cx, end, type);
  }
  if (order(low, high) > 0) fail("out-of-range", "the range's first bound is above its last; swap them", node.span);
  return { low, high, span: node.span };
}

function checkOverlaps(cx: Context, labels: readonly Label[]): void {
  let reach: Label | undefined;
  for (const label of labels.toSorted((a, b) => order(a.low, b.low))) {
    if (reach && order(label.low, reach.high) <= 0) {
      cx.report(
        "duplicate",
        "an earlier label of this case covers the same value; remove one",
        Math.max(label.span, reach.span),
      );
    }
    if (!reach || order(label.high, reach.high) > 0) reach = label;
  }
}

export function caseStatement(cx: Context, node: syntax.Case): tree.Stmt {
  const selector = cx.attempt(() => cx.at(node.selector.span, () => selectorOf(cx, node.selector)));
  const all: Label[] = [];
  const arms = node.arms.map(({ labels, body, span }) => {
    const members = labels.flatMap((written) => {
      const label = selector && cx.attempt(() => labelOf(cx, written, selector.type));
      if (!label) return [];
      all.push(label);
      const low = exprOf(cx, label.low);
      return [
        label.low === label.high
          ? tree.Single(low, label.span)
          : tree.Interval(low, exprOf(cx, label.high), label.span),
      ];
    });
    return tree.CaseArm(members, statementOf(cx, body), span);
  });
  checkOverlaps(cx, all);
  const otherwise = node.otherwise && statementOf(cx, node.otherwise);
  return tree.Case(exprOf(cx, selector ?? failAgain()), arms, otherwise, node.span);
}
