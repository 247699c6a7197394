/** The six relations, on everything that has them. Null means that the operands cannot be compared. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { materialize, resize, viewAs } from "../../../shared/building/nodes.ts";
import { computed, truth, type Value } from "../../../shared/constants/values.ts";
import { sameFamily } from "../../../shared/types/equality.ts";
import { Bool, LongInt } from "../../../shared/types/standard.ts";
import { isAddress, isNumber, isObjectReference, isOrdinal, type Type } from "../../../shared/types/types.ts";
import { holds, related } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { convert } from "../conversions/convert.ts";
import { toCodeAddress } from "../conversions/routines.ts";
import { builtinCost } from "../overloads/costs.ts";
import { cost } from "../rules/ranks.ts";
import { classOf } from "../symbols/classes.ts";
import { integerComparison, isIntegral } from "./integers.ts";
import { realComparison } from "./reals.ts";
import { isSet, setComparison } from "./sets.ts";
import { areTexts, stringComparison } from "./strings.ts";

function scalars(cx: Context, relation: tree.Relation, left: Value, right: Value, type: Type): Value {
  if (left.kind === "ordinal" && right.kind === "ordinal") return truth(related(relation, left.value, right.value));
  return computed(tree.Compare(relation, resize(cx, left, type), resize(cx, right, type), builtin.Boolean), Bool);
}

/** The address that a pointer, procedural value or dynamic array is compared by. */
export function comparedAddress(cx: Context, value: Value): Value | null {
  const { type } = value;
  if (value.kind === "routine") return toCodeAddress(cx, value, cx.words.Pointer);
  if (type.kind === "routine" && !isAddress(type)) return viewAs(cx, materialize(cx, value), cx.words.Pointer);
  return isAddress(type) || isObjectReference(type) || type.kind === "dynamic" ? value : null;
}

export function comparison(cx: Context, relation: tree.Relation, left: Value, right: Value): Value | null {
  const [a, b] = [left.type, right.type];
  if (isIntegral(left) && isIntegral(right)) return integerComparison(cx, relation, left, right);
  if (isNumber(a) && isNumber(b)) return realComparison(cx, relation, left, right);
  if (a.kind === "boolean" && b.kind === "boolean")
    return scalars(cx, relation, convert(cx, left, Bool), convert(cx, right, Bool), Bool);
  if (isOrdinal(a) && isOrdinal(b)) {
    return sameFamily(a, b) ? scalars(cx, relation, left, right, holds(a, b) ? a : holds(b, a) ? b : LongInt) : null;
  }
  if (isSet(left) && isSet(right)) return setComparison(cx, relation, left, right);
  if (areTexts(left, right)) return stringComparison(cx, relation, left, right);
  if (b.kind === "nil" && a.kind === "array" && builtinCost(cx, left, cx.words.pointerTo(a.element)) < cost.never)
    return comparison(cx, relation, convert(cx, left, cx.words.pointerTo(a.element)), right);
  if (relation !== "eq" && relation !== "ne" && (classOf(a) || classOf(b) || a.kind === "dynamic")) return null;
  // A reference converts to a pointer, but only mode delphi compares the two.
  const mixesPointer = (a.kind === "pointer" && classOf(b)) || (b.kind === "pointer" && classOf(a));
  if (mixesPointer && cx.switches.mode !== "delphi" && !cx.inRuntime) return null;
  const converts = builtinCost(cx, left, b) < cost.never || builtinCost(cx, right, a) < cost.never;
  if (!converts && !(left.kind === "routine" && (right.kind === "routine" || b.kind === "nil"))) return null;
  const [x, y] = [comparedAddress(cx, adaptedTo(cx, left, b)), comparedAddress(cx, adaptedTo(cx, right, a))];
  return x && y && scalars(cx, relation, x, y, cx.words.Pointer);
}

/** The other operand's type picks an overload, and makes `[]` an array. */
function adaptedTo(cx: Context, value: Value, other: Type): Value {
  const adapts =
    (value.kind === "routine" && other.kind === "routine" && !other.nested) ||
    (value.type.kind === "instance" && other.kind === "interface") ||
    (value.kind === "list" && other.kind === "dynamic");
  return adapts ? convert(cx, value, other) : value;
}
