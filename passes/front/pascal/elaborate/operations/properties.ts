/** Reading and writing a property: which field, or which getter or setter with which indices. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { assignable } from "../../../shared/building/nodes.ts";
import { computed, type Value, type Variable, variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Context } from "../context.ts";
import { argumentsFor, isIoChecked, valueOfCall } from "../conversions/calls.ts";
import { convert } from "../conversions/convert.ts";
import { compoundReceiver, typeReceiver } from "../conversions/receivers.ts";
import { searchOrder } from "../names/helpers.ts";
import { chooseOverload } from "../overloads/choose.ts";
import type { Access, Receiver, StorageAccessor } from "../symbols/classes.ts";
import type { Routine } from "../symbols/routines.ts";
import { assign } from "./assign.ts";
import { calledMethod, checkedSelf } from "./method-calls.ts";
import { accessedVariable } from "./variables.ts";

export const lockedByProperty = "it is a property, which can only be assigned as a whole";

/** `value[...]`, where the value's type has a default property. */
export function defaultAccess(cx: Context, value: Value): Access | null {
  const receiver = compoundReceiver(cx, value);
  const declarer = receiver && searchOrder(cx, receiver).find((each) => each.defaultProperty?.owner === each);
  const property = declarer?.defaultProperty;
  return property ? { kind: "access", property, receiver, indices: null } : null;
}

/** The accessor, and the Self that it takes, if any. */
function accessorOf(
  cx: Context,
  routine: Routine,
  given: Receiver | null,
): [self: tree.Expr | null, method: tree.Method] {
  const { method, symbol } = routine;
  if (!method || method.receives === "nothing") {
    cx.frame.callees.add(symbol);
    return [null, tree.NamedMethod(symbol)];
  }
  // `inherited` picks the property, but its method is still called through the table.
  const receiver: Receiver = given ? { ...given, how: "named" } : typeReceiver(cx, method.owner);
  const called = calledMethod(cx, routine, method, receiver);
  return [checkedSelf(cx, called, routine, method, receiver), called];
}

interface Arguments {
  readonly indices: readonly tree.Argument[];
  readonly index: tree.Argument | null;
  /** All that the accessor takes. */
  readonly all: readonly tree.Argument[];
}

function argumentsOf(cx: Context, { signature }: Routine, access: Access, rest: readonly Value[]): Arguments {
  const { name, index, parameters, type } = access.property;
  const written = access.indices ?? fail("wrong-arguments", `${name} needs an index; write ${name}[...]`);
  chooseOverload(cx, [{ name, signature: { parameters, result: type } }], written);
  const indices = parameters.flatMap(({ initial }, at) => written[at] ?? initial ?? []);
  const all = argumentsFor(cx, signature, [...indices, ...(index ? [index] : []), ...rest]);
  return { indices: all.slice(0, indices.length), index: index && all[indices.length], all };
}

/** The variable that holds the property, as the selectors that its declaration lists and what they start from. */
function storedProperty(cx: Context, { property, receiver }: Access, accessor: StorageAccessor): Variable {
  const found = accessedVariable(cx, accessor, receiver);
  if (found.bits) return found;
  const { place, type, locked } = found;
  const length = accessor.path.length + (accessor.root.kind === "field" ? 1 : 0);
  const path: tree.Selector[] = [];
  let owner = place;
  while (path.length < length) {
    if (owner.kind === "Field") path.unshift(tree.FieldSelector(owner.name, owner.offset, owner.type));
    else if (owner.kind === "Index" && owner.index.kind === "Int" && typeof owner.index.value === "number")
      path.unshift(tree.ElementSelector(owner.index.value, owner.type));
    else break;
    owner = owner.kind === "Field" ? owner.record : owner.array;
  }
  return variable(tree.PropertyField(property.name, owner, path, place.type), type, locked);
}

function checkReceiver({ property: { owner, isClass, name }, receiver }: Access): void {
  if (!owner || isClass || (receiver?.self && receiver.self.type.kind !== "classref")) return;
  fail("needs-instance", `${name} is not a class property, so it needs an instance of ${owner.name}`);
}

export function readProperty(cx: Context, access: Access): Value {
  const { name, reader } = access.property;
  if (!reader) return fail("not-a-value", `the property ${name} cannot be read; give it a \`read\` part`);
  checkReceiver(access);
  if (reader.kind === "storage") return { ...storedProperty(cx, access, reader), locked: lockedByProperty };
  const { routine } = reader;
  const { result } = routine.signature;
  const { indices, index } = argumentsOf(cx, routine, access, []);
  const read = tree.ReadProperty(name, ...accessorOf(cx, routine, access.receiver), indices, index, cx.id(result));
  return routine.method ? computed(read, result) : valueOfCall(cx, routine, read);
}

export function writeProperty(cx: Context, access: Access, value: Value): tree.Stmt {
  const { name, writer, type } = access.property;
  if (!writer) return fail("not-a-variable", `the property ${name} is read-only; give it a \`write\` part`);
  checkReceiver(access);
  if (writer.kind === "storage")
    return assign(cx, assignable(storedProperty(cx, access, writer), `assign to ${name}`), value);
  const { routine } = writer;
  const { indices, index, all } = argumentsOf(cx, routine, access, [convert(cx, value, type)]);
  const write = tree.WriteProperty(
    name,
    ...accessorOf(cx, routine, access.receiver),
    indices,
    index,
    all[all.length - 1],
  );
  if (!isIoChecked(cx, routine)) return write;
  return tree.Block([write, tree.Evaluate(tree.IoChecked(tree.Int(0, builtin.Boolean), builtin.Boolean))]);
}
