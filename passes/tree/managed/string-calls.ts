/** The string operations that take more than one call of the runtime. */

import { header } from "../../../languages/facts/blocks.ts";
import { builtin } from "../../../languages/facts/builtin-types.ts";
import {
  Assign,
  Block,
  Compute,
  Conditional,
  Deref,
  type Expr,
  type HandlesOnly,
  type Place,
  type Stmt,
  type Tag,
} from "../../../languages/generated/HandlesOnly.ts";
import type { Concat, StringCompare } from "../../../languages/generated/TreeForms.ts";
import { binary, bool, bytesAfter, byValue, callRuntime, compare, convert, int, load, nil } from "../kit/build.ts";
import type { Context } from "../kit/rewriting-pass.ts";
import { encodingOf } from "../strings/encodings.ts";
import { bare } from "../strings/handles.ts";

export const handle = (value: Expr): Expr => convert(value, builtin.Pointer);

export const tagNumber = ({ code }: Tag): Expr => int(code, builtin.LongInt);

/** The `len` of a block: bytes for a string, elements for an array. */
export function lengthOf(value: Expr): Expr {
  const length = load(Deref(bytesAfter(handle(value), int(header.length)), builtin.Int64));
  return Conditional(compare("eq", handle(value), nil()), int(0), length, builtin.Int64);
}

/** One allocation of the whole length, then each part is copied to its place. */
export function concatenate(
  { types, editor }: Context<HandlesOnly>,
  { parts, tag }: Concat<Expr, Tag>,
  target: Place,
): Stmt {
  const isString = (part: Expr): boolean => types[part.type].kind === "StringType";
  const bytesOf = (part: Expr): Expr => (isString(part) ? lengthOf(part) : int(types[part.type].size));
  const total = parts.map(bytesOf).reduce((sum, bytes) => binary("add", sum, bytes));
  const cursor = editor.newLocal("cursor", builtin.Pointer);
  const put = (part: Expr): Stmt[] =>
    isString(part)
      ? [Compute(callRuntime("StringPut", byValue(load(cursor), handle(part)), builtin.Pointer), cursor)]
      : [Assign(part, Deref(load(cursor), part.type)), Assign(bytesAfter(load(cursor), bytesOf(part)), cursor)];
  return Block([
    Compute(callRuntime("StringNew", byValue(total, tagNumber(tag)), builtin.Pointer), bare(target)),
    Assign(load(bare(target)), cursor),
    ...parts.flatMap(put),
  ]);
}

export function compareStrings(
  { types, editor }: Context<HandlesOnly>,
  { relation, left, right }: StringCompare<Expr>,
  target: Place,
): Stmt {
  const isEquality = relation === "eq" || relation === "ne";
  if (isEquality && right.kind === "Int") return Assign(compare(relation, handle(left), nil()), target);
  const width = int(2 ** encodingOf(types, left.type).shift, builtin.LongInt);
  const call = isEquality
    ? callRuntime("StringEquals", byValue(handle(left), handle(right)), builtin.Boolean)
    : callRuntime("StringOrder", byValue(handle(left), handle(right), width), builtin.LongInt);
  const answer = editor.newLocal(isEquality ? "equal" : "order", call.type);
  const holds = compare(relation, load(answer), isEquality ? bool(true) : int(0, builtin.LongInt));
  return Block([Compute(call, answer), Assign(holds, target)]);
}
