/** Turbo Pascal objects: `New(p, Init)`, `Dispose(p, Done)`, Fail, and what an object's table says of it. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { classWords } from "../../../../../languages/facts/classes.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { exprOf, temporary } from "../../../shared/building/nodes.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import { fail, unsupported } from "../../../shared/errors.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { classReference, tablePlace, valueReceiver } from "../conversions/receivers.ts";
import { type Intrinsic, intrinsic } from "../intrinsics/intrinsic.ts";
import { selectMember } from "../names/members.ts";
import { classOf } from "../symbols/classes.ts";
import type { TypeName } from "../symbols/entities.ts";
import { asStatement, call, performSystem } from "./calls.ts";
import { dereference } from "./designators.ts";
import { read, resultOf } from "./expression.ts";

/** Calls the constructor or destructor that `node` names, on what the pointer points to. */
function callOn(cx: Context, pointer: Value, node: syntax.Expr, role: syntax.Role): Value | tree.Stmt {
  const receiver = valueReceiver(dereference(cx, pointer));
  if (receiver?.of.flavour !== "object") return unsupported("New or Dispose with a variant's tag");
  const named = node.kind === "Call" ? node.callee : node;
  const callee = named.kind === "Name" ? read(cx, selectMember(cx, receiver, named.name)) : null;
  if (callee?.kind !== "routines" || callee.overloads[0].method?.role !== role) {
    return fail("wrong-arguments", `this must be a ${role} of ${receiver.of.name}`, node.span);
  }
  return call(cx, callee, node.kind === "Call" ? node.args : [], origin.span);
}

/** The pointer is nil if the constructor calls Fail. */
export function newObject(cx: Context, made: tree.Expr, type: Type, node: syntax.Expr): Value {
  const pointer = temporary(cx, "object", type);
  const address = exprOf(cx, pointer);
  const succeeds = exprOf(cx, resultOf(callOn(cx, pointer, node, "constructor"), node.span));
  const discard = [
    tree.Dispose(address, dereference(cx, pointer).place.type),
    tree.Assign(tree.Int(0, made.type), pointer.place),
  ];
  const steps = [
    tree.Assign(made, pointer.place),
    tree.If(tree.Not(succeeds, builtin.Boolean), tree.Block(discard), null),
  ];
  return computed(tree.Sequence(tree.Block(steps), address, made.type), type);
}

/** The table of a type, or the one that an instance points to; null if it has none. */
export function tableOf(cx: Context, subject: TypeName | Value): tree.Expr | null {
  const of = classOf(subject.type);
  if (!of || of.tableOffset === null) return null;
  if (subject.kind !== "type" && subject.type.kind === "classref") return exprOf(cx, subject);
  return subject.kind === "type"
    ? exprOf(cx, classReference(cx, of))
    : tree.Load(tablePlace(cx, subject, of), builtin.Pointer);
}

export function wordOfTable(cx: Context, table: tree.Expr, name: keyof typeof classWords, type: Type): Value {
  const id = cx.id(type);
  return computed(
    tree.Load(tree.Field(tree.Deref(table, builtin.Void), name, classWords[name] * cx.words.size, id), id),
    type,
  );
}

/** The object may be of a descendant type, so its table says which fields to release. */
export function disposeObject(cx: Context, given: Value, node: syntax.Expr): tree.Stmt {
  const pointer = temporary(cx, "object", given.type);
  const destroy = asStatement(callOn(cx, pointer, node, "destructor"));
  const table = tableOf(cx, dereference(cx, pointer));
  const release = table
    ? [performSystem(cx, "ObjectFinalize", [pointer, wordOfTable(cx, table, "descriptor", cx.words.Pointer)])]
    : [];
  return tree.Block([
    tree.Assign(exprOf(cx, given), pointer.place),
    destroy,
    ...release,
    tree.Dispose(exprOf(cx, pointer), builtin.Void),
  ]);
}

/** In a constructor, Fail hides whatever else has that name. An object's constructor is a function, which gives False. */
export function failIn({ section, frame }: Context): Intrinsic | null {
  const routine = section.method?.routine;
  if (routine?.method?.role !== "constructor" || routine.symbol !== frame.symbol) return null;
  return intrinsic("Fail", 0, 0, () => {
    if (!frame.result) return unsupported("Fail in the constructor of a class");
    return tree.Block([tree.Assign(tree.Int(0, builtin.Boolean), frame.result.place), tree.Exit()]);
  });
}
