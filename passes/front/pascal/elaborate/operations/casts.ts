/** `T(value)`: a conversion where there is one, else the same bits as another type. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { isBorlandMode } from "../../../../../languages/pascal/modes.ts";
import { exprOf, materialize, resize, viewAs, wrapTo } from "../../../shared/building/nodes.ts";
import { realOfBits } from "../../../shared/constants/reals.ts";
import { computed, ordinal, real, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { charactersOf, isAddress, isHandle, isOrdinal, isString, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { coerce, convert } from "../conversions/convert.ts";
import { ownMethodPointer } from "../conversions/routines.ts";
import { overloadedConversion } from "../conversions/user-operators.ts";
import { builtinCost } from "../overloads/costs.ts";
import { checkCast } from "../rules/casts.ts";
import { isNarrowString, isSingleBytePage } from "../rules/code-pages.ts";
import { ancestryCost, cost } from "../rules/ranks.ts";
import { variantCost } from "../rules/variants.ts";
import { takesSelf } from "../symbols/routines.ts";
import { naturalSet } from "./sets.ts";

/** Whether the cast changes the bits, as the assignment would. */
function converts(cx: Context, value: Value, to: Type): boolean {
  const from = value.type;
  if (builtinCost(cx, value, to) === cost.never) return false;
  if (to.kind === "real") {
    // Borland's modes take an integer's bits as they are, and mode delphi also those of a real that is no constant.
    const { mode } = cx.switches;
    const keepsBits = from.kind === "integer" ? isBorlandMode(mode) : mode === "delphi" && value.kind !== "real";
    if (value.kind === "ordinal") return !keepsBits || to.size > 8;
    return !keepsBits || from.size !== to.size || sameType(from, to);
  }
  if (to.kind === "boolean") return true;
  // Mode tp takes a PChar for the handle of a string.
  if (to.kind === "string" && from.kind === "pointer") return cx.switches.mode !== "tp";
  if (to.kind === "char" && value.kind === "ordinal") return isSingleBytePage(cx.sourcePage);
  if (to.kind === "char") return from.size > to.size || (cx.hasCodePages && from.size < to.size);
  if (to.kind === "pointer")
    return (
      from.kind === "array" ||
      value.kind === "text" ||
      value.kind === "routine" ||
      (from.kind === "char" && charactersOf(to) !== null)
    );
  if (to.kind === "instance" || to.kind === "classref" || from.kind === "interface") return false;
  return isString(to) || (!isOrdinal(to) && from.kind !== "pointer");
}

export function cast(cx: Context, value: Value, to: Type): Value {
  const from = value.type;
  if (value.kind === "variable" && (from.kind === "void" || sameType(from, to))) return viewAs(cx, value, to);
  // This stays a variable, so that `SetCodePage(RawByteString(s), page)` can change s.
  if (value.kind === "variable" && isNarrowString(from) && isNarrowString(to) && (from.raw || to.raw))
    return { ...viewAs(cx, value, to), reading: coerce(cx, value, to) };
  const overloaded =
    overloadedConversion(cx, "explicit", value, to) ??
    (builtinCost(cx, value, to) === cost.never ? overloadedConversion(cx, ":=", value, to) : null);
  if (overloaded) return convert(cx, overloaded, to);
  if (variantCost(from, to) < cost.never) return convert(cx, value, to);
  checkCast(cx, value, to);
  if (value.kind === "variable" && isOrdinal(from) && isOrdinal(to)) {
    // These stay variables, though reading one is a conversion.
    const isBoolean = from.kind === "boolean" && to.kind === "boolean" && from.size === to.size;
    const isLowPart = from.kind === "integer" && to.size < from.size && cx.switches.mode === "tp";
    const reading = isBoolean ? coerce(cx, value, to) : isLowPart ? resize(cx, value, to) : null;
    if (reading) return { ...viewAs(cx, value, to), reading };
  }
  if (converts(cx, value, to)) {
    const converted = convert(cx, value, to);
    // Only a list can be a constant set.
    if (cx.inConstant && value.kind === "list" && to.kind === "set") return value;
    return converted.type === to ? converted : viewAs(cx, materialize(cx, converted), to);
  }
  if (value.kind === "routine" && takesSelf(value.overloads[0]) && to.size > cx.words.size) {
    return cast(cx, ownMethodPointer(cx, value), to);
  }
  if (value.kind === "variable" && ancestryCost(to, from) < cost.never) return viewAs(cx, value, to);
  if (value.kind === "routine") return cast(cx, convert(cx, value, cx.words.Pointer), to);
  if (value.kind === "list") return cast(cx, convert(cx, value, naturalSet(cx, value)), to);
  const characters = to.kind === "pointer" && charactersOf(to);
  if (characters && from.kind === "string") {
    const string = from.element.size === characters.size ? value : convert(cx, value, cx.words.stringOf(characters));
    return computed(tree.Characters(exprOf(cx, string), cx.id(to)), to);
  }
  const isTooNarrow = (a: Type, b: Type): boolean => a.kind === "instance" && b.size < a.size;
  if ((isTooNarrow(from, to) || (isTooNarrow(to, from) && value.kind !== "ordinal")) && !cx.classicRoutines) {
    fail("illegal-cast", `cannot cast ${from.name} to ${to.name}, as their sizes differ; go by way of PtrInt`);
  }
  if (to.kind === "real" && value.kind === "ordinal" && from.kind === "integer")
    return real(realOfBits(BigInt(value.value), to), to);
  const toBits = isOrdinal(to) || isAddress(to);
  if (toBits && value.kind === "ordinal") return ordinal(wrapTo(value.value, to), to);
  if (value.kind === "text" && to.kind === "pointer") return computed(resize(cx, value, to), to);
  if (value.kind === "variable" && from.size === to.size && from.kind !== "open") return viewAs(cx, value, to);
  if (toBits && (isOrdinal(from) || isAddress(from) || isHandle(from))) return computed(resize(cx, value, to), to);
  if (from.size === to.size && from.size > 0 && from.kind !== "open") return viewAs(cx, materialize(cx, value), to);
  const advice = from.kind === "real" && to.kind === "integer" ? "; use Round or Trunc" : ", as their sizes differ";
  return fail("illegal-cast", `cannot cast ${from.name} to ${to.name}${advice}`);
}
