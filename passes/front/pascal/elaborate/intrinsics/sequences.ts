/** The routines that strings of every kind and dynamic arrays share. */

import { impossibleLength } from "../../../../../languages/facts/blocks.ts";
import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, int64, materialize, tagOf, viewAs } from "../../../shared/building/nodes.ts";
import { computed, integer, list, slice, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { Int64, ShortString } from "../../../shared/types/standard.ts";
import { isArray, type Type } from "../../../shared/types/types.ts";
import { calculate } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { callSystem, performSystem } from "../conversions/calls.ts";
import { coerce, convert, toDynamicArray } from "../conversions/convert.ts";
import { capacityOf } from "../conversions/open-strings.ts";
import { asManaged, asRawVariable } from "../conversions/strings.ts";
import { variantAs } from "../conversions/variants.ts";
import { binary, joined } from "../operations/operators.ts";
import { elementOfText } from "../operations/strings.ts";
import { conversionCost } from "../overloads/costs.ts";
import { declaredPage, isNarrowString } from "../rules/code-pages.ts";
import { cost } from "../rules/ranks.ts";
import { isVariant } from "../rules/variants.ts";
import { changedBy, intrinsic, wrongType } from "./intrinsic.ts";

const aSequence = "a string or a dynamic array";

const elements = (cx: Context, count: tree.Expr, type: Type): tree.Count => tree.Elements(count, cx.id(type));

/** A ShortString variable as the runtime takes it: as one of any capacity, and then that capacity. */
const withCapacity = (cx: Context, target: Variable): Value[] => [viewAs(cx, target, ShortString), capacityOf(target)];

function setLength(cx: Context, [sequence, ...sizes]: readonly Value[]): tree.Stmt {
  const target = changedBy("SetLength", sequence);
  const { type, place } = target;
  let dimensions = type.kind === "short" || type.kind === "string" ? 1 : 0;
  for (let inner = type; inner.kind === "dynamic"; inner = inner.element) dimensions++;
  if (dimensions === 0) wrongType("SetLength", aSequence, target);
  if (sizes.length > dimensions)
    fail("wrong-arguments", `SetLength is given ${sizes.length} lengths, but ${type.name} has only ${dimensions}`);
  if (type.kind === "short") return performSystem(cx, "ShortSetLength", [...withCapacity(cx, target), sizes[0]]);
  if (cx.hasCodePages && isNarrowString(type) && !type.utf8)
    return performSystem(cx, "SetLengthInPage", [asRawVariable(cx, target), sizes[0], integer(declaredPage(type))]);
  const lengths = sizes.map((size) => coerce(cx, size, Int64));
  return type.kind === "dynamic"
    ? tree.ResizeArray(place, lengths)
    : tree.ResizeString(place, elements(cx, lengths[0], type), tagOf(cx, type));
}

function copy(cx: Context, [given, from, most]: readonly Value[]): Value {
  const source = variantAs(cx, given, cx.words.AnsiString);
  const index = from ? coerce(cx, from, Int64) : int64(0);
  const count = most ? coerce(cx, most, Int64) : int64(impossibleLength);
  const { type } = source;
  if (type.kind === "dynamic") return computed(tree.Subarray(exprOf(cx, source), index, count, cx.id(type)), type);
  const element = elementOfText(source);
  if (!element) return wrongType("Copy", aSequence, source);
  if (!from) fail("wrong-arguments", "Copy of a string needs a position; write Copy(s, index, count)");
  const isShort =
    source.kind === "text"
      ? source.text.length < 256 && type.kind !== "string"
      : type.kind !== "string" && type.kind !== "pointer" && type.size <= 256;
  if (isShort && element.size === 1 && type.kind !== "open")
    return callSystem(cx, "ShortCopy", [source, computed(index, Int64), computed(count, Int64)]);
  const string = asManaged(cx, source);
  const [first, length] = [index, count].map((expr) => elements(cx, expr, string.type));
  return computed(
    tree.Substring(exprOf(cx, string), first, length, tagOf(cx, string.type), cx.id(string.type)),
    string.type,
  );
}

function insert(cx: Context, [source, into, at]: readonly Value[]): tree.Stmt {
  const target = changedBy("Insert", into);
  const index = coerce(cx, at, Int64);
  const { type, place } = target;
  if (type.kind === "short")
    return performSystem(cx, "ShortInsert", [source, ...withCapacity(cx, target), computed(index, Int64)]);
  if (type.kind === "string") {
    // As in fpc, the bytes of a narrow string go in as they are.
    const added = coerce(
      cx,
      source,
      isNarrowString(source.type) && isNarrowString(type) ? { ...type, raw: true } : type,
    );
    return tree.InsertString(added, place, elements(cx, index, type), tagOf(cx, type));
  }
  if (type.kind !== "dynamic") return wrongType("Insert", aSequence, target);
  if (source.type.kind === "array" && sameType(source.type.element, type.element)) {
    return tree.InsertElements(exprOf(cx, toDynamicArray(cx, source, type)), place, index);
  }
  const isOne = sameType(source.type, type.element) || conversionCost(cx, source, type) === cost.never;
  return tree.InsertElements(coerce(cx, isOne ? list([{ low: source, high: null }]) : source, type), place, index);
}

function remove(cx: Context, [sequence, from, most]: readonly Value[]): tree.Stmt {
  const target = changedBy("Delete", sequence);
  const [index, count] = [coerce(cx, from, Int64), coerce(cx, most, Int64)];
  const { type, place } = target;
  if (type.kind === "short")
    return performSystem(cx, "ShortDelete", [
      viewAs(cx, target, ShortString),
      computed(index, Int64),
      computed(count, Int64),
    ]);
  if (type.kind === "string")
    return tree.DeleteString(place, elements(cx, index, type), elements(cx, count, type), tagOf(cx, type));
  return type.kind === "dynamic" ? tree.DeleteElements(place, index, count) : wrongType("Delete", aSequence, target);
}

export const sequences = [
  intrinsic("SetLength", [2, Infinity], ["variable", "value"], setLength),
  intrinsic("Copy", [1, 3], ["value"], copy),
  intrinsic("Insert", [3, 3], ["value", "variable", "value"], insert),
  intrinsic("Delete", [3, 3], ["variable", "value"], remove),

  intrinsic("Concat", [1, Infinity], ["value"], (cx, parts) => {
    for (const part of parts)
      if (!elementOfText(part) && !isVariant(part.type) && part.type.kind !== "dynamic" && part.kind !== "list")
        wrongType("Concat", aSequence, part);
    const array = parts.find(({ type }) => type.kind === "dynamic");
    return parts
      .map((part) => (array ? convert(cx, part, array.type) : part))
      .reduce((left, right) => joined(cx, left, right) ?? binary(cx, "+", left, right));
  }),

  intrinsic("UniqueString", [1, 1], ["variable"], (cx, [text]) => {
    const target = changedBy("UniqueString", text);
    return target.type.kind === "string"
      ? tree.Unshare(target.place, tagOf(cx, target.type))
      : wrongType("UniqueString", "a managed string", target);
  }),

  intrinsic("Slice", [2, 2], ["value"], (cx, [array, count]) => {
    const { type } = array;
    if (!isArray(type)) return wrongType("Slice", "an array", array);
    const first = type.kind === "array" ? type.index.low : 0;
    const last = tree.Binary("add", coerce(cx, count, Int64), int64(calculate("sub", first, 1)), builtin.Int64);
    return slice(materialize(cx, array), type.element, int64(first), last);
  }),
];
