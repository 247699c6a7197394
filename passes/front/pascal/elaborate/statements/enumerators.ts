/** `for x in c do S` => `e := c.GetEnumerator; try while e.MoveNext do begin x := e.Current; S end finally e.Free end`. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { exprOf, temporary } from "../../../shared/building/nodes.ts";
import type { Value, Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Bool } from "../../../shared/types/standard.ts";
import { isManaged } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { coerce } from "../conversions/convert.ts";
import { valueReceiver } from "../conversions/receivers.ts";
import { overloadedOperation } from "../conversions/user-operators.ts";
import { asStatement, call } from "../expressions/calls.ts";
import { read, settle } from "../expressions/expression.ts";
import { findMember, selectMember } from "../names/members.ts";
import { lineageOf, type Receiver, rootOf } from "../symbols/classes.ts";
import { assign } from "./assignments.ts";
import { guarded } from "./exceptions.ts";
import { counted } from "./loops.ts";

const memberValue = (cx: Context, receiver: Receiver, name: string): Value =>
  settle(cx, read(cx, selectMember(cx, receiver, name)), origin.span);

export function enumeratorOf(cx: Context, collection: Value): Value | null {
  const given = overloadedOperation(cx, "enumerator", [collection]);
  const receiver = valueReceiver(collection);
  if (given || !receiver || !findMember(cx, receiver.of, "getenumerator")) return given;
  return memberValue(cx, receiver, "GetEnumerator");
}

function disposal(cx: Context, receiver: Receiver, { type, place }: Variable): tree.Stmt | null {
  if (type.kind === "instance") {
    const root = rootOf(receiver.of);
    return asStatement(call(cx, read(cx, selectMember(cx, { ...receiver, of: root }, "Free")), [], origin.span));
  }
  const entities = lineageOf(receiver.of).flatMap(({ members }) => [...members.entities.values()]);
  const overloads = entities.flatMap((entity) => (entity.kind === "routines" ? entity.overloads : []));
  const destructor = overloads.find(({ method }) => method?.role === "destructor" && method.receives === "instance");
  if (destructor)
    return asStatement(call(cx, { kind: "routines", overloads: [destructor], receiver }, [], origin.span));
  return isManaged(type) ? tree.Finalize(place) : null;
}

export function enumeratingLoop(cx: Context, node: syntax.ForIn, target: Variable, made: Value): tree.Stmt {
  origin.span = node.span;
  const enumerator = temporary(cx, "enumerator", made.type);
  const receiver = valueReceiver(enumerator) ?? fail("type-mismatch", `${made.type.name} is not an enumerator`);
  const member = (name: string): Value => {
    const marked = `enumerator ${name.toLowerCase()}`;
    return memberValue(cx, receiver, findMember(cx, receiver.of, marked) ? marked : name);
  };
  const start = tree.Assign(exprOf(cx, made), enumerator.place);
  const [more, take] = [coerce(cx, member("MoveNext"), Bool), assign(cx, target, member("Current"))];
  const cleanup = disposal(cx, receiver, enumerator);
  const body = cleanup ? guarded(cx, false, () => counted(cx, node)) : counted(cx, node);
  origin.span = node.span;
  const loop = tree.While(more, tree.Block([take, body]));
  if (!cleanup) return tree.Block([start, loop]);
  const whole = tree.TryFinally(loop, cleanup);
  if (made.type.kind !== "instance") return tree.Block([start, whole]);
  const exists = tree.Compare("ne", exprOf(cx, enumerator), tree.Int(0, enumerator.place.type), cx.id(Bool));
  return tree.Block([start, tree.If(exists, whole, null)]);
}
