/** Pointers, and variables as a whole. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { zeroOf } from "../../../shared/building/nodes.ts";
import { computed, ordinal, real, text, type Value } from "../../../shared/constants/values.ts";
import { fail, unsupported } from "../../../shared/errors.ts";
import { checkSize } from "../../../shared/types/layout.ts";
import { holdsFile, isAddress, isHandle, isOrdinal, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { tableOf } from "../operations/class-tables.ts";
import { comparedAddress, comparison } from "../operations/comparisons.ts";
import { changedBy, type Intrinsic, intrinsic, ofSubject, wrongType } from "./intrinsic.ts";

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
  intrinsic(name, [1, 2], ["variable", "value"], (cx, [target, count]) => {
    if (count) unsupported(`${name} with a count`);
    const { type, place } = changedBy(name, target);
    if (type.kind === "open" && cx.isManaged(type.element)) unsupported(`${name} of an open array`);
    return cx.isManaged(type) ? make(place) : tree.Block([]);
  });

export const memory = [
  ofSubject("Assigned", "subject", (cx, subject) => {
    const address = subject.kind !== "type" && comparedAddress(cx, subject);
    return (
      (address && comparison(cx, "ne", address, ordinal(0, cx.words.Nil))) ||
      wrongType("Assigned", "a pointer or a procedural value", subject)
    );
  }),

  ofSubject("TypeOf", "subject", (cx, subject) => {
    const table =
      tableOf(cx, subject) ?? wrongType("TypeOf", "an object that has a constructor or virtual methods", subject);
    return computed(table, cx.words.Pointer);
  }),

  ofSubject("Default", "subject", (cx, subject) => {
    return subject.kind === "type"
      ? defaultOf(cx, subject.type)
      : fail("not-a-type", "Default takes a type, not a value", subject.span);
  }),

  ofHandles("Initialize", tree.Initialize),
  ofHandles("Finalize", tree.Finalize),
];
