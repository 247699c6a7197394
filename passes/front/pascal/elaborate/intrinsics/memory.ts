/** Pointers, and variables as a whole. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, int64, temporary, zeroOf } from "../../../shared/building/nodes.ts";
import { computed, ordinal, real, text, truth, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { checkSize } from "../../../shared/types/layout.ts";
import { Int64 } from "../../../shared/types/standard.ts";
import { holdsFile, isAddress, isHandle, isOrdinal, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { coerce } from "../conversions/convert.ts";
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

type Action = (target: tree.Place) => tree.Stmt;

/** Does something to each of `count` variables that lie in a row from `first`. */
function forEachFrom(cx: Context, first: Variable, count: tree.Expr, action: Action): tree.Stmt {
  const start = temporary(cx, "first", cx.words.pointerTo(first.type));
  const index = temporary(cx, "index", Int64);
  const each = tree.Deref(
    tree.Advance(exprOf(cx, start), exprOf(cx, index), first.type.size, start.place.type),
    first.place.type,
  );
  const last = tree.Binary("sub", count, int64(1), builtin.Int64);
  return tree.Block([
    tree.Assign(tree.AddressOf(first.place, start.place.type), start.place),
    tree.For(index.place, int64(0), last, false, action(each)),
  ]);
}

const ofHandles = (name: string, action: Action): Intrinsic =>
  intrinsic(name, [1, 2], ["variable", "value"], (cx, [given, count]) => {
    const target = changedBy(name, given);
    const length = count && coerce(cx, count, Int64);
    // fpc leaves the elements of an open array as they are.
    if (target.type.kind === "open" || !cx.isManaged(target.type)) return tree.Block([]);
    return length ? forEachFrom(cx, target, length, action) : action(target.place);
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

  ofSubject("IsManagedType", "measured", (cx, { type }) => truth(cx.isManaged(type))),

  ofHandles("Initialize", tree.Initialize),
  ofHandles("Finalize", tree.Finalize),
];
