/** Ordinals as numbers, their neighbours, and their membership of sets. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { someNode } from "../../../../../languages/generated/AnyTree.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { asInt64, callsCode, exprOf, resize, temporary, withAlias, wrapTo } from "../../../shared/building/nodes.ts";
import { computed, integer, ordinal, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Byte, Char, Int64, integerOf, LongInt, UChar } from "../../../shared/types/standard.ts";
import type { PointerType } from "../../../shared/types/types.ts";
import { isOrdinal, type OrdinalType } from "../../../shared/types/types.ts";
import { calculate } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { convert } from "../conversions/convert.ts";
import { outOfRange } from "../conversions/scalars.ts";
import { overloadedOperation } from "../conversions/user-operators.ts";
import { refuseUnmasking } from "../names/lacked/real-errors.ts";
import { isIntegral } from "../operations/integers.ts";
import { unary } from "../operations/operators.ts";
import { advance } from "../operations/places.ts";
import { hasGaps } from "../rules/identity.ts";
import { isVariant } from "../rules/variants.ts";
import { changedBy, type Intrinsic, intrinsic, ofValue, wrongType } from "./intrinsic.ts";

const anOrdinal = "an integer, character, Boolean or enumeration";

/** The same number in another ordinal type. */
const retyped = (cx: Context, value: Value, type: OrdinalType): Value =>
  value.kind === "ordinal" ? ordinal(wrapTo(value.value, type), type) : computed(resize(cx, value, type), type);

function ord(cx: Context, value: Value): Value | null {
  const { type } = value;
  if (!isOrdinal(type)) return null;
  if (type.kind === "integer") return value.kind === "variable" ? computed(exprOf(cx, value), type) : value;
  return retyped(cx, value, type.kind === "enum" || type.size === 4 ? LongInt : integerOf(type.size, type.signed));
}

/** An ordinal moved up or down. Without checks it wraps in its own type; with them it is `value + amount`. */
function stepped(cx: Context, value: Value, type: OrdinalType, operator: "add" | "sub", amount: Value): Value {
  if (value.kind === "ordinal" && amount.kind === "ordinal") {
    const result = calculate(operator, value.value, amount.value);
    if (type.kind === "integer") return integer(result);
    if (result < type.low || result > type.high) outOfRange(cx, ordinal(result, type), type);
    return ordinal(wrapTo(result, type), type);
  }
  const { rangeChecks, overflowChecks } = cx.switches;
  const id = cx.id(type);
  if (type.size === 8 && overflowChecks)
    return computed(tree.Overflowing(operator, exprOf(cx, value), resize(cx, amount, type), id), type);
  if (type.size < 8 && rangeChecks) {
    return computed(
      tree.Narrow(tree.Binary(operator, asInt64(cx, value), asInt64(cx, amount), builtin.Int64), id),
      type,
    );
  }
  return computed(tree.Binary(operator, exprOf(cx, value), resize(cx, amount, type), id), type);
}

/** A pointer moved up or down, which needs no {$pointermath}. */
function moved(cx: Context, pointer: Value, type: PointerType, operator: "add" | "sub", amount: Value): Value {
  const count = retyped(cx, amount, Int64);
  return advance(cx, pointer, type, asInt64(cx, operator === "add" ? count : unary(cx, "-", count)));
}

const neighbour = (name: string, operator: "add" | "sub"): Intrinsic =>
  ofValue(name, anOrdinal, (cx, value) => {
    if (hasGaps(cx, value.type)) wrongType(name, "an enumeration whose values are 0, 1, 2 and so on", value);
    return isOrdinal(value.type) ? stepped(cx, value, value.type, operator, integer(1)) : null;
  });

const step = (name: string, operator: "add" | "sub"): Intrinsic =>
  intrinsic(name, [1, 2], ["variable", "value"], (cx, [counter, by]) => {
    const found = changedBy(name, counter);
    const given = by ?? integer(1);
    const { type } = found;
    const overloaded = !by && !isOrdinal(type) && overloadedOperation(cx, name.toLowerCase(), [found]);
    if (overloaded) return tree.Assign(exprOf(cx, convert(cx, overloaded, type)), found.place);
    if (given.type.kind !== "integer") wrongType(name, "an integer amount", given);
    if (!isOrdinal(type) && type.kind !== "pointer")
      return wrongType(name, `${anOrdinal} variable, or a pointer`, found);
    // As in a call of a procedure, the amount comes before the variable is found or read.
    const isCalled = someNode(exprOf(cx, given), callsCode);
    const wraps = type.kind === "integer" && !cx.switches.rangeChecks && !cx.switches.overflowChecks;
    const amount = isCalled ? temporary(cx, "amount", wraps ? type : given.type) : given;
    const stepping = withAlias(cx, found, (target) => {
      const result = isOrdinal(type)
        ? stepped(cx, target, type, operator, amount)
        : moved(cx, target, type, operator, amount);
      return tree.Assign(exprOf(cx, result), target.place);
    });
    return isCalled && amount.kind === "variable"
      ? tree.Block([tree.Assign(resize(cx, given, amount.type), amount.place), stepping])
      : stepping;
  });

const membership = (name: string, present: boolean): Intrinsic =>
  intrinsic(name, [2, 2], ["variable", "value"], (cx, [set, member]) => {
    const target = changedBy(name, set);
    if (target.type.kind !== "set") return wrongType(name, "a set variable", target);
    if (!present) refuseUnmasking(member);
    return tree.Include(asInt64(cx, convert(cx, member, target.type.element)), target.place, present);
  });

function codePoint(cx: Context, value: Value): Value | null {
  if (value.type.kind !== "char" && value.type.kind !== "integer") return null;
  if (value.kind === "ordinal" && (value.value < 0 || value.value > UChar.high)) {
    fail("out-of-range", `${value.value} is not a code point, which goes from 0 to $10FFFF`, value.span);
  }
  if (value.kind === "ordinal" || !cx.switches.rangeChecks) return retyped(cx, value, UChar);
  return computed(tree.Narrow(exprOf(cx, value), builtin.UChar), UChar);
}

export const ordinals = [
  ofValue("Ord", anOrdinal, ord),
  ofValue("Chr", "an integer", (cx, value) =>
    isIntegral(value) || isVariant(value.type) ? retyped(cx, convert(cx, value, Byte), Char) : null,
  ),
  ofValue("UChr", "a character or an integer", codePoint),
  ofValue("UOrd", "a UChar", (cx, value) =>
    value.type.kind === "char" && value.type.size === 4 ? retyped(cx, value, LongInt) : null,
  ),
  neighbour("Succ", "add"),
  neighbour("Pred", "sub"),
  step("Inc", "add"),
  step("Dec", "sub"),
  membership("Include", true),
  membership("Exclude", false),
];
