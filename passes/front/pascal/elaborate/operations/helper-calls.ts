/** Members that a helper gives to a type, and calls of those that get the address of their subject. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, materialize, writable, zeroOf } from "../../../shared/building/nodes.ts";
import { computed, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Extended, integerFor, ShortString } from "../../../shared/types/standard.ts";
import { isHandle, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { valueOfCall } from "../conversions/calls.ts";
import { convert } from "../conversions/convert.ts";
import { helperFor } from "../names/helpers.ts";
import type { Method, Receiver } from "../symbols/classes.ts";
import { hostOf } from "../symbols/helpers.ts";
import type { Routine } from "../symbols/routines.ts";

/** The type whose helper a value gets. */
function helpedTypeOf(cx: Context, value: Value): Type {
  const { type } = value;
  if (type.kind === "literal") {
    if (type.element.size > 1) return cx.words.stringOf(type.element);
    return cx.switches.longStrings ? cx.longString : ShortString;
  }
  // As in `High(row)`: a bound of a nameless subrange.
  if (value.kind === "ordinal" && type.kind === "integer" && !type.symbol && !helperFor(cx, type))
    return integerFor(type.low, type.high) ?? type;
  const isAddress = value.kind === "computed" && value.expr.kind === "AddressOf" && type.name.startsWith("^");
  if (type.kind === "nil" || isAddress) return cx.words.Pointer;
  // Under `--extended double`, the runtime's helper still wants all 80 bits.
  return type === cx.Extended && !helperFor(cx, type) ? Extended : type;
}

/** A value of a type that has no members but its helper's, or null if it has no helper. */
export function helpedValue(cx: Context, value: Value): Receiver | null {
  const type = helpedTypeOf(cx, value);
  if (!helperFor(cx, type)) return null;
  return { of: hostOf(type), self: type === value.type ? value : convert(cx, value, type), how: "named" };
}

/** The same for the name of such a type. */
export function helpedType(cx: Context, named: Type): Receiver | null {
  const type = [named, ...(named === cx.Extended ? [Extended] : [])].find((each) => helperFor(cx, each));
  return type ? { of: hostOf(type), self: null, how: "named" } : null;
}

/** A `const` parameter holds no count of its string or array, so nothing may assign to it or to a character of it. */
function isBorrowed({ locked, place, type }: Variable): boolean {
  const isParameter = isHandle(type) && (place.kind === "Local" || place.kind === "Outer");
  const element = place.kind === "Bounded" ? place.element : place;
  return locked !== null && (isParameter || element.kind === "StringElement");
}

/** Of the runtime's methods for strings, only Insert assigns to Self. */
const mayAssignString = ({ fromRuntime, name }: Routine): boolean => !fromRuntime || name === "Insert";

/** As in fpc, a method can change any variable, even a `const` parameter or the field behind a property. */
function subjectFor(cx: Context, routine: Routine, self: Value): tree.Argument {
  const subject = self.type.kind === "record" ? materialize(cx, self) : self;
  const isCopied =
    subject.kind !== "variable" ||
    subject.bits ||
    subject.place.kind === "Constant" ||
    (isBorrowed(subject) && mayAssignString(routine));
  if (isCopied) return tree.ByValue(exprOf(cx, self));
  return tree.ByRef((subject.locked ? subject : writable(subject, "call a helper on this")).place);
}

export function callHelper(
  cx: Context,
  routine: Routine,
  { role }: Method,
  { of, self }: Receiver,
  args: readonly tree.Argument[],
): Value {
  const { name, symbol, signature } = routine;
  const constructs = role === "constructor";
  if (!self && !constructs) fail("needs-instance", `${name} is not a class method, so it needs a value of ${of.name}`);
  const subject = self ? subjectFor(cx, routine, self) : tree.ByValue(zeroOf(cx, of.type));
  cx.frame.callees.add(symbol);
  if (constructs) return computed(tree.CallHelper(subject, symbol, args, true, cx.id(of.type)), of.type);
  return valueOfCall(cx, routine, tree.CallHelper(subject, symbol, args, false, cx.id(signature.result)));
}
