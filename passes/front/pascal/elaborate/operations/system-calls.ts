/** The few routines of System that the compiler knows more about than their headings say. */

import { multiply } from "../../../../../languages/reals/arithmetic.ts";
import { foldRealFunction } from "../../../shared/constants/reals.ts";
import { integer, ordinal, real, realOf, type Value } from "../../../shared/constants/values.ts";
import { calculate } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { callSystem } from "../conversions/calls.ts";
import { asRawVariable } from "../conversions/strings.ts";
import { variantAs } from "../conversions/variants.ts";
import { declaredPage, isNarrowString } from "../rules/code-pages.ts";
import { isVariant, varTypeFor } from "../rules/variants.ts";
import type { Routine } from "../symbols/routines.ts";
import { openItems } from "./iso-files.ts";
import { realSquare } from "./reals.ts";

/** SetString takes a string of any code page, and gives the text that page. */
function setStringInPage(cx: Context, [target, ...source]: readonly Value[]): Value | null {
  const { type } = target;
  if (target.kind !== "variable" || !isNarrowString(type) || type.utf8) return null;
  return callSystem(cx, "SetStringInPage", [asRawVariable(cx, target), ...source, integer(declaredPage(type))]);
}

/** By its overloads alone, Pos would count wide characters in a Variant. */
function positionInVariant(cx: Context, [part, whole, ...start]: readonly Value[]): Value {
  const isWide = [part, whole].some(({ type }) => varTypeFor(type) === "OleStr");
  const text = isWide ? cx.words.UnicodeString : cx.words.AnsiString;
  return callSystem(cx, "Pos", [variantAs(cx, part, text), variantAs(cx, whole, text), ...start]);
}

export function specialSystemCall(
  cx: Context,
  { name, symbol, fromRuntime }: Routine,
  args: readonly Value[],
): Value | null {
  const opensFile = fromRuntime && (name === "Reset" || name === "Rewrite") && /^(System|Iso7185)\./.test(symbol);
  const opened = opensFile ? openItems(cx, name, args) : null;
  if (opened) return opened;
  if (!fromRuntime || !symbol.startsWith("System.")) return null;
  if (name === "AssignFile" && args.length === 3) cx.namesCodePages = true;
  if (name === "SetString" && args.length === 3 && cx.hasCodePages) return setStringInPage(cx, args);
  if (name === "Pos" && args.length > 1 && args.some(({ type }) => isVariant(type))) return positionInVariant(cx, args);
  if (args.length !== 1) return null;
  const [value] = args;
  if ((name === "Reset" || name === "Rewrite") && value.type.kind === "file" && value.type.element) {
    return callSystem(cx, `${name}Typed`, [value, integer(value.type.element.size)]);
  }
  if (name === "UpCase" && value.kind === "ordinal" && value.type.kind === "char" && value.type.size === 1) {
    return ordinal(value.value >= 97 && value.value <= 122 ? Number(value.value) - 32 : value.value, value.type);
  }
  const constant = realOf(value);
  if (name === "Sqr") {
    if (isVariant(value.type)) return realSquare(cx, variantAs(cx, value, cx.Extended));
    if (constant === null) return value.type.kind === "real" ? realSquare(cx, value) : null;
    if (value.kind === "ordinal") return integer(calculate("mul", value.value, value.value));
    return real(multiply(constant, constant), cx.Extended);
  }
  // Only where a constant is required, since the runtime's last digit is the one that has been compared with fpc's.
  const folded = constant !== null && cx.inConstant ? foldRealFunction(name, constant) : undefined;
  return folded === undefined ? null : real(folded, cx.Extended);
}
