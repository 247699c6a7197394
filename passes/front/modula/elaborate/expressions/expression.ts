/** Expressions and designators. */

import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { fromLiteral } from "../../../../../languages/reals/literals.ts";
import { asInt64, exprOf } from "../../../shared/building/nodes.ts";
import {
  computed,
  isConstant,
  ordinal,
  real,
  type Value,
  type Variable,
  variable,
} from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Bool, Char, UChar } from "../../../shared/types/standard.ts";
import type { Field, Type } from "../../../shared/types/types.ts";
import { whole } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { type Entity, exportOf, lookUp, type Routine } from "../scope.ts";
import { AnyReal, AnyWhole, hostOf, isWhole, procedureType, spell, spellSignature, WORD } from "../types.ts";
import { callFunction } from "./calls.ts";
import { construct } from "./constructors.ts";
import { convertFor, nodeOf, textAsArray, textConstant } from "./convert.ts";
import { binary, unary } from "./operators.ts";
import { isStatic, selected } from "./structures.ts";

export type Meaning = Value | Exclude<Entity, { kind: "value" }>;

const mentioned = (entity: Entity): Meaning => (entity.kind === "value" ? entity.find() : entity);

export const meaningOf = (cx: Context, node: syntax.Expr): Meaning => cx.at(node.span, () => meaningHere(cx, node));

function meaningHere(cx: Context, node: syntax.Expr): Meaning {
  switch (node.kind) {
    case "IntegerValue":
      return ordinal(whole(node.value), AnyWhole);
    case "RealValue":
      return real(fromLiteral(node.value), AnyReal);
    case "ByteText":
      return textConstant(node.bytes, Char);
    case "CodePoints":
      return textConstant(node.points.map((point) => String.fromCodePoint(point)).join(""), UChar);
    case "Name":
      return mentioned(lookUp(cx.scope, node.name, node.span, cx.modules.values()).entity());
    case "Select":
      return selection(cx, meaningOf(cx, node.base), node);
    case "Index":
      return element(cx, evaluate(cx, node.base), evaluate(cx, node.index));
    case "Deref":
      return referent(cx, evaluate(cx, node.pointer));
    case "Call":
      return callFunction(cx, node);
    case "SetOf":
      return construct(cx, node);
    case "Repeated":
      return fail("type-mismatch", "BY repeats only the elements of an array");
    case "Unary":
      return unary(cx, node.operator, evaluate(cx, node.operand));
    case "Binary":
      return binary(cx, node.operator, evaluate(cx, node.left), evaluate(cx, node.right));
    case "Parenthesized": {
      const value = evaluate(cx, node.value);
      return value.kind === "variable" ? { ...value, locked: "in parentheses it is a value" } : value;
    }
  }
}

export function asValue(cx: Context, meaning: Meaning, span: number): Value {
  switch (meaning.kind) {
    case "procedure":
      return cx.at(span, () => procedureValue(cx, meaning.routine));
    case "type":
      return fail("not-a-value", `${spell(meaning.type)} is a type, but a value is needed here`, span);
    case "module":
      return fail("not-a-value", `${meaning.name} is a module; select one of its names, as in ${meaning.name}.x`, span);
    case "standard":
      return fail("not-a-value", `${meaning.name} is a standard procedure, which can only be called`, span);
    case "computed":
    case "variable":
    case "ordinal":
    case "real":
    case "text":
    case "list":
    case "routine":
    case "slice":
      return meaning;
  }
}

export const evaluate = (cx: Context, node: syntax.Expr): Value => asValue(cx, meaningOf(cx, node), node.span);

const notConstant = ({ span }: syntax.Expr): never =>
  fail("not-constant", "this must be a constant, which is known before the program runs", span);

export function constantOf(cx: Context, node: syntax.Expr): Value {
  const value = evaluate(cx, node);
  return isConstant(value) ? value : notConstant(node);
}

/** What CONST may name: also a procedure, an array or a record. */
export function staticOf(cx: Context, node: syntax.Expr): Value {
  const value = evaluate(cx, node);
  return isStatic(cx, value) ? value : notConstant(node);
}

export function typeNamed(cx: Context, node: syntax.Expr): Type {
  const meaning = meaningOf(cx, node);
  if (meaning.kind === "type") return meaning.type;
  return fail("not-a-type", `${"name" in node ? node.name : "this"} is not a type`, node.span);
}

export const conditionOf = (cx: Context, node: syntax.Expr): tree.Expr =>
  nodeOf(cx, convertFor(cx, evaluate(cx, node), Bool, "a condition"));

function procedureValue(cx: Context, { name, symbol, signature, parent }: Routine): Value {
  if (parent)
    fail(
      "type-mismatch",
      `${name} is local to another procedure, so it cannot be a value; to call it, write ${name}(...)`,
    );
  const type = procedureType(cx, spellSignature(signature), () => signature);
  return computed(tree.RoutineAddress(symbol, cx.id(cx.words.Pointer)), type);
}

export const fieldOf = (cx: Context, record: Variable, { name, offset, type }: Field): Variable =>
  variable(tree.Field(record.place, name, offset, cx.id(type)), type, record.locked);

function selection(cx: Context, base: Meaning, { name, span, base: written }: syntax.Select): Meaning {
  if (base.kind === "module") return mentioned(exportOf(base, name, span).entity());
  const record = asValue(cx, base, written.span);
  if (record.kind !== "variable" || record.type.kind !== "record") {
    const hint = record.type.kind === "pointer" ? `; to follow the pointer, write ^.${name}` : "";
    return fail("type-mismatch", `${spell(record.type)} is not a record, so it has no field ${name}${hint}`);
  }
  const field = record.type.fields.get(name);
  if (!field) fail("unknown-identifier", `${spell(record.type)} has no field ${name}`);
  return selected(cx, record, name, fieldOf(cx, record, field));
}

function element(cx: Context, base: Value, given: Value): Value {
  const array = base.kind === "text" ? textAsArray(cx, base) : base;
  const { type } = array;
  if (array.kind !== "variable" || (type.kind !== "array" && type.kind !== "open"))
    return fail("type-mismatch", `${spell(type)} is not an array, so it cannot be indexed`);
  const bounds = type.kind === "array" ? type.index : AnyWhole;
  // Only a constant is checked here: the element's own check covers the rest.
  const wanted =
    given.kind === "ordinal" ? bounds : isWhole(bounds) && isWhole(given.type) ? given.type : hostOf(bounds);
  const place = tree.Index(array.place, asInt64(cx, convertFor(cx, given, wanted, "this index")), cx.id(type.element));
  const part = variable(cx.options.rangeChecks ? tree.Bounded(place, place.type) : place, type.element, array.locked);
  return given.kind === "ordinal" ? selected(cx, array, given.value, part) : part;
}

function referent(cx: Context, pointer: Value): Variable {
  const type = cx.actual(pointer.type);
  if (type.kind !== "pointer") fail("type-mismatch", `${spell(type)} is not a pointer, so ^ cannot follow it`);
  const target = type === cx.words.Pointer ? WORD : type.target;
  if (target.kind === "void")
    fail("opaque-type", `${type.name} is opaque: only its implementation module may follow it`);
  return variable(tree.Deref(exprOf(cx, pointer), cx.id(target)), target, null);
}
