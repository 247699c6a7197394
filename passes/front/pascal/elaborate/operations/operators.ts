/** Picks each operator's meaning from its operands' types. An overloaded one applies where the language has none. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { asInt64, exprOf } from "../../../shared/building/nodes.ts";
import { computed, integer, ordinal, truth, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { Bool, Int64 } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import { isNumber } from "../../../shared/types/types.ts";
import { type Arithmetic, calculate } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { coerce, convert } from "../conversions/convert.ts";
import { toReal } from "../conversions/reals.ts";
import { inequalityFrom, overloadedOperation } from "../conversions/user-operators.ts";
import { conversionCost } from "../overloads/costs.ts";
import { cost } from "../rules/ranks.ts";
import { isVariant } from "../rules/variants.ts";
import { comparison } from "./comparisons.ts";
import { complemented, integerOperation, isIntegral, negated } from "./integers.ts";
import { advance, hasArithmetic, strideOf } from "./places.ts";
import { oppositeComparison, realNegation, realOperation } from "./reals.ts";
import { isSet, membership, setOperation } from "./sets.ts";
import { areTexts, concatenation } from "./strings.ts";
import { areVariantOperands, variantComparison, variantOperation, variantUnary } from "./variants.ts";

type Operators<Meaning> = Partial<Record<syntax.BinaryOperator, Meaning>>;

const relations: Operators<tree.Relation> = { "=": "eq", "<>": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge" };
const ofIntegers: Operators<Arithmetic> = {
  ...{ "+": "add", "-": "sub", "*": "mul", div: "div", mod: "mod" },
  ...{ and: "and", or: "or", xor: "xor", shl: "shl", shr: "shr" },
};
const ofReals: Operators<"add" | "sub" | "mul" | "div"> = { "+": "add", "-": "sub", "*": "mul", "/": "div" };
const ofSets: Operators<tree.SetOperator> = { "+": "union", "-": "difference", "*": "intersection", "><": "symmetric" };

function builtinOperation(cx: Context, operator: syntax.BinaryOperator, left: Value, right: Value): Value | null {
  const arithmetic = ofIntegers[operator];
  if (arithmetic && isIntegral(left) && isIntegral(right)) return integerOperation(cx, arithmetic, left, right);
  const relation = relations[operator];
  if (areVariantOperands(left, right))
    return relation ? variantComparison(cx, relation, left, right) : variantOperation(cx, operator, left, right);
  if (relation) return comparison(cx, relation, left, right);
  if (operator === "in") return membership(cx, left, right);
  if (left.type.kind === "boolean" && right.type.kind === "boolean") return logic(cx, operator, left, right);
  const realOperator = ofReals[operator];
  const setOperator = ofSets[operator];
  if (realOperator && isNumber(left.type) && isNumber(right.type)) return realOperation(cx, realOperator, left, right);
  if (setOperator && isSet(left) && isSet(right)) return setOperation(cx, setOperator, left, right);
  if (operator === "-") return pointerDifference(cx, left, right);
  if (operator !== "+") return null;
  if (areTexts(left, right)) return concatenation(cx, left, right);
  return (
    pointerSum(cx, left, right) ??
    pointerSum(cx, right, left) ??
    (cx.hasModeSwitch("arrayoperators") || cx.inRuntime ? joined(cx, left, right) : null)
  );
}

function adviceOn(operator: syntax.BinaryOperator, left: Type, right: Type): string {
  if (operator === "and" || operator === "or")
    return `${operator} binds tighter than a comparison, so put comparisons in parentheses`;
  if (operator === "div" || operator === "mod") return "it needs integers, so use / or Trunc";
  if (operator === "+" && left.kind === "dynamic") return "use Concat, or {$modeswitch arrayoperators}";
  const isStep = (operator === "+" || operator === "-") && left.kind === "pointer" && right.kind === "integer";
  return isStep ? "use Inc or Dec, or {$pointermath on} and {$X+}" : "convert one of them";
}

export function binary(cx: Context, operator: syntax.BinaryOperator, left: Value, right: Value): Value {
  const result = builtinOperation(cx, operator, left, right) ?? overloadedOperation(cx, operator, [left, right]);
  if (result) return result;
  const equal = operator === "<>" && overloadedOperation(cx, "=", [left, right]);
  if (equal) return inequalityFrom(equal) ?? unary(cx, "not", equal);
  const advice = `; ${adviceOn(operator, left.type, right.type)}`;
  return fail(
    "type-mismatch",
    `the operator ${operator} does not apply to ${left.type.name} and ${right.type.name}${advice}`,
  );
}

function logic(cx: Context, operator: syntax.BinaryOperator, left: Value, right: Value): Value | null {
  if (operator !== "and" && operator !== "or" && operator !== "xor") return null;
  const [a, b] = [convert(cx, left, Bool), convert(cx, right, Bool)];
  if (a.kind === "ordinal" && b.kind === "ordinal") return ordinal(calculate(operator, a.value, b.value), Bool);
  if (operator === "xor" || cx.switches.completeBooleans) {
    return computed(tree.Binary(operator, exprOf(cx, a), exprOf(cx, b), builtin.Boolean), Bool);
  }
  if (a.kind === "ordinal") return (a.value === 0) === (operator === "and") ? a : computed(exprOf(cx, b), Bool);
  return computed(
    (operator === "and" ? tree.AndThen : tree.OrElse)(exprOf(cx, a), exprOf(cx, b), builtin.Boolean),
    Bool,
  );
}

/** An array of characters from 0 counts as a pointer to its first. */
function asPointer(cx: Context, value: Value): Value {
  const { type } = value;
  if (type.kind !== "array" || type.element.kind !== "char" || type.index.low !== 0) return value;
  return convert(cx, value, cx.words.pointerTo(type.element));
}

function pointerSum(cx: Context, base: Value, count: Value): Value | null {
  if (!isIntegral(count)) return null;
  const pointer = asPointer(cx, base);
  const { type } = pointer;
  if (type.kind !== "pointer" || !hasArithmetic(cx, type) || !cx.switches.extendedSyntax) return null;
  return advance(cx, pointer, type, asInt64(cx, count));
}

function pointerDifference(cx: Context, left: Value, right: Value): Value | null {
  if (isIntegral(right)) return pointerSum(cx, left, negated(cx, right));
  const [a, b] = [asPointer(cx, left), asPointer(cx, right)];
  if (a.type.kind !== "pointer" || b.type.kind !== "pointer" || conversionCost(cx, b, a.type) === cost.never)
    return null;
  const bytes = computed(tree.Binary("sub", asInt64(cx, a), asInt64(cx, b), builtin.Int64), Int64);
  const stride = sameType(a.type, b.type) ? strideOf(a.type) : 1;
  return stride === 1 ? bytes : binary(cx, "div", bytes, integer(stride));
}

export function joined(cx: Context, left: Value, right: Value): Value | null {
  const type = left.type.kind === "dynamic" ? left.type : right.type;
  if (type.kind !== "dynamic" || [left, right].some((it) => conversionCost(cx, it, type) === cost.never)) return null;
  return computed(tree.JoinArrays(coerce(cx, left, type), coerce(cx, right, type), cx.id(type)), type);
}

export function unary(cx: Context, operator: syntax.UnaryOperator, value: Value): Value {
  const { type } = value;
  if (isIntegral(value)) {
    if (operator === "+") return value.kind === "ordinal" ? value : computed(asInt64(cx, value), Int64);
    return operator === "-" ? negated(cx, value) : complemented(cx, value);
  }
  if (type.kind === "boolean" && operator === "not") {
    if (value.kind === "computed" && value.expr.kind === "RealCompare") return oppositeComparison(value.expr);
    return value.kind === "ordinal"
      ? truth(value.value === 0)
      : computed(tree.Not(coerce(cx, value, Bool), builtin.Boolean), Bool);
  }
  if (isVariant(type) && operator !== "+") return variantUnary(cx, operator, value);
  if (type.kind !== "real" || operator === "not")
    return (
      overloadedOperation(cx, operator, [value]) ??
      fail("type-mismatch", `the operator ${operator} does not apply to ${type.name}`)
    );
  return operator === "-" ? realNegation(cx, value, type) : toReal(cx, value, type);
}

export function asCondition(cx: Context, value: Value): tree.Expr {
  if (conversionCost(cx, value, Bool) < cost.never) return coerce(cx, value, Bool);
  return fail(
    "type-mismatch",
    `a condition must be Boolean, not ${value.type.name}; compare it with something`,
    value.span,
  );
}
