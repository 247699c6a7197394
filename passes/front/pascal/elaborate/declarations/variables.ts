/** Variables of every kind of storage. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { unsupported } from "../../../shared/errors.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { staticValue } from "../expressions/compile-time.ts";
import { declare } from "../names/lookup.ts";
import { checkDelphiVariable, refuseOwnNames } from "../names/type-names.ts";
import { noteVariable } from "../operations/debugging.ts";
import { localAt, variableOf } from "../operations/variables.ts";
import { type Declared, declared } from "../symbols/entities.ts";
import { defineGlobal } from "./initial-values.ts";
import { storedType, typeOf } from "./types.ts";

/** A record may have a `class var` of its own type, whose size is not yet known. */
const isOwnType = ({ section }: Context, type: Type): boolean => type === section.within?.record && !type.complete;

function global(cx: Context, name: string, type: Type, initial: syntax.Expr | null): Declared {
  const symbol = cx.symbolFor(name);
  const span = origin.span;
  const define = (): void => defineGlobal(cx, symbol, type, initial, span);
  if (isOwnType(cx, type)) cx.unresolved.push(define);
  else cx.attempt(define);
  return { ...declared(type, { kind: "global", symbol }), isInitialised: initial !== null };
}

/** An initialised local gets its value on every entry: a structured one, from a static copy. */
function local(cx: Context, name: string, type: Type, initial: syntax.Expr | null): Declared {
  const entity = localAt(cx, cx.addLocal(name, type), type, false, null);
  if (!initial) return entity;
  const isStructured = ["record", "array", "bits", "dynamic"].includes(type.kind);
  const value = isStructured
    ? tree.Load(variableOf(cx, global(cx, name, type, initial)).place, cx.id(type))
    : staticValue(cx, initial, type);
  cx.frame.prologue.push(tree.Assign(value, variableOf(cx, entity).place));
  return entity;
}

export function declareVariables(cx: Context, node: syntax.Variables): void {
  const isMember = cx.section.within && !cx.section.isLocal;
  if (!isMember) refuseOwnNames(node.type, node.names);
  checkDelphiVariable(cx, node.type);
  const type = (isMember ? typeOf : storedType)(cx, node.type);
  for (const { name, span } of node.names) {
    const entity = cx.at(span, () => (cx.section.isLocal ? local : global)(cx, name, type, node.initial));
    declare(cx, name, entity, span);
    noteVariable(cx, name, entity, span);
  }
}

export function declareTypedConstant(cx: Context, { name, type: written, value, span }: syntax.TypedConstant): void {
  const type = storedType(cx, written);
  const locked = cx.switches.writableConstants ? null : "it is a typed constant, under {$J-}";
  const symbol = cx.symbolFor(name);
  // The name comes first, since the value may hold its address.
  const entity = { ...declared(type, { kind: "global", symbol }, locked), isInitialised: true };
  declare(cx, name, entity, span);
  noteVariable(cx, name, entity, span);
  defineGlobal(cx, symbol, type, value, span);
}

export function declareThreadVariables(cx: Context, node: syntax.ThreadVariables): void {
  refuseOwnNames(node.type, node.names);
  const type = storedType(cx, node.type);
  for (const { name, span } of node.names) {
    const symbol = cx.symbolFor(name);
    cx.at(span, () => cx.addThreadVariable(symbol, type));
    if (cx.hasOperators(type)) cx.section.module.globals.push({ symbol, type, starts: "in each thread" });
    const entity = declared(type, { kind: "thread", symbol });
    declare(cx, name, entity, span);
    noteVariable(cx, name, entity, span);
  }
}

export function declareExternal(cx: Context, { name, type, symbol, span }: syntax.ExternalVariable): void {
  if (!cx.inRuntime) unsupported("an external variable");
  declare(cx, name, declared(storedType(cx, type), { kind: "global", symbol }), span);
}
