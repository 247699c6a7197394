/** The parts of a member's declaration that matter only to type information and to Dispatch. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { toNumber } from "../../../../../languages/reals/extended.ts";
import { textOf, type Value } from "../../../shared/constants/values.ts";
import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import { Bool, LongInt, LongWord } from "../../../shared/types/standard.ts";
import type { Class, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { convert } from "../conversions/convert.ts";
import { constantOf } from "../expressions/compile-time.ts";
import { findMember } from "../names/members.ts";
import { takesDefault } from "../rules/type-kinds.ts";
import type { Property } from "../symbols/classes.ts";
import { noDefault } from "../symbols/reflection.ts";
import { accessorOf } from "./properties.ts";

/** `stored` names a member, or else is a constant. */
function storedBy(cx: Context, of: Class, property: Property, node: syntax.Expr): Property["stored"] {
  let root = node;
  while (root.kind === "Select" || root.kind === "Index") root = root.base;
  const member = root.kind === "Name" ? findMember(cx, of, root.name) : undefined;
  if (member && member.kind !== "constant")
    return accessorOf(cx, { ...property, type: Bool, parameters: [] }, node, false);
  const constant = convert(cx, constantOf(cx, node), Bool);
  return constant.kind === "ordinal" && constant.value !== 0;
}

/** The bits that type information has for a default value. */
function bitsOf(cx: Context, value: Value, type: Type): number {
  if (value.kind === "list" && type.kind === "set") {
    convert(cx, value, type);
    const bitOf = (bound: Value): number => (bound.kind === "ordinal" ? Number(bound.value) - type.first : 0);
    return value.items.reduce((bits, { low, high }) => {
      const [first, last] = [bitOf(low), bitOf(high ?? low)];
      return first > last ? bits : bits | (2 ** (last + 1) - 2 ** first);
    }, 0);
  }
  const converted = convert(cx, value, type);
  if (converted.kind === "real") return new Int32Array(Float32Array.of(toNumber(converted.value, 4)).buffer)[0];
  if (converted.kind !== "ordinal") return 0;
  if (converted.value < LongInt.low || converted.value > LongWord.high)
    fail("out-of-range", "a property's default must fit in 32 bits", value.span);
  return Number(converted.value) | 0;
}

export function declareStorage(cx: Context, of: Class, node: syntax.Storage): void {
  const property = of.members.entities.get(node.property.toLowerCase());
  if (property?.kind !== "property") failAgain();
  const { name, type, parameters } = property;
  const { stored, defaultValue, isNoDefault } = node;
  if (stored) property.stored = cx.at(stored.span, () => storedBy(cx, of, property, stored));
  if (isNoDefault) property.defaultValue = noDefault;
  if (!defaultValue) return;
  if (!takesDefault(type) || parameters.length > 0)
    fail("invalid-property", `${name} cannot have a default: only an ordinal, a small set or a Single can`);
  property.defaultValue = bitsOf(cx, constantOf(cx, defaultValue), type);
}

function messageKey(cx: Context, node: syntax.Expr): number | string {
  const value = constantOf(cx, node);
  const text = textOf(value)?.text;
  if (text !== undefined && text.length <= 255) return text;
  if (value.kind !== "ordinal" || value.type.kind !== "integer")
    return fail("type-mismatch", "a message is an integer, or a string of up to 255 characters", node.span);
  if (value.value < LongInt.low || value.value > LongInt.high)
    fail("out-of-range", "a message's number must fit a LongInt", node.span);
  return Number(value.value);
}

export function declareMessage(cx: Context, of: Class, node: syntax.Message): void {
  const entity = of.members.entities.get(node.method.toLowerCase());
  const routine = (entity?.kind === "routines" && entity.overloads.at(-1)) || failAgain();
  const { parameters, result } = routine.signature;
  if (of.flavour !== "class") fail("invalid-member", "only a class can have message methods");
  if (parameters.length !== 1 || parameters[0].passing !== "var" || parameters[0].type.kind === "open")
    fail("invalid-member", "a message method takes one var parameter, which is the message");
  if (result.kind !== "void" || routine.method?.receives === "nothing")
    unsupported("a function or a static method for a message");
  const key = messageKey(cx, node.key);
  of.messages ??= [];
  if (of.messages.some((other) => other.routine === routine))
    fail("duplicate", `${routine.name} already has a message`);
  if (of.messages.some((other) => other.key === key))
    fail("duplicate", `${of.name} already has a method for the message ${key}`);
  of.messages.push({ key, routine });
}
