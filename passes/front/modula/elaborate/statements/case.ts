/** CASE, and the labels that it shares with variant records. No two labels may overlap. */
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import type { OrdinalConstant, Value } from "../../../shared/constants/values.ts";
import { fail, failAgain } from "../../../shared/errors.ts";
import { isOrdinal, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { convertFor } from "../expressions/convert.ts";
import { constantOf, evaluate } from "../expressions/expression.ts";
import { hostOf, spell } from "../types.ts";
import { rangeError, sequenceOf } from "./statement.ts";

interface Label {
  readonly low: OrdinalConstant;
  readonly high: OrdinalConstant;
  readonly span: number;
}

function labelOf(cx: Context, node: syntax.Range, type: Type): Label {
  const bound = (at: syntax.Expr): OrdinalConstant => {
    const value = convertFor(cx, constantOf(cx, at), type, "a label of this CASE");
    return value.kind === "ordinal" ? value : fail("type-mismatch", `${spell(type)} cannot label a CASE`, at.span);
  };
  const low = bound(node.low);
  const high = node.high ? bound(node.high) : low;
  if (low.value > high.value) fail("out-of-range", "the range's first bound is above its last; swap them", node.span);
  return { low, high, span: node.span };
}

/** The labels of each case. */
export function labelsOf(
  cx: Context,
  cases: readonly { labels: readonly syntax.Range[] }[],
  type: Type,
  span: number,
): Label[][] {
  if (!isOrdinal(type)) fail("type-mismatch", `CASE selects on an ordinal, not ${spell(type)}`, span);
  const all = cases.map(({ labels }) =>
    labels.flatMap((label) => cx.attempt(() => labelOf(cx, label, hostOf(type))) ?? []),
  );
  let reach: Label | undefined;
  for (const label of all.flat().toSorted((a, b) => (a.low.value < b.low.value ? -1 : 1))) {
    if (reach && label.low.value <= reach.high.value)
      cx.report(
        "duplicate",
        "an earlier label of this CASE covers the same value; remove one",
        Math.max(label.span, reach.span),
      );
    if (!reach || label.high.value > reach.high.value) reach = label;
  }
  return all;
}

export function caseStatement(cx: Context, node: syntax.Case): tree.Stmt {
  const heading = cx.attempt((): [Value, Label[][]] => {
    const selector = evaluate(cx, node.selector);
    return [selector, labelsOf(cx, node.arms, selector.type, node.selector.span)];
  });
  const bodies = node.arms.map(({ body }) => sequenceOf(cx, body));
  const otherwise = node.otherwise ? sequenceOf(cx, node.otherwise.body) : cx.options.rangeChecks ? rangeError() : null;
  const [selector, labels] = heading ?? failAgain();
  const memberOf = ({ low, high }: Label): tree.Member =>
    low === high ? tree.Single(exprOf(cx, low)) : tree.Interval(exprOf(cx, low), exprOf(cx, high));
  const arms = node.arms.map(({ span }, at) => tree.CaseArm(labels[at].map(memberOf), bodies[at], span));
  return tree.Case(exprOf(cx, selector), arms, otherwise, node.span);
}
