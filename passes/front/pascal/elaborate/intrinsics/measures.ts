/** Length, Low, High and SizeOf. Where the type alone decides, the argument is not evaluated. */

import { elementsOf } from "../../../../../languages/facts/blocks.ts";
import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, int64, materialize } from "../../../shared/building/nodes.ts";
import { computed, integer, ordinal, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { countOf } from "../../../shared/types/layout.ts";
import { Byte, Int64, integerOf } from "../../../shared/types/standard.ts";
import { charactersOf, isOrdinal, type OrdinalType } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { convert } from "../conversions/convert.ts";
import { capacityOf } from "../conversions/open-strings.ts";
import { asManaged } from "../conversions/strings.ts";
import { tableOf, wordOfTable } from "../operations/class-tables.ts";
import { binary } from "../operations/operators.ts";
import { naturalSet } from "../operations/sets.ts";
import { isVariant } from "../rules/variants.ts";
import { classOf } from "../symbols/classes.ts";
import { type Intrinsic, ofSubject, type Subject, wrongType } from "./intrinsic.ts";

const sum = (expr: tree.Expr, amount: number): tree.Expr => tree.Binary("add", expr, int64(amount), builtin.Int64);

function lengthOf(cx: Context, subject: Subject): Value | null {
  const { type } = subject;
  if (type.kind === "array" || type.kind === "bits") return ordinal(countOf(type.index), Int64);
  if (subject.kind === "type") return null;
  if (subject.kind === "text") return ordinal(elementsOf(subject.text, subject.type.element.size).length, Int64);
  if (isVariant(type)) return lengthOf(cx, convert(cx, subject, cx.words.AnsiString));
  if (type.kind === "char") return ordinal(1, Int64);
  if (type.kind === "short") return computed(tree.ShortLength(exprOf(cx, subject), builtin.Byte), Byte);
  if (type.kind === "dynamic") return computed(tree.ArrayLength(exprOf(cx, subject), builtin.Int64), Int64);
  if (type.kind === "open")
    return computed(sum(tree.OpenHigh(materialize(cx, subject).place, builtin.Int64), 1), Int64);
  if (type.kind !== "string" && !charactersOf(type)) return null;
  return computed(tree.Length(exprOf(cx, asManaged(cx, subject)), builtin.Int64), Int64);
}

/** The ordinal type whose bounds are the subject's, if they are fixed. */
function rangeOf(cx: Context, subject: Subject): OrdinalType | null {
  const { type } = subject;
  if (subject.kind === "list") return naturalSet(cx, subject).element;
  if (subject.kind === "text" && type.kind === "literal") return { ...Int64, low: 0, high: subject.text.length - 1 };
  if (type.kind === "short") return { ...Byte, high: (type.declared ?? type.size) - 1 };
  if (type.kind === "array" || type.kind === "bits") return type.index;
  return isOrdinal(type) ? type : type.kind === "set" ? type.element : null;
}

function boundOf(range: OrdinalType, which: "low" | "high"): Value {
  if (range.kind === "boolean" && range.signed) return ordinal(which === "low" ? 0 : -1, range);
  return ordinal(range[which], range);
}

function lowOf(cx: Context, subject: Subject): Value | null {
  const range = rangeOf(cx, subject);
  if (range) return boundOf(range, "low");
  const { kind } = subject.type;
  return kind === "string"
    ? integer(cx.switches.zeroBasedStrings ? 0 : 1)
    : kind === "open" || kind === "dynamic"
      ? integer(0)
      : null;
}

/** The capacity of an open string, which only its caller knows. */
function openCapacityOf(cx: Context, subject: Subject): Value | null {
  if (subject.kind !== "variable" || subject.place.kind !== "OpenString") return null;
  if (cx.section.routine?.directives.has("cdecl"))
    fail("type-mismatch", "a cdecl routine is not told the capacity of an open string; pass it as well");
  return capacityOf(subject);
}

function highOf(cx: Context, subject: Subject): Value | null {
  const capacity = openCapacityOf(cx, subject);
  if (capacity) return capacity;
  const range = rangeOf(cx, subject);
  if (range) return boundOf(range, "high");
  const { kind } = subject.type;
  if (subject.kind === "type") return null;
  if (kind === "open") return computed(tree.OpenHigh(materialize(cx, subject).place, builtin.Int64), Int64);
  if (kind === "dynamic") return computed(sum(tree.ArrayLength(exprOf(cx, subject), builtin.Int64), -1), Int64);
  const length = kind === "string" ? lengthOf(cx, subject) : null;
  return length && cx.switches.zeroBasedStrings ? binary(cx, "-", length, integer(1)) : length;
}

function sizeOf(cx: Context, subject: Subject): Value | null {
  const { type } = subject;
  if (type.kind === "record" && !type.complete)
    fail("invalid-type", `the size of ${type.name} is not known until its end`);
  const table =
    subject.kind !== "type" && classOf(type)?.flavour === "object" && !cx.inConstant && tableOf(cx, subject);
  if (table) return wordOfTable(cx, table, "instanceSize", integerOf(cx.words.size, true));
  if (subject.kind === "list") return ordinal(naturalSet(cx, subject).size, Int64);
  const length = type.kind === "open" || type.kind === "literal" ? lengthOf(cx, subject) : null;
  if (length && "element" in type && type.element) return binary(cx, "*", length, integer(type.element.size));
  const capacity = openCapacityOf(cx, subject);
  if (capacity) return binary(cx, "+", capacity, integer(1));
  if (type.kind === "short") return ordinal(type.declared ?? type.size, Int64);
  return Number.isSafeInteger(type.size)
    ? ordinal(subject.kind === "routine" ? cx.words.size : type.size, Int64)
    : null;
}

function bitSizeOf(cx: Context, subject: Subject): Value | null {
  if ("bits" in subject && subject.bits) return ordinal(subject.bits.width, Int64);
  const bytes = sizeOf(cx, subject);
  return bytes && binary(cx, "*", bytes, integer(8));
}

const measure = (name: string, wanted: string, run: (cx: Context, subject: Subject) => Value | null): Intrinsic =>
  ofSubject(name, "measured", (cx, subject) => run(cx, subject) ?? wrongType(name, wanted, subject));

export const measures = [
  measure("Length", "a string or an array", lengthOf),
  measure("Low", "an ordinal, array, string or set", lowOf),
  measure("High", "an ordinal, array, string or set", highOf),
  measure("SizeOf", "something that fits in memory", sizeOf),
  measure("BitSizeOf", "something that fits in memory", bitSizeOf),
];
