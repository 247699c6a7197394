/** Operators. Both operands must have a common type: nothing is widened in silence. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { negate, order } from "../../../../../languages/reals/arithmetic.ts";
import { isZero } from "../../../../../languages/reals/extended.ts";
import { exprOf, resize } from "../../../shared/building/nodes.ts";
import { realOperators } from "../../../shared/constants/reals.ts";
import { computed, ordinal, real, textOf, truth, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { limits, refuseOverLimit } from "../../../shared/reading/limits.ts";
import { Bool, charOf, integerOf } from "../../../shared/types/standard.ts";
import { isAddress, isOrdinal, type RealType, type Type } from "../../../shared/types/types.ts";
import { related } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { AnyWhole, commonType, isWhole, spell } from "../types.ts";
import { converted, hint, textConstant } from "./convert.ts";
import { combineSets, compareSets, membership } from "./sets.ts";
import { euclidean, wholeArithmetic } from "./whole-numbers.ts";

const relations = { "=": "eq", "#": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge" } as const;
const arithmetic = { "+": "add", "-": "sub", "*": "mul", "/": "div" } as const;

export function unary(cx: Context, operator: syntax.UnaryOperator, value: Value): Value {
  const { type } = value;
  if (operator === "NOT" && type.kind === "boolean")
    return value.kind === "ordinal"
      ? truth(value.value === 0)
      : computed(tree.Not(exprOf(cx, value), builtin.Boolean), Bool);
  if (operator === "NOT" || !(isWhole(type) || type.kind === "real"))
    return fail("type-mismatch", `${operator} does not apply to ${spell(type)}`);
  if (operator === "+") return value.kind === "variable" ? computed(exprOf(cx, value), type) : value;
  if (type.kind === "integer") return binary(cx, "-", ordinal(0, AnyWhole), value);
  return value.kind === "real"
    ? real(negate(value.value), type)
    : computed(tree.Unary("neg", exprOf(cx, value), cx.id(type)), type);
}

export function binary(cx: Context, operator: syntax.BinaryOperator, left: Value, right: Value): Value {
  if (operator === "IN") return membership(cx, left, right);
  const result =
    (operator === "+" ? joined(left, right) : null) ??
    onAddresses(cx, operator, left, right) ??
    onCommonType(cx, operator, left, right);
  if (result) return result;
  const isLogical = operator === "AND" || operator === "OR";
  const isText = [left, right].every(({ type }) => ["array", "open", "literal"].includes(type.kind));
  const advice = isLogical
    ? "; put each comparison in parentheses"
    : isText
      ? "; for strings there is the module Strings"
      : hint(left.type, right.type);
  return fail("type-mismatch", `${operator} does not apply to ${spell(left.type)} and ${spell(right.type)}${advice}`);
}

/** Only constants can be joined. */
function joined(left: Value, right: Value): Value | null {
  const [first, second] = [textOf(left), textOf(right)];
  if (!first || first.type.element.size !== second?.type.element.size) return null;
  if (first.text.length + second.text.length > limits.sourceBytes)
    refuseOverLimit("characters in a string", limits.sourceBytes, right.span);
  return textConstant(first.text + second.text, charOf(first.type.element.size));
}

/** An ADDRESS is also an unsigned number of its size. */
function onAddresses(cx: Context, operator: syntax.BinaryOperator, left: Value, right: Value): Value | null {
  const { Pointer, size } = cx.words;
  const types = [left.type, right.type];
  if (!types.includes(Pointer) || !types.every((type) => type === Pointer || isWhole(type))) return null;
  const number = integerOf(size, false);
  const [a, b] = [left, right].map((value) => computed(resize(cx, value, number), number));
  const result = onCommonType(cx, operator, a, b);
  return result?.type === number ? computed(resize(cx, result, Pointer), Pointer) : result;
}

function onCommonType(cx: Context, operator: syntax.BinaryOperator, first: Value, second: Value): Value | null {
  const type = commonType(cx, first.type, second.type);
  if (!type || operator === "IN") return null;
  const isFolded = first.kind === "ordinal" && second.kind === "ordinal";
  const [left, right] = [first, second].map((value) => (isFolded ? value : (converted(cx, value, type) ?? value)));
  switch (operator) {
    case "AND":
    case "OR":
      return type.kind === "boolean" ? logical(cx, operator, left, right) : null;
    case "+":
    case "-":
    case "*":
    case "/":
      if (type.kind === "set") return combineSets(cx, operator, left, right, type);
      if (type.kind === "real") return realArithmetic(cx, arithmetic[operator], left, right, type);
      return isWhole(type) ? wholeArithmetic(cx, arithmetic[operator], left, right, type) : null;
    case "REM":
      return isWhole(type) ? wholeArithmetic(cx, "mod", left, right, type) : null;
    case "DIV":
    case "MOD":
      return isWhole(type) ? euclidean(cx, operator === "DIV" ? "div" : "mod", left, right, type) : null;
    default:
      return comparison(cx, relations[operator], left, right, type);
  }
}

function logical(cx: Context, operator: "AND" | "OR", left: Value, right: Value): Value {
  if (left.kind === "ordinal" && right.kind === "ordinal")
    return left.value === (operator === "AND" ? 0 : 1) ? left : right;
  const form = operator === "AND" ? tree.AndThen : tree.OrElse;
  return computed(form(exprOf(cx, left), exprOf(cx, right), builtin.Boolean), Bool);
}

function realArithmetic(
  cx: Context,
  operator: "add" | "sub" | "mul" | "div",
  left: Value,
  right: Value,
  type: RealType,
): Value {
  if (left.kind === "real" && right.kind === "real") {
    const [a, b] = [left.value, right.value];
    if (operator === "div" && isZero(b)) fail("division-by-zero", "this divides by zero");
    return real(realOperators[operator](a, b), type);
  }
  return computed(tree.Binary(operator, exprOf(cx, left), exprOf(cx, right), cx.id(type)), type);
}

function comparison(cx: Context, relation: tree.Relation, left: Value, right: Value, type: Type): Value | null {
  if (type.kind === "set")
    return relation === "lt" || relation === "gt" ? null : compareSets(cx, relation, left, right);
  const isEquality = relation === "eq" || relation === "ne";
  if (!isOrdinal(type) && type.kind !== "real" && !(isEquality && isAddress(type))) return null;
  if (left.kind === "real" && right.kind === "real") return truth(related(relation, order(left.value, right.value), 0));
  if ("value" in left && "value" in right) return truth(related(relation, left.value, right.value));
  return computed(tree.Compare(relation, exprOf(cx, left), exprOf(cx, right), builtin.Boolean), Bool);
}
