/** Which conversions happen without being asked for, and what each costs when overloads compete. */

import { type List, type RoutineValue, textOf, type Value } from "../../../shared/constants/values.ts";
import { sameFamily, sameSignature, sameType } from "../../../shared/types/equality.ts";
import {
  type CharType,
  charactersOf,
  type IntegerType,
  isAddress,
  isOrdinal,
  type OrdinalType,
  type PointerType,
  type RoutineType,
  type ShortStringType,
  type StringType,
  type Type,
} from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { ancestryCost, objectCost } from "../conversions/objects.ts";
import { conversionFor } from "../conversions/user-operators.ts";
import { classOf } from "../symbols/classes.ts";
import { isNested, type Routine, takesSelf } from "../symbols/routines.ts";

/** One argument of a grade outweighs several of the grade below. Fractions break ties within a grade. */
export const cost = {
  exact: 0,
  equal: 1,
  easy: 32,
  fair: 32 ** 2,
  lossy: 32 ** 3,
  remote: 32 ** 4,
  never: Infinity,
} as const;

const nudge = 1 / 1024;

function integerCost(from: IntegerType, to: IntegerType): number {
  const distance = (2 * Math.abs(to.size - from.size) + (from.low < 0 === to.low < 0 ? 0 : 1)) * nudge;
  if (to.low <= from.low && from.high <= to.high) return cost.equal + distance;
  return cost.lossy + distance + (from.low < 0 && to.low >= 0 ? 16 * nudge : 0);
}

function ordinalCost(from: Type, to: OrdinalType): number {
  if (!isOrdinal(from) || !sameFamily(from, to)) return cost.never;
  if (from.kind === "integer" && to.kind === "integer") return integerCost(from, to);
  return from.size === to.size ? cost.equal : from.size < to.size ? cost.easy : cost.lossy;
}

/** From text whose elements are `element` to a string. */
function widthCost(element: CharType, to: ShortStringType | StringType, sameWidth: number): number {
  const short = to.kind === "short" ? 1 : 0;
  if (element.size === to.element.size) return sameWidth;
  if (element.size === 4 || to.element.size === 4) return cost.remote + short + to.element.size * nudge;
  return element.size < to.element.size ? cost.fair + sameWidth : (2 + short) * cost.lossy;
}

function stringCost(cx: Context, value: Value, to: ShortStringType | StringType): number {
  const from = value.type;
  const short = to.kind === "short";
  if (to.kind === "string" && to.raw) {
    const isNarrow = from.kind === "string" && from.element.size === 1;
    return isNarrow ? cost.equal : stringCost(cx, value, cx.words.AnsiString) + 2 * nudge;
  }
  const utf8 = to.kind === "string" && to.utf8 ? nudge : 0;
  switch (from.kind) {
    case "literal": {
      const prefersShort = !cx.switches.longStrings && value.kind === "text" && value.text.length < 256;
      return (
        widthCost(from.element, to, short === prefersShort || from.element.size > 1 ? cost.equal : cost.easy) + utf8
      );
    }
    case "short":
      return widthCost(from.element, to, short ? cost.equal : cost.easy) + utf8;
    case "string":
      return widthCost(from.element, to, short ? cost.lossy : from.utf8 === to.utf8 ? cost.equal : cost.easy) + utf8;
    case "char":
      if (from.size === 4 && to.element.size !== 4) return cost.never;
      return widthCost(from, to, 2 * cost.easy + (short ? 0 : nudge)) + utf8;
    default: {
      const element = charactersOf(from);
      const prefersShort = from.kind === "array" && from.size < 256;
      return element ? widthCost(element, to, (short === prefersShort ? 2 : 3) * cost.easy) + utf8 : cost.never;
    }
  }
}

function pointerCost(cx: Context, value: Value, to: PointerType): number {
  const from = value.type;
  const target = to.target;
  const isUntyped = target.kind === "void";
  if (from.kind === "nil") return cost.easy + (isUntyped ? 0 : nudge);
  if (from.kind === "pointer") {
    if (sameType(from.target, target)) return cost.equal;
    return isUntyped ? cost.fair : from.target.kind === "void" ? cost.easy : ancestryCost(from.target, target);
  }
  if (from.kind !== "record" && classOf(from)) return isUntyped ? cost.fair : cost.never;
  if (value.kind === "routine") return isUntyped || value.bare ? cost.fair : cost.never;
  if (from.kind === "dynamic") return isUntyped ? cost.lossy : cost.never;
  if (from.kind === "routine") return isUntyped && isAddress(from) ? cost.lossy : cost.never;
  if (target.kind !== "char" || target.size === 4 || !cx.switches.extendedSyntax) return cost.never;
  if (value.kind === "text" && value.type.kind === "literal")
    return 2 * (target.size === value.type.element.size ? cost.easy : cost.fair);
  // fpc prefers a PChar even for a wide character.
  if (value.kind === "ordinal" && from.kind === "char")
    return 2 * cost.easy + (target.size === 1 ? nudge / 2 : cost.fair);
  return from.kind === "array" && from.index.low === 0 && sameType(from.element, target) ? cost.easy : cost.never;
}

/** The overload that a procedural type picks. */
export function routineFor({ overloads, bare }: RoutineValue, to: RoutineType): Routine | undefined {
  const fitting = overloads.filter(
    (routine) => (to.nested || !isNested(routine)) && takesSelf(routine) === !!to.ofObject,
  );
  return fitting.find(({ signature }) => sameSignature(signature, to.signature)) ?? (bare ? fitting[0] : undefined);
}

function routineCost(cx: Context, value: Value, to: RoutineType): number {
  const from = value.type;
  if (value.kind === "routine") return routineFor(value, to) ? cost.easy + (to.nested ? nudge : 0) : cost.never;
  if (from.kind === "nil") return cost.easy + nudge;
  const isUntyped = from.kind === "pointer" && from.target.kind === "void";
  return isUntyped && isAddress(to) && cx.hasModeSwitch("pointertoprocvar") ? cost.fair : cost.never;
}

/** The cost of a list as an array: that of its worst element. */
export function elementsCost(cx: Context, { items }: List, element: Type): number {
  return items.reduce<number>(
    (worst, { low, high }) => (high ? cost.never : Math.max(worst, conversionCost(cx, low, element))),
    cost.equal,
  );
}

/** The runtime holds strings as pointers. */
export const isBareHandle = (cx: Context, type: Type): boolean =>
  type.kind === "string" || (cx.inRuntime && type === cx.words.Pointer);

export function conversionCost(cx: Context, value: Value, to: Type): number {
  const builtIn = builtinCost(cx, value, to);
  if (builtIn < cost.never) return builtIn;
  // What leads up to an operator only breaks ties.
  const overloaded = conversionFor(cx, ":=", value, to);
  return overloaded ? 32 * cost.remote + overloaded[1] / cost.remote / 16 : cost.never;
}

export function builtinCost(cx: Context, value: Value, to: Type): number {
  const from = value.type;
  if (from === to) return cost.exact;
  switch (to.kind) {
    case "integer":
    case "boolean":
    case "char":
    case "enum":
      return ordinalCost(from, to);
    case "real":
      // In fpc this outweighs the other arguments, so `Max(aDouble, 0)` is a Single.
      if (from.kind === "integer") return (to.precision === 1 ? 1 : 2) * cost.remote + to.precision;
      if (from.kind !== "real") return cost.never;
      if (from.size === to.size) return cost.equal + (Math.abs(to.precision - from.precision) * nudge) / 2;
      return (
        cost.equal +
        (to.precision >= from.precision ? to.precision - from.precision : 16 * (from.precision - to.precision)) * nudge
      );
    case "short":
    case "string":
      return stringCost(cx, value, to);
    case "pointer":
      return pointerCost(cx, value, to);
    case "handle":
      return isBareHandle(cx, from) ? cost.equal : stringCost(cx, value, cx.words.AnsiString);
    case "routine":
      return sameType(from, to) ? cost.equal : routineCost(cx, value, to);
    case "set": {
      if (value.kind !== "list")
        return from.kind === "set" && sameFamily(from.element, to.element) ? cost.equal : cost.never;
      const fits = ({ type }: Value): boolean => isOrdinal(type) && sameFamily(type, to.element);
      return value.items.every(({ low, high }) => fits(low) && (!high || fits(high))) ? cost.easy : cost.never;
    }
    case "dynamic":
      if (value.kind === "list") return cost.easy + elementsCost(cx, value, to.element);
      if (from.kind === "nil" || (from.kind === "array" && sameType(from.element, to.element))) return cost.fair;
      return sameType(from, to) ? cost.equal : cost.never;
    case "array":
      if (sameType(from, to)) return cost.equal;
      return to.element.kind === "char" && textOf(value) ? cost.lossy : cost.never;
    case "record":
    case "instance":
    case "interface":
    case "classref":
      return sameType(from, to) ? cost.equal : objectCost(cx, value, to);
    default:
      return sameType(from, to) && to.kind !== "void" ? cost.equal : cost.never;
  }
}
