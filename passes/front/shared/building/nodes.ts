/** From values to the nodes of the typed language. */

import { elementsOf } from "../../../../languages/facts/blocks.ts";
import { builtin } from "../../../../languages/facts/builtin-types.ts";
import { type Node as AnyNode, someNode } from "../../../../languages/generated/AnyTree.ts";
import * as tree from "../../../../languages/generated/Typed.ts";
import { toLiteral } from "../../../../languages/reals/literals.ts";
import { mayItself } from "../../../../languages/tree/effects.ts";
import { isExpr } from "../../../../languages/tree/sorts.ts";
import { countFor } from "../constants/reals.ts";
import { type RealConstant, type Value, type Variable, variable } from "../constants/values.ts";
import { fail } from "../errors.ts";
import { sameFamily } from "../types/equality.ts";
import { Extended, Int64 } from "../types/standard.ts";
import { isAddress, isHandle, isOrdinal, type StringType, type Type } from "../types/types.ts";
import { stored, type Whole, whole, wrap } from "../types/whole.ts";
import type { Builder } from "./builder.ts";

export const lockedByPacking = "it is part of something bitpacked, so it has no address";

export const int64 = (value: Whole): tree.Expr => tree.Int(stored(value), builtin.Int64);

export const tagOf = (cx: Builder, type: Type): tree.Tag => tree.ImpliedTag(cx.id(type));

export const block = (body: readonly tree.Stmt[]): tree.Stmt => (body.length === 1 ? body[0] : tree.Block(body));

function textNode(cx: Builder, text: string, type: StringType, span: number): tree.Expr {
  const id = cx.id(type);
  if (text === "") return tree.EmptyHandle(id, span);
  const length = type.element.size === 4 ? elementsOf(text, 4).length : text.length;
  return tree.Text(text, tree.Elements(int64(length), id), tagOf(cx, type), id, span);
}

function realNode(cx: Builder, { value, type, span }: RealConstant): tree.Expr {
  const [literal, id] = [toLiteral(value), cx.id(type)];
  if (!type.storage) return tree.Real(literal, id, span);
  if (type.storage === "padded") return tree.RecordValue([tree.Cell(0, tree.Real(literal, cx.id(Extended)))], id, span);
  const count = countFor(value, type) ?? fail("out-of-range", `${literal} does not fit a ${type.name}`, span);
  return tree.Int(stored(whole(count)), id, span);
}

/** The value as a node of its own type. */
export function exprOf(cx: Builder, value: Value): tree.Expr {
  const { span } = value;
  switch (value.kind) {
    case "computed":
      return value.expr;
    case "variable":
      return value.reading ?? tree.Load(value.place, value.place.type, span);
    case "ordinal":
      return tree.Int(stored(value.value), cx.id(value.type), span);
    case "real":
      return realNode(cx, value);
    case "text": {
      const { type, text } = value;
      if (type.kind === "short") return tree.ShortText(text, cx.id(type), span);
      if (value.page && text !== "" && type.kind === "string")
        return tree.PagedText(text, value.page, cx.id(type), span);
      return textNode(cx, text, type.kind === "string" ? type : cx.words.stringOf(type.element), span);
    }
    case "list":
    case "routine":
    case "slice":
      return fail("type-mismatch", `${value.type.name} cannot be used here`, span);
  }
}

/** Bits as a variable. Where a place is needed, it is a copy of them, so `writable` refuses it. */
export function bitVariable(bits: tree.Bits, type: Type, locked: string | null): Variable {
  const reading = tree.LoadBits(bits, bits.type);
  return { ...variable(tree.Materialized(reading, bits.type), type, locked, reading), bits };
}

/** The same memory as another type. A scalar is read by a conversion, since a load of the view would keep it out of a register. */
export function viewAs(cx: Builder, value: Variable, type: Type): Variable {
  const id = cx.id(type);
  if (value.bits) {
    if (isOrdinal(type) && type.size === value.type.size)
      return bitVariable({ ...value.bits, type: id }, type, value.locked);
    return viewAs(cx, variable(value.place, value.type, lockedByPacking), type);
  }
  if (id === value.place.type) return variable(value.place, type, value.locked, value.reading);
  const from = value.type;
  const isBits = (it: Type): boolean => isOrdinal(it) || isAddress(it);
  const converts = from.size === type.size && isBits(type) && (isBits(from) || isHandle(from));
  return variable(tree.View(value.place, id), type, value.locked, converts ? resize(cx, value, type) : null);
}

/** The value as a variable: itself, or a temporary. */
export function materialize(cx: Builder, value: Value): Variable {
  if (value.kind === "variable") return value;
  const expr = exprOf(cx, value);
  const type = value.type.kind === "literal" ? cx.words.stringOf(value.type.element) : value.type;
  const place =
    expr.kind === "Load" && expr.place.kind === "Constant" ? expr.place : tree.Materialized(expr, expr.type);
  return variable(place, type, "it is a value, not a variable", expr);
}

export const temporary = (cx: Builder, name: string, type: Type): Variable =>
  variable(tree.Local(cx.addLocal(name, type), cx.id(type)), type, null);

export const zeroOf = (cx: Builder, type: Type): tree.Expr => tree.Load(tree.Constant("", cx.id(type)), cx.id(type));

/** An ordinal or pointer, extended or cut to another such type, with no check. */
export function resize(cx: Builder, value: Value, to: Type): tree.Expr {
  if (value.kind === "ordinal") return tree.Int(stored(wrapTo(value.value, to)), cx.id(to), value.span);
  const from = value.type;
  const alike =
    from === to ||
    (isOrdinal(from) && isOrdinal(to)
      ? from.size === to.size && from.signed === to.signed && sameFamily(from, to)
      : isAddress(from) && isAddress(to));
  return alike ? exprOf(cx, value) : tree.Convert(exprOf(cx, value), cx.id(to));
}

export const wrapTo = (value: Whole, type: Type): Whole =>
  wrap(value, isOrdinal(type) ? type : { size: type.size, signed: false });

export const asInt64 = (cx: Builder, value: Value): tree.Expr => resize(cx, value, Int64);

/** The place of a variable that may be written through it: a string's element is unshared first. */
function unshared({ place, locked }: Variable): tree.Place {
  const unshare = (at: tree.Place): tree.Place => {
    if (at.kind === "View") return { ...at, place: unshare(at.place) };
    if (at.kind === "Bounded") return { ...at, element: unshare(at.element) };
    if (at.kind !== "StringElement" || at.string.kind !== "Load") return at;
    return tree.UniqueElement(at.string.place, at.index, tree.ImpliedTag(at.string.type), at.type, at.span);
  };
  return locked ? place : unshare(place);
}

/** The variable that a statement or call is about to change. `action` completes "cannot ...". */
export function writable(value: Value, action: string): Variable {
  if (value.kind === "variable" && !value.locked && !value.bits) {
    return variable(unshared(value), value.type, null, value.reading);
  }
  const reason = value.kind === "variable" ? (value.locked ?? lockedByPacking) : "it is a value, not a variable";
  return fail("not-a-variable", `cannot ${action}: ${reason}; use a variable instead`, value.span);
}

/** The same for the target of an assignment, which needs no address. */
export const assignable = (value: Value, action: string): Variable =>
  value.kind === "variable" && value.bits && !value.locked ? value : writable(value, action);

/** Lets a statement mention a variable several times, though its place is found once. */
export function withAlias(cx: Builder, target: Variable, use: (target: Variable) => tree.Stmt): tree.Stmt {
  if (!someNode(target.place, callsCode)) return use(target);
  const local = cx.addLocal("place", cx.words.Pointer);
  const alias = variable(tree.Alias(local, target.place.type), target.type, target.locked);
  return tree.With(local, target.place, use(alias));
}

/** Whether an expression itself runs other code. The statements inside expressions only set hidden variables. */
export const callsCode = (node: AnyNode): boolean => mayItself(node, "call") && isExpr(node);
