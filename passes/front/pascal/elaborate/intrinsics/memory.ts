/** Pointers, the heap, and variables as a whole. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { exprOf, writable, zeroOf } from "../../../shared/building/nodes.ts";
import { computed, ordinal, real, text, type Value } from "../../../shared/constants/values.ts";
import { fail, unsupported } from "../../../shared/errors.ts";
import { checkSize } from "../../../shared/types/layout.ts";
import { holdsFile, isAddress, isHandle, isManaged, isOrdinal, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { addressOf } from "../expressions/designators.ts";
import { disposeObject, newObject, tableOf } from "../expressions/heap-objects.ts";
import { addressIn, comparison } from "../operations/comparisons.ts";
import { argument, type Intrinsic, intrinsic, typeOrValue, variableArgument, wrongType } from "./intrinsic.ts";

function pointeeOf(name: string, subject: { type: Type; span?: number }): Type {
  const { type } = subject;
  return type.kind === "pointer" && type.target.kind !== "void"
    ? type.target
    : wrongType(name, "a typed pointer", subject);
}

function defaultOf(cx: Context, type: Type): Value {
  if (type.kind === "file" || (holdsFile(type) && cx.switches.mode !== "delphi"))
    wrongType("Default", "a type that has values", { type });
  if (isOrdinal(type) || isAddress(type)) return ordinal(0, type);
  if (type.kind === "real") return real(0n, type);
  if (type.kind === "set") return computed(tree.SetValue([], cx.id(type)), type);
  if (type.kind === "short" || type.kind === "string") return text("", type);
  checkSize(type.size, type.name);
  return computed(isHandle(type) ? tree.EmptyHandle(cx.id(type)) : zeroOf(cx, type), type);
}

const ofHandles = (name: string, make: (target: tree.Place) => tree.Stmt): Intrinsic =>
  intrinsic(name, 1, 2, (cx, [node, count]) => {
    if (count) unsupported(`${name} with a count`);
    const { type, place } = variableArgument(cx, name, node);
    if (type.kind === "open" && isManaged(type)) unsupported(`${name} of an open array`);
    return isManaged(type) ? make(place) : tree.Block([]);
  });

export const memory = [
  intrinsic("New", 1, 2, (cx, [node, extra]) => {
    cx.inOperand = false;
    const subject = typeOrValue(cx, node);
    const pointee = pointeeOf("New", subject);
    checkSize(pointee.size, pointee.name);
    const empty = tree.New(cx.id(pointee), cx.id(subject.type));
    const made = extra ? newObject(cx, pointee, subject.type, extra) : computed(empty, subject.type);
    return subject.kind === "type" ? made : tree.Assign(exprOf(cx, made), writable(subject, "pass this to New").place);
  }),

  intrinsic("Dispose", 1, 2, (cx, [node, extra]) => {
    const pointer = argument(cx, node);
    if (extra) return disposeObject(cx, pointer, extra);
    return tree.Dispose(
      exprOf(cx, pointer),
      cx.id(pointer.type.kind === "pointer" ? pointer.type.target : pointeeOf("Dispose", pointer)),
    );
  }),

  intrinsic("Assigned", 1, 1, (cx, [node]) => {
    const subject = typeOrValue(cx, node);
    const address = subject.kind !== "type" && addressIn(cx, subject);
    return (
      (address && comparison(cx, "ne", address, ordinal(0, cx.words.Nil))) ||
      wrongType("Assigned", "a pointer or a procedural value", subject)
    );
  }),

  intrinsic("TypeOf", 1, 1, (cx, [node]) => {
    const subject = typeOrValue(cx, node);
    const table =
      tableOf(cx, subject) ?? wrongType("TypeOf", "an object that has a constructor or virtual methods", subject);
    return computed(table, cx.words.Pointer);
  }),

  intrinsic("Addr", 1, 1, (cx, [operand]) => addressOf(cx, { operand, span: origin.span })),

  intrinsic("Default", 1, 1, (cx, [node]) => {
    const subject = typeOrValue(cx, node);
    return subject.kind === "type"
      ? defaultOf(cx, subject.type)
      : fail("not-a-type", "Default takes a type, not a value", subject.span);
  }),

  ofHandles("Initialize", tree.Initialize),
  ofHandles("Finalize", tree.Finalize),
];
