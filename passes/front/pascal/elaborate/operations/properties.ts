/** Reading and writing a property: it becomes a field, or a call of its getter or setter. */

import type * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { writable } from "../../../shared/building/nodes.ts";
import type { Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Context } from "../context.ts";
import { convert } from "../conversions/convert.ts";
import { chooseOverload } from "../conversions/overloads.ts";
import { valueReceiver } from "../conversions/receivers.ts";
import { asStatement, callChosen } from "../expressions/calls.ts";
import { resultOf } from "../expressions/expression.ts";
import { assign } from "../statements/assignments.ts";
import type { Access, Receiver } from "../symbols/classes.ts";
import type { Routine } from "../symbols/routines.ts";
import { accessedVariable } from "./variables.ts";

export const lockedByProperty = "it is a property, which can only be assigned as a whole";

/** `value[...]`, where the value's type has a default property. */
export function defaultAccess(value: Value): Access | null {
  const receiver = valueReceiver(value);
  const property = receiver?.of.defaultProperty;
  return property ? { kind: "access", property, receiver, indices: null } : null;
}

function callAccessor(cx: Context, routine: Routine, access: Access, rest: readonly Value[]): Value | tree.Stmt {
  const { name, index, parameters, type } = access.property;
  const indices = access.indices ?? fail("wrong-arguments", `${name} needs an index; write ${name}[...]`);
  chooseOverload(cx, [{ name, signature: { parameters, result: type } }], indices);
  const given = parameters.flatMap(({ initial }, at) => indices[at] ?? initial ?? []);
  // `inherited` picks the property, but its method is still called through the table.
  const receiver: Receiver | null =
    access.receiver?.how === "inherited" ? { ...access.receiver, how: "named" } : access.receiver;
  return callChosen(cx, routine, receiver, [...given, ...(index ? [index] : []), ...rest]);
}

function checkReceiver({ property: { owner, isClass, name }, receiver }: Access): void {
  if (!owner || isClass || (receiver?.self && receiver.self.type.kind !== "classref")) return;
  fail("needs-instance", `${name} is not a class property, so it needs an instance of ${owner.name}`);
}

export function readProperty(cx: Context, access: Access): Value {
  const { name, reader } = access.property;
  if (!reader) return fail("not-a-value", `the property ${name} cannot be read; give it a \`read\` part`);
  checkReceiver(access);
  if (reader.kind === "storage") return { ...accessedVariable(cx, reader, access.receiver), locked: lockedByProperty };
  return resultOf(callAccessor(cx, reader.routine, access, []), origin.span);
}

export function writeProperty(cx: Context, access: Access, value: Value): tree.Stmt {
  const { name, writer, type } = access.property;
  if (!writer) return fail("not-a-variable", `the property ${name} is read-only; give it a \`write\` part`);
  checkReceiver(access);
  if (writer.kind === "storage")
    return assign(cx, writable(accessedVariable(cx, writer, access.receiver), `assign to ${name}`), value);
  return asStatement(callAccessor(cx, writer.routine, access, [convert(cx, value, type)]));
}
