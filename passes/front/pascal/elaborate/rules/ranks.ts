/** How well a value fits a type. Overloads compete by the sum of their arguments' costs, and the least wins. */

import type { Switches } from "../../../../../languages/generated/Decoded.ts";
import type { RoutineValue, Value } from "../../../shared/constants/values.ts";
import { sameFamily, sameSignature, sameType } from "../../../shared/types/equality.ts";
import type { WordTypes } from "../../../shared/types/standard.ts";
import {
  type ArrayType,
  type CharType,
  charactersOf,
  type IntegerType,
  isCount,
  type LiteralType,
  type OpenArrayType,
  type OrdinalType,
  type PointerType,
  type RealType,
  type RoutineType,
  type ShortStringType,
  type StringType,
  type Type,
} from "../../../shared/types/types.ts";
import { classOf } from "../symbols/classes.ts";
import { conventionOf, sameConvention } from "../symbols/conventions.ts";
import { isNested, type Routine, takesSelf } from "../symbols/routines.ts";
import { sameBounds } from "./identity.ts";

/** One argument of a grade outweighs several of the grade below. Fractions break ties within a grade. */
export const cost = {
  exact: 0,
  equal: 1,
  easy: 32,
  fair: 32 ** 2,
  lossy: 32 ** 3,
  remote: 32 ** 4,
  byOperator: 32 ** 5,
  never: Infinity,
} as const;

/** The least difference that breaks a tie. */
export const nudge = 1 / 1024;

/** What the rules depend on, besides the types. */
export interface Dialect {
  readonly switches: Switches;
  readonly words: WordTypes;
  readonly inRuntime: boolean;
}

export const costIf = (applies: boolean, rank: number): number => (applies ? rank : cost.never);

export function sizeCost(from: OrdinalType, to: OrdinalType): number {
  return costIf(
    sameFamily(from, to),
    from.size === to.size ? cost.equal : from.size < to.size ? cost.easy : cost.lossy,
  );
}

export function precisionCost(from: RealType, to: RealType): number {
  if (from.storage && from.storage === to.storage) return cost.equal;
  // Any other real fits better than Currency or Comp, unless it comes from one of those.
  if (isCount(to)) return isCount(from) ? cost.equal + nudge / 2 : cost.easy;
  if (isCount(from)) return cost.equal + (1 / 2 + 16 * (3 - to.precision)) * nudge;
  const gain = to.precision - from.precision;
  if (gain === 0 && from.storage !== to.storage) return cost.equal + nudge / 4;
  if (from.size === to.size) return cost.equal + (Math.abs(gain) * nudge) / 2;
  return cost.equal + (gain >= 0 ? gain : -16 * gain) * nudge;
}

export function pointerCost({ target: from }: PointerType, { target: to }: PointerType): number {
  if (sameType(from, to) && sameBounds(from, to)) return cost.equal;
  return to.kind === "void" ? cost.fair : from.kind === "void" ? cost.easy : ancestryCost(from, to);
}

export type TextType = LiteralType | ShortStringType | StringType | CharType | PointerType | ArrayType | OpenArrayType;

/** Where `string` is UnicodeString, a literal would rather be wide, and rather a pointer than a narrow string. */
export const widensLiterals = ({ switches }: Dialect): boolean =>
  switches.longStrings && switches.modeSwitches.includes("unicodestrings");

export function textCost(from: TextType, to: ShortStringType | StringType, value: Value, dialect: Dialect): number {
  const short = to.kind === "short";
  if (to.kind === "string" && to.raw) {
    const isNarrow = from.kind === "string" && from.element.size === 1;
    return isNarrow ? cost.equal : textCost(from, dialect.words.AnsiString, value, dialect) + 2 * nudge;
  }
  const ofPage = to.kind !== "string" ? 0 : to.utf8 ? nudge : to.page ? 4 * nudge : 0;
  switch (from.kind) {
    case "literal": {
      if (widensLiterals(dialect) && from.element.size === 1 && to.element.size < 4)
        return to.element.size === 2 ? cost.equal : (short ? 4 : 3) * cost.easy;
      const prefersShort = !dialect.switches.longStrings && value.kind === "text" && value.text.length < 256;
      const sameWidth = short === prefersShort || from.element.size > 1 ? cost.equal : cost.easy;
      return widthCost(from.element, to, sameWidth) + ofPage;
    }
    case "short":
      // A ShortString alone would rather be a UTF8String than an AnsiString.
      return widthCost(from.element, to, short ? cost.equal : cost.easy) + (!short && to.utf8 ? -nudge : ofPage);
    case "string":
      return widthCost(from.element, to, short ? cost.lossy : sameType(from, to) ? cost.equal : cost.easy) + ofPage;
    case "char":
      if (from.size === 4 && to.element.size !== 4) return cost.never;
      return widthCost(from, to, 2 * cost.easy + (short ? 0 : nudge)) + ofPage;
    case "pointer":
    case "array":
    case "open": {
      const element = charactersOf(from);
      const prefersShort = from.kind === "array" && from.size < 256;
      return element ? widthCost(element, to, (short === prefersShort ? 2 : 3) * cost.easy) + ofPage : cost.never;
    }
  }
}

export function integerCost(from: IntegerType, to: IntegerType): number {
  const distance = (2 * Math.abs(to.size - from.size) + (from.low < 0 === to.low < 0 ? 0 : 1)) * nudge;
  if (to.low <= from.low && from.high <= to.high) return cost.equal + distance;
  return cost.lossy + distance + (from.low < 0 && to.low >= 0 ? 16 * nudge : 0);
}

/** From text whose elements are `element` to a string. */
function widthCost(element: CharType, to: ShortStringType | StringType, sameWidth: number): number {
  const short = to.kind === "short" ? 1 : 0;
  if (element.size === to.element.size) return sameWidth;
  if (element.size === 4 || to.element.size === 4) return cost.remote + short + to.element.size * nudge;
  return element.size < to.element.size ? cost.fair + sameWidth : (2 + short) * cost.lossy;
}

/** The overload that a procedural type picks. */
export function routineFor({ overloads, bare }: RoutineValue, to: RoutineType): Routine | undefined {
  const fitting = overloads.filter(
    (routine) => (!isNested(routine) || to.nested !== bare) && takesSelf(routine) === !!to.ofObject,
  );
  const matches = (routine: Routine): boolean =>
    sameSignature(routine.signature, to.signature) && sameConvention(conventionOf(routine), to.convention);
  return fitting.find(matches) ?? (bare ? fitting[0] : undefined);
}

/** The nearer the ancestor, the better it fits. */
export function ancestryCost(from: Type, to: Type): number {
  const ancestor = from.kind === to.kind ? classOf(to) : null;
  let steps = 0;
  for (let each = ancestor && classOf(from); each; each = each.parent, steps++) {
    if (ancestor && sameType(each.type, ancestor.type)) return steps === 0 ? cost.equal : cost.easy + steps / 64;
  }
  return cost.never;
}
