/** `array of const`: each element becomes a TVarRec, which is a tag and then a word. What is larger is pointed to. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, materialize, resize } from "../../../shared/building/nodes.ts";
import { computed, type List, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { rowOf } from "../../../shared/types/layout.ts";
import { Bool, Extended, integerOf, LongInt, ShortString } from "../../../shared/types/standard.ts";
import { charactersOf, isAddress, isCurrency, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { fromSystem } from "../names/lookup.ts";
import { isVariant } from "../rules/variants.ts";
import { coerce, convert } from "./convert.ts";
import { asManaged } from "./strings.ts";
import { variantsUnit } from "./variants.ts";

/** The name of the tag, less its `vt`, and the word. */
function tagged(cx: Context, value: Value): [string, tree.Expr] {
  const { type } = value;
  const { Pointer } = cx.words;
  const addressOf = (it: Value): tree.Expr => tree.AddressOf(materialize(cx, it).place, builtin.Pointer);
  const bits = (it: Value): tree.Expr => resize(cx, it, Pointer);
  if (value.kind === "routine") return ["Pointer", coerce(cx, value, Pointer)];
  switch (type.kind) {
    case "integer":
      if (type.size < 8) {
        const isChecked = value.kind === "ordinal" && cx.switches.mode !== "delphi";
        return ["Integer", (isChecked ? coerce : resize)(cx, value, LongInt)];
      }
      return [type.signed ? "Int64" : "QWord", addressOf(value)];
    case "enum":
      return ["Integer", resize(cx, value, LongInt)];
    case "boolean":
      return ["Boolean", coerce(cx, value, Bool)];
    case "real":
      if (isCurrency(type)) return ["Currency", addressOf(value)];
      return ["Extended", addressOf(convert(cx, value, Extended))];
    case "char":
      if (type.size < 4) return [type.size === 1 ? "Char" : "WideChar", exprOf(cx, value)];
      return tagged(cx, convert(cx, convert(cx, value, cx.words.UString), cx.words.UnicodeString));
    case "short":
      return ["String", addressOf(convert(cx, value, ShortString))];
    case "literal":
    case "string":
      if (type.element.size === 1) return ["AnsiString", bits(asManaged(cx, value))];
      return ["UnicodeString", bits(convert(cx, value, cx.words.UnicodeString))];
    case "pointer":
      return [["Pointer", "PChar", "PWideChar"][charactersOf(type)?.size ?? 0], bits(value)];
    case "nil":
      return ["Pointer", bits(value)];
    case "instance":
      return ["Object", bits(value)];
    case "classref":
      return ["Class", bits(value)];
    case "interface":
      return ["Interface", bits(value)];
    case "array":
      return charactersOf(type) ? tagged(cx, convert(cx, value, cx.words.pointerTo(type.element))) : refuse(value);
    case "open":
      return charactersOf(type) ? tagged(cx, asManaged(cx, value)) : refuse(value);
    case "routine":
      return isAddress(type) ? ["Pointer", bits(value)] : refuse(value);
    case "record":
      if (!isVariant(type)) return refuse(value);
      // Format needs it to spell a Variant.
      cx.impliedUnit(variantsUnit);
      return ["Variant", addressOf(value)];
    case "set":
    case "bits":
    case "dynamic":
    case "file":
    case "handle":
    case "untyped":
    case "void":
      return refuse(value);
  }
}

const refuse = ({ type, span }: Value): never =>
  fail("type-mismatch", `an array of const holds simple values and strings, not ${type.name}`, span);

export function constArray(cx: Context, { items }: List, element: Type): Value {
  const { size } = cx.words;
  const records = items.map(({ low }) => {
    const [name, word] = tagged(cx, low);
    const tag = fromSystem(cx, `vt${name}`);
    if (tag.kind !== "constant") throw new Error(`System.vt${name} is not a constant`);
    return tree.RecordValue(
      [tree.Cell(0, resize(cx, tag.value, integerOf(size, true))), tree.Cell(size, word)],
      cx.id(element),
    );
  });
  const row = rowOf(items.length, element);
  return computed(tree.ArrayValue(records, cx.id(row)), row);
}
