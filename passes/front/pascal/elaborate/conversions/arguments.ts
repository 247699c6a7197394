/** How an argument is passed to the parameter that it fits. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { isByReference } from "../../../shared/building/frame.ts";
import { exprOf, lockedByPacking, materialize, viewAs, writable } from "../../../shared/building/nodes.ts";
import { computed, type List, list, textOf, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { rowOf } from "../../../shared/types/layout.ts";
import { shortString } from "../../../shared/types/standard.ts";
import { isArray, isCountedInterface, type Parameter, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { changesArgument } from "../overloads/arguments.ts";
import { constArray } from "./const-arrays.ts";
import { arrayValue, coerce, convert } from "./convert.ts";
import { asOpenString } from "./open-strings.ts";
import { asManaged, asShort, toCharacterArray } from "./strings.ts";
import { codesOf, encoded } from "./text-constants.ts";

/** Interfaces are listed as bare handles, so that the list counts no reference. */
function listedElements(cx: Context, value: List, element: Type): Value {
  const row = rowOf(value.items.length, element);
  if (!isCountedInterface(element)) return arrayValue(cx, value, row);
  const handles = value.items.map(({ low }) => tree.Convert(coerce(cx, low, element), builtin.Pointer));
  const bare = rowOf(handles.length, cx.words.Pointer);
  return viewAs(cx, materialize(cx, computed(tree.ArrayValue(handles, cx.id(bare)), bare)), row);
}

function openArrayArgument(cx: Context, value: Value, element: Type, changes: boolean): tree.Argument {
  const { type } = value;
  const whole = (array: Value): tree.Place =>
    (changes && array.type.kind !== "dynamic" ? writable(array, "pass this by reference") : materialize(cx, array))
      .place;
  if (value.kind === "slice") return tree.Slice(whole(value.array), value.first, value.last);
  if (value.kind === "list") return tree.WholeArray(whole(listedElements(cx, value, element)));
  const isNil = value.kind === "computed" && value.expr.kind === "EmptyHandle";
  if (isNil && type.kind === "dynamic" && sameType(type.element, element))
    fail("not-a-variable", "a constant nil has no elements to pass; write [] instead", value.span);
  const text = element.kind === "char" && textOf(value);
  if (text) {
    // To fpc, '' is one zero.
    const count = codesOf(cx, text, element.size).length || (element.size === 4 ? 0 : 1);
    return tree.WholeArray(whole(toCharacterArray(cx, text, rowOf(count, element))));
  }
  if ((isArray(type) || type.kind === "string") && sameType(type.element, element))
    return tree.WholeArray(whole(value));
  if (type.kind === "short" && element.kind === "char") return tree.WholeArray(whole(asManaged(cx, value)));
  if (value.kind === "variable") return tree.WholeArray(whole(viewAs(cx, value, rowOf(1, element))));
  return openArrayArgument(cx, list([{ low: value, high: null }]), element, changes);
}

/** The place of an argument that the callee only reads. Constant text is passed where it lies. */
function readOnlyPlace(cx: Context, value: Value, type: Type): tree.Place {
  const text = value.kind === "text" || type.kind === "short" ? textOf(value) : null;
  if (text && type.kind === "void") {
    const { element } = text.type;
    return materialize(cx, toCharacterArray(cx, text, rowOf(codesOf(cx, text, element.size).length + 1, element)))
      .place;
  }
  if (text && type.kind === "short") {
    const bytes = encoded(cx, text, 1).slice(0, type.size - 1);
    return tree.Constant(String.fromCharCode(bytes.length) + bytes, cx.id(shortString(bytes.length || 1)));
  }
  if (type.kind === "void" && value.kind === "routine") {
    const address = convert(cx, value, cx.words.Pointer);
    // A routine's name without `@` stands for its code.
    const isCode = cx.classicRoutines && !value.bare;
    return isCode ? tree.Deref(exprOf(cx, address), builtin.Void) : materialize(cx, address).place;
  }
  if (type.kind === "void") return materialize(cx, value).place;
  if (type.kind === "file") return materialize(cx, value).place;
  if (type.kind === "short" && type.declared && value.type.kind !== "short")
    return materialize(cx, convert(cx, value, shortString(type.declared - 1))).place;
  return materialize(cx, type.kind === "short" && type.size === 256 ? asShort(cx, value) : convert(cx, value, type))
    .place;
}

const formulas: ReadonlySet<string> = new Set<tree.Expr["kind"]>([
  "Binary",
  "Overflowing",
  "Divide",
  "Unary",
  "Not",
  "Compare",
  "SetBinary",
  "Advance",
  "AddressOf",
  "Characters",
  "Length",
  "ShortLength",
  "Substring",
]);

/** What an operator gives has no address, unlike a function's result. Mode delphi makes an exception of a sum of strings. */
function isFormula(cx: Context, value: Value): boolean {
  if (value.kind !== "computed" || value.type.kind === "classref") return false;
  const { kind } = value.expr;
  return formulas.has(kind) || ((kind === "Concat" || kind === "ShortConcat") && cx.switches.mode !== "delphi");
}

export function argumentFor(cx: Context, value: Value, parameter: Parameter): tree.Argument {
  const { type, passing, name } = parameter;
  const changes = changesArgument(parameter);
  if (type.kind === "open") {
    const given = type.ofConst && value.kind === "list" ? constArray(cx, value, type.element) : value;
    const elements = openArrayArgument(cx, given, type.element, changes);
    return passing === "out" && cx.isManaged(type.element) ? tree.OutElements(elements) : elements;
  }
  const changed = (): Variable => writable(value, `pass this to the ${passing} parameter ${name}`);
  if (type.kind === "short" && type.open)
    return asOpenString(cx, changes ? changed() : materialize(cx, asShort(cx, value)));
  if (!isByReference(parameter)) return tree.ByValue(coerce(cx, value, type));
  if (type.kind === "void" && value.kind === "variable" && value.bits)
    fail("not-a-variable", `cannot pass this to the untyped parameter ${name}: ${lockedByPacking}`, value.span);
  if (type.kind === "void" && isFormula(cx, value) && !cx.inRuntime) {
    fail("not-a-variable", `the untyped parameter ${name} needs a variable; store the value in one first`, value.span);
  }
  if (!changes) {
    const lent = tree.ByRef(readOnlyPlace(cx, value, type));
    if (passing === "const" && type.kind === "record" && cx.hasOperators(type)) cx.lentArguments.add(lent);
    return lent;
  }
  const target = changed();
  const { place } = target.type.kind === "void" || type.kind === "record" ? viewAs(cx, target, type) : target;
  const isCleared = passing === "out" && cx.isManaged(type.kind === "void" ? target.type : type);
  return isCleared ? tree.ByOut(place) : tree.ByRef(place);
}
