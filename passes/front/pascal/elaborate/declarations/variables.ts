/** Variables of every kind of storage, and how their names find them. */

import { someNode } from "../../../../../languages/generated/AnySyntax.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import type { LocalId } from "../../../../../languages/kit/ids.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { viewAs } from "../../../shared/building/nodes.ts";
import { type Variable, variable } from "../../../shared/constants/values.ts";
import { fail, unsupported } from "../../../shared/errors.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { meaningOf } from "../expressions/expression.ts";
import { declare } from "../names/lookup.ts";
import type { Declared } from "../symbols/entities.ts";
import { defineGlobal, staticValue } from "./initial-values.ts";
import { storedType, typeOf } from "./types.ts";

export function declaredAt(
  type: Type,
  locked: string | null,
  place: (cx: Context, id: number) => tree.Place,
): Declared {
  const entity: Declared = {
    kind: "declared",
    counting: false,
    find: (cx) => variable(place(cx, cx.id(type)), type, entity.counting ? "a for loop is counting with it" : locked),
  };
  return entity;
}

/** A local of the routine that is being built. Nested routines reach it as `Outer`. */
export function localAt(
  cx: Context,
  local: LocalId,
  type: Type,
  byReference: boolean,
  locked: string | null,
): Declared {
  const { depth } = cx.frame;
  const own = byReference ? tree.Referent : tree.Local;
  return declaredAt(type, locked, ({ frame }, id) =>
    frame.depth === depth ? own(local, id) : tree.Outer(frame.depth - depth, local, id),
  );
}

/** A record may have a `class var` of its own type, whose size is not yet known. */
const isOwnType = ({ section }: Context, type: Type): boolean => type === section.within?.record && !type.complete;

function global(cx: Context, name: string, type: Type, initial: syntax.Expr | null): Declared {
  const symbol = cx.symbolFor(name);
  const span = origin.span;
  const define = (): void => defineGlobal(cx, symbol, type, initial, span);
  if (cx.section.module.defines && isOwnType(cx, type)) cx.unresolved.push(define);
  else if (cx.section.module.defines) cx.attempt(define);
  return declaredAt(type, null, (_, id) => tree.Global(symbol, id));
}

/** An initialised local gets its value on every entry: a structured one, from a static copy. */
function local(cx: Context, name: string, type: Type, initial: syntax.Expr | null): Declared {
  const entity = localAt(cx, cx.addLocal(name, type), type, false, null);
  if (!initial) return entity;
  const isStructured = type.kind === "record" || type.kind === "array" || type.kind === "dynamic";
  const value = isStructured
    ? tree.Load(global(cx, name, type, initial).find(cx).place, cx.id(type))
    : staticValue(cx, initial, type);
  cx.frame.prologue.push(tree.Assign(value, entity.find(cx).place));
  return entity;
}

export function declareVariables(cx: Context, node: syntax.Variables): void {
  const type = (cx.section.within && !cx.section.isLocal ? typeOf : storedType)(cx, node.type);
  for (const { name, span } of node.names) {
    origin.span = span;
    declare(
      cx,
      name,
      cx.section.isLocal ? local(cx, name, type, node.initial) : global(cx, name, type, node.initial),
      span,
    );
  }
}

export function declareTypedConstant(cx: Context, { name, type: written, value, span }: syntax.TypedConstant): void {
  const type = storedType(cx, written);
  origin.span = span;
  const locked = cx.switches.writableConstants ? null : "it is a typed constant, under {$J-}";
  const symbol = cx.symbolFor(name);
  // The name comes first, since the value may hold its address.
  declare(
    cx,
    name,
    declaredAt(type, locked, (_, id) => tree.Global(symbol, id)),
    span,
  );
  if (cx.section.module.defines) defineGlobal(cx, symbol, type, value, span);
}

export function declareThreadVariables(cx: Context, node: syntax.ThreadVariables): void {
  const type = storedType(cx, node.type);
  for (const { name, span } of node.names) {
    origin.span = span;
    const symbol = cx.symbolFor(name);
    if (cx.section.module.defines) cx.addThreadVariable(symbol, type);
    declare(
      cx,
      name,
      declaredAt(type, null, (_, id) => tree.ThreadGlobal(symbol, id)),
      span,
    );
  }
}

const mentions = (node: syntax.Expr, name: string): boolean =>
  someNode(node, (part) => part.kind === "Name" && part.name.toLowerCase() === name.toLowerCase());

/** The target is elaborated anew at each use, since a nested routine reaches it in another way. */
export function declareAbsolute(cx: Context, { name, type: written, target, span }: syntax.AbsoluteVariable): void {
  const type = storedType(cx, written);
  const { scope } = cx;
  const find = (): Variable => {
    const at = origin.span;
    const base = cx.inScope(scope, () => meaningOf(cx, target));
    if (base.kind === "ordinal") unsupported("`absolute` with a fixed address");
    if (base.kind !== "variable" || base.place.kind === "Materialized")
      return fail("not-a-variable", "`absolute` must name a variable");
    origin.span = at;
    return viewAs(cx, { ...base, locked: null }, type);
  };
  find();
  if (mentions(target, name)) unsupported(`laying ${name} over a variable of the same name`, span);
  declare(cx, name, { kind: "declared", counting: false, find }, span);
}

export function declareExternal(cx: Context, { name, type, symbol, span }: syntax.ExternalVariable): void {
  if (!cx.inRuntime) unsupported("an external variable");
  declare(
    cx,
    name,
    declaredAt(storedType(cx, type), null, (_, id) => tree.Global(symbol, id)),
    span,
  );
}
