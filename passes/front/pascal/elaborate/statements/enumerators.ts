/** `for in` over what has an enumerator: finds GetEnumerator or the operator, then MoveNext, Current and a destructor. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { block, exprOf, temporary } from "../../../shared/building/nodes.ts";
import type { Value, Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { Bool } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { coerce } from "../conversions/convert.ts";
import { compoundReceiver, valueReceiver } from "../conversions/receivers.ts";
import { overloadedOperation } from "../conversions/user-operators.ts";
import { call } from "../expressions/calls.ts";
import { asValue, read } from "../expressions/expression.ts";
import { findMember, methodsOf } from "../names/members.ts";
import { assign } from "../operations/assign.ts";
import { memberOf, selectMember } from "../operations/members.ts";
import { classOf, type Receiver } from "../symbols/classes.ts";
import { guarded } from "./exceptions.ts";
import { forBody } from "./loops.ts";

const memberValue = (cx: Context, receiver: Receiver, name: string): Value =>
  asValue(cx, read(cx, selectMember(cx, receiver, name)), origin.span);

function yields(cx: Context, enumerator: Type, item: Type): boolean {
  const of = classOf(enumerator);
  const current = of && (findMember(cx, of, "enumerator current") ?? findMember(cx, of, "Current"));
  // One that lacks the property is refused later, by name.
  return current?.kind !== "property" || sameType(current.type, item);
}

/** An operator comes before GetEnumerator, but only if its items have the very type of the loop's variable. */
export function enumeratorOf(cx: Context, collection: Value, item: Type): Value | null {
  const given = overloadedOperation(cx, "enumerator", [collection], (result) => yields(cx, result, item));
  const receiver = compoundReceiver(cx, collection);
  if (given || !receiver || !memberOf(cx, receiver, "GetEnumerator")) return given;
  return memberValue(cx, receiver, "GetEnumerator");
}

/** The call of the destructor of an enumerator that is a Turbo Pascal object. */
function destructorCall(cx: Context, receiver: Receiver): tree.Expr | null {
  const destructor = methodsOf(receiver.of).find(
    ({ method }) => method?.role === "destructor" && method.receives === "instance",
  );
  const called = destructor && call(cx, { kind: "routines", overloads: [destructor], receiver }, [], origin.span);
  return called?.kind === "computed" ? called.expr : null;
}

/** How `target` gets a value. Text goes into an array of characters by a call, so it first goes into a local. */
function delivery(cx: Context, target: Variable, current: Value): [first: tree.Assign, rest: tree.Stmt[]] {
  const direct = assign(cx, target, current);
  if (direct.kind === "Assign") return [direct, []];
  const item = temporary(cx, "item", current.type);
  return [tree.Assign(exprOf(cx, current), item.place), [assign(cx, target, item)]];
}

export function enumeratingLoop(cx: Context, node: syntax.ForIn, target: Variable, made: Value): tree.Stmt {
  const enumerator = temporary(cx, "enumerator", made.type);
  const receiver = valueReceiver(enumerator) ?? fail("type-mismatch", `${made.type.name} is not an enumerator`);
  const member = (name: string): Value => {
    const marked = `enumerator ${name.toLowerCase()}`;
    return memberValue(cx, receiver, findMember(cx, receiver.of, marked) ? marked : name);
  };
  const moveNext = coerce(cx, member("MoveNext"), Bool);
  const [{ value: current, target: item }, passOn] = delivery(cx, target, member("Current"));
  const isInstance = made.type.kind === "instance";
  const destructor = made.type.kind === "record" ? destructorCall(cx, receiver) : null;
  const body = isInstance ? guarded(cx, false, () => forBody(cx, node)) : forBody(cx, node);
  const round = block([...passOn, body]);
  return tree.Enumerate(exprOf(cx, made), enumerator.place, moveNext, current, item, round, isInstance, destructor);
}
