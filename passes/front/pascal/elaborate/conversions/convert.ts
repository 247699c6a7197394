/** Makes the conversions that `compatibility.ts` allows explicit, and folds those of constants. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, int64, materialize, resize, wrapTo, zeroOf } from "../../../shared/building/nodes.ts";
import {
  computed,
  type List,
  type OrdinalConstant,
  ordinal,
  textOf,
  type Value,
} from "../../../shared/constants/values.ts";
import { fail, unsupported } from "../../../shared/errors.ts";
import { countOf, rowOf } from "../../../shared/types/layout.ts";
import { Bool } from "../../../shared/types/standard.ts";
import {
  type ArrayType,
  type BooleanType,
  type DynamicArrayType,
  isAddress,
  isOrdinal,
  type OrdinalType,
  type PointerType,
  type RoutineType,
  type Type,
} from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { callSystem } from "../expressions/calls.ts";
import { toReal } from "../operations/reals.ts";
import { toSet } from "../operations/sets.ts";
import { builtinCost, cost, isBareHandle, routineFor } from "../rules/conversions.ts";
import { mismatch } from "../rules/mismatch.ts";
import { isNested, linksToParent, type Routine, takesSelf } from "../symbols/routines.ts";
import { codeOfMethod, methodPointer } from "./method-pointers.ts";
import { toObject } from "./objects.ts";
import { asManaged, toCharacterArray, toCharacterPointer, toManagedString, toShortString } from "./strings.ts";
import { overloadedConversion } from "./user-operators.ts";

export function convert(cx: Context, value: Value, to: Type): Value {
  const from = value.type;
  if (from === to) return value;
  if (from.kind === "integer" && to.kind === "integer") return toOrdinal(cx, value, to);
  if (builtinCost(cx, value, to) === cost.never) {
    return convert(cx, overloadedConversion(cx, ":=", value, to) ?? mismatch(value, to), to);
  }
  switch (to.kind) {
    case "boolean":
      return toBoolean(cx, value, to);
    case "char":
    case "enum":
      return to.size === 1 && from.size === 2 && to.kind === "char"
        ? toNarrowChar(cx, value, to)
        : toOrdinal(cx, value, to);
    case "real":
      return toReal(cx, value, to);
    case "short":
      return toShortString(cx, value, to);
    case "string":
      return toManagedString(cx, value, to);
    case "handle":
      return computed(resize(cx, isBareHandle(cx, from) ? value : asManaged(cx, value), to), to);
    case "pointer":
      return toPointer(cx, value, to);
    case "routine":
      return toRoutine(cx, value, to);
    case "set":
      return toSet(cx, value, to);
    case "dynamic":
      return toDynamicArray(cx, value, to);
    case "array":
      return toArray(cx, value, to);
    case "record":
    case "instance":
    case "interface":
    case "classref":
      return toObject(cx, value, to);
    default:
      return value;
  }
}

/** The value as a node of the given type. */
export const coerce = (cx: Context, value: Value, to: Type): tree.Expr => exprOf(cx, convert(cx, value, to));

/** fpc only warns of a constant that is out of range, except under {$R+} and in mode delphi. */
export function outOfRange(
  cx: Context,
  { value, type, span }: OrdinalConstant,
  { low, high }: Pick<OrdinalType, "low" | "high">,
): void {
  const { rangeChecks, mode } = cx.switches;
  if (rangeChecks || mode === "delphi" || type.kind === "enum") {
    fail("out-of-range", `the constant ${value} is outside the range ${low}..${high}`, span);
  }
}

function toOrdinal(cx: Context, value: Value, to: OrdinalType): Value {
  if (value.kind === "ordinal") {
    if (value.value < to.low || value.value > to.high) outOfRange(cx, value, to);
    return { kind: "ordinal", type: to, span: value.span, value: wrapTo(value.value, to) };
  }
  const from = value.type;
  const isChecked = cx.switches.rangeChecks && isOrdinal(from) && (from.low < to.low || from.high > to.high);
  return computed(isChecked ? tree.Narrow(exprOf(cx, value), cx.id(to)) : resize(cx, value, to), to);
}

function toNarrowChar(cx: Context, value: Value, to: OrdinalType): Value {
  if (value.kind !== "ordinal") return toOrdinal(cx, callSystem(cx, "CharFromWide", [value]), to);
  return ordinal(value.value > 255 ? "?".charCodeAt(0) : value.value, to);
}

/** True is 1 in a Boolean. In the ByteBool family it is written as -1, and read as anything but 0. */
function toBoolean(cx: Context, value: Value, to: BooleanType): Value {
  if (value.kind === "ordinal") return ordinal(value.value === 0 ? 0 : to.signed ? -1 : 1, to);
  const isWide = isOrdinal(value.type) && value.type.signed;
  if (isWide === to.signed && value.type.size === to.size) return computed(exprOf(cx, value), to);
  const expr = exprOf(cx, value);
  const plain = isWide ? tree.Compare("ne", expr, tree.Int(0, expr.type), cx.id(Bool)) : expr;
  return computed(to.signed ? tree.Unary("neg", tree.Convert(plain, cx.id(to)), cx.id(to)) : plain, to);
}

function codeOf(cx: Context, routine: Routine, to: Type): Value {
  const { symbol, name } = routine;
  if (isNested(routine))
    unsupported(`the address of a nested routine such as ${name}, except in an \`is nested\` variable,`);
  if (symbol.startsWith("System.BeginThread")) cx.startsThreads = true;
  return computed(tree.RoutineAddress(symbol, cx.id(to)), to);
}

function toPointer(cx: Context, value: Value, to: PointerType): Value {
  if (value.kind === "routine" && takesSelf(value.overloads[0]))
    return computed(exprOf(cx, codeOfMethod(cx, value)), to);
  if (value.kind === "routine") return codeOf(cx, value.overloads[0], to);
  if (value.type.kind === "array") return computed(tree.AddressOf(materialize(cx, value).place, cx.id(to)), to);
  const text = textOf(value);
  if (text) return toCharacterPointer(cx, text, to);
  return value.kind === "ordinal" ? ordinal(value.value, to) : computed(resize(cx, value, to), to);
}

function toRoutine(cx: Context, value: Value, to: RoutineType): Value {
  const routine = value.kind === "routine" && routineFor(value, to);
  if (routine && to.ofObject) return methodPointer(cx, routine, value.receiver, to);
  if (routine && !to.nested) return codeOf(cx, routine, to);
  if (routine)
    return computed(
      tree.MakeClosure(routine.symbol, isNested(routine) ? linksToParent(cx.frame, routine) : null, cx.id(to)),
      to,
    );
  if (value.kind !== "ordinal") return value.type.kind === "routine" ? value : computed(exprOf(cx, value), to);
  return !isAddress(to) ? computed(zeroOf(cx, to), to) : ordinal(value.value, to);
}

export function arrayValue(cx: Context, { items }: List, type: ArrayType): Value {
  return computed(
    tree.ArrayValue(
      items.map(({ low }) => coerce(cx, low, type.element)),
      cx.id(type),
    ),
    type,
  );
}

function toArray(cx: Context, value: Value, to: ArrayType): Value {
  const text = textOf(value);
  return text ? toCharacterArray(cx, text, to) : value;
}

function toDynamicArray(cx: Context, value: Value, to: DynamicArrayType): Value {
  if (value.type.kind === "dynamic") return value;
  const elements = value.kind === "list" ? arrayValue(cx, value, rowOf(value.items.length, to.element)) : value;
  const count = elements.type.kind === "array" ? countOf(elements.type.index) : 0;
  const id = cx.id(to);
  return computed(
    count === 0 ? tree.EmptyHandle(id) : tree.NewArray(materialize(cx, elements).place, int64(count), id),
    to,
  );
}
