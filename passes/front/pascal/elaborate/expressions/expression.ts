/** What each form of expression means. A name may stand for a type or a routine too, so a meaning is more than a value. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { fromInteger, narrowed } from "../../../../../languages/reals/extended.ts";
import { fromLiteral } from "../../../../../languages/reals/literals.ts";
import { type Item, integer, list, literal, ordinal, real, type Value } from "../../../shared/constants/values.ts";
import { fail, failAgain } from "../../../shared/errors.ts";
import { Char, Double, Int64, Single, UChar, WideChar } from "../../../shared/types/standard.ts";
import type { CharType, InterfaceType, Type } from "../../../shared/types/types.ts";
import { whole } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { identityOf } from "../conversions/guids.ts";
import { classReference } from "../conversions/receivers.ts";
import { withRepeatsMarked } from "../conversions/sets.ts";
import { lookUp, overloadsOf } from "../names/lookup.ts";
import { typeNamed } from "../names/type-names.ts";
import { resultOf } from "../operations/calls.ts";
import { classTest } from "../operations/class-tests.ts";
import { bufferOf } from "../operations/iso-files.ts";
import { meaningOfMember, selectMember } from "../operations/members.ts";
import { asCondition, binary, unary } from "../operations/operators.ts";
import { dereference } from "../operations/places.ts";
import { readProperty } from "../operations/properties.ts";
import { receiverOf, variableOf } from "../operations/variables.ts";
import { type Access, classOf } from "../symbols/classes.ts";
import type { Routines, TypeName, Unit } from "../symbols/entities.ts";
import type { Scope } from "../symbols/names.ts";
import { type Routine, routineValue } from "../symbols/routines.ts";
import { call } from "./calls.ts";
import { addressOf, indexed, selected } from "./designators.ts";
import { failIn } from "./heap-objects.ts";
import { inherited } from "./inherited.ts";
import { type SpecialForm, specialFormNamed } from "./special-forms.ts";
import { noteStandIns, specialised } from "./specialised.ts";

export type Meaning = Value | TypeName | Routines | SpecialForm | Unit;

/** With `called`, a function's own name means the function rather than its result. */
export function meaningOfName(cx: Context, name: string, scope: Scope, called: boolean): Meaning | Access {
  const entity = lookUp(cx, name, scope);
  switch (entity.kind) {
    case "declared":
      if (cx.hasModeSwitch("nonlocalgoto")) cx.landings.mentioned.add(entity.storage);
      if (!entity.resultOf || !(called || (cx.inOperand && cx.classicRoutines))) return variableOf(cx, entity);
      if (entity.resultOf.method && cx.section.method)
        return selectMember(cx, receiverOf(cx, cx.section.method.self), name);
      return { kind: "routines", overloads: overloadsIncluding(cx, entity.resultOf, scope) };
    case "member":
      return meaningOfMember(cx, entity.entity, receiverOf(cx, entity.opened));
    case "field":
    case "property":
      return meaningOfMember(cx, entity, null);
    case "routines":
      return entity.overloads.some(({ directives }) => directives.has("overload"))
        ? { kind: "routines", overloads: overloadsOf(cx, name, scope) }
        : entity;
    case "constant":
      return useConstant(cx, name, entity.value);
    case "label":
      return fail("not-a-value", `${name} is a label, which only goto can use`);
    // No plain name stands for these.
    case "templates":
      return failAgain();
    case "intrinsic":
      return specialFormNamed(entity.name);
    case "type":
    case "unit":
      return entity;
  }
}

function useConstant(cx: Context, name: string, value: Value): Value {
  const isNarrowLiteral = value.kind === "text" && value.type.kind === "literal" && value.type.element.size === 1;
  if (isNarrowLiteral && value.text.length > 255 && !cx.switches.longStrings) {
    fail("out-of-range", `${name} has more than 255 characters, so it needs {$H+}`);
  }
  return { ...value, span: origin.span };
}

/** A function whose name was refused as a duplicate is in no scope, yet its body may call it. */
function overloadsIncluding(cx: Context, own: Routine, scope: Scope): Routine[] {
  const overloads = overloadsOf(cx, own.name, scope);
  return overloads.length > 0 ? overloads : [own];
}

export const read = (cx: Context, named: Meaning | Access): Meaning =>
  named.kind === "access" ? readProperty(cx, named) : named;

export const meaningOf = (cx: Context, node: syntax.Expr, called = false): Meaning =>
  cx.at(node.span, () => read(cx, referenceHere(cx, node, called)));

/** Like `meaningOf`, but a property is left for the caller to read or write. */
export const referenceOf = (cx: Context, node: syntax.Expr): Meaning | Access =>
  cx.at(node.span, () => referenceHere(cx, node, false));

function referenceHere(cx: Context, node: syntax.Expr, called: boolean): Meaning | Access {
  const found = referenceOfForm(cx, node, called);
  if (cx.rehearsal) noteStandIns(cx, cx.rehearsal, found);
  return found;
}

function referenceOfForm(cx: Context, node: syntax.Expr, called: boolean): Meaning | Access {
  switch (node.kind) {
    case "Name":
      return (called && /^fail$/i.test(node.name) && failIn(cx)) || meaningOfName(cx, node.name, cx.scope, called);
    case "IntegerValue":
      return integer(whole(node.value));
    case "RealValue":
      return realLiteral(cx, fromLiteral(node.value));
    case "ByteText":
      return node.bytes.length === 1 ? ordinal(node.bytes.charCodeAt(0), Char) : literal(node.bytes, Char);
    case "WideText":
      return wideLiteral(node.units, WideChar);
    case "CodePoints":
      return wideLiteral(node.points, UChar);
    case "Nil":
      return ordinal(0, cx.words.Nil);
    case "TypeOperand":
      return { kind: "type", type: typeNamed(cx, node.type) };
    case "Select":
      return selected(cx, node);
    case "Specialise":
      return specialised(cx, node);
    case "Inherited":
      return inherited(cx, node);
    case "Index":
      return indexed(cx, node);
    case "Deref": {
      const value = evaluate(cx, node.pointer);
      if (cx.typeSection?.pointers.has(value.type))
        fail("invalid-type", `${value.type.name} has no target until its type section ends; start another with "type"`);
      return bufferOf(cx, value) ?? dereference(cx, value);
    }
    case "AddressOf":
      return addressOf(cx, node.operand);
    case "Call":
      return resultOf(call(cx, meaningOf(cx, node.callee, true), node.args, node.span), node.span);
    case "Unary":
      // To fpc, a minus before digits is part of the literal, and an integer literal that nothing holds is a real.
      if (node.operator === "-" && node.operand.kind === "IntegerValue" && -BigInt(node.operand.value) < Int64.low)
        return realLiteral(cx, fromInteger(-BigInt(node.operand.value)));
      return unary(cx, node.operator, evaluate(cx, node.operand));
    case "Binary": {
      if (node.operator === "is" || node.operator === "as")
        return classTest(cx, node.operator, evaluate(cx, node.left), testedAgainst(cx, node.right), node.right.span);
      return binary(cx, node.operator, operandOf(cx, node.left), operandOf(cx, node.right));
    }
    case "Brackets":
      return list(withRepeatsMarked(node.members.map((member) => itemOf(cx, member))));
    case "Parenthesized":
      return meaningOf(cx, node.value);
    case "Formatted":
      return fail("wrong-arguments", "only Write, WriteLn and Str take a `:width`; remove it");
    case "Range":
    case "ArrayConstant":
    case "RecordConstant":
      return fail("type-mismatch", "a single value is needed here, not a range or a list");
  }
}

/** In modes delphi and tp, a procedural variable is called even where it is compared. */
function operandOf(cx: Context, node: syntax.Expr): Value {
  const value = evaluate(cx, node);
  if (!cx.classicRoutines || value.kind !== "variable" || value.type.kind !== "routine") return value;
  return fail(
    "not-a-value",
    "in this mode a procedural variable is called here; use Assigned, or put @ before it",
    node.span,
  );
}

/** A real literal is a Single when that is exact. */
function realLiteral(cx: Context, value: bigint): Value {
  const least = cx.switches.minRealSize === 4 ? Single : Double;
  return real(value, narrowed(value, least.size) === value ? least : cx.Extended);
}

function wideLiteral(codes: readonly number[], element: CharType): Value {
  if (codes.length === 1) return ordinal(codes[0], element);
  return literal(codes.map((code) => String.fromCodePoint(code)).join(""), element);
}

export function itemOf(cx: Context, node: syntax.Expr, wantsRoutine = false): Item {
  if (node.kind !== "Range") return { low: evaluate(cx, node, wantsRoutine), high: null };
  return { low: evaluate(cx, node.low), high: evaluate(cx, node.high) };
}

/** A routine's name is a call of it, except in modes delphi and tp where the context `wantsRoutine`. */
export function asValue(cx: Context, meaning: Meaning, span: number, wantsRoutine = false): Value {
  switch (meaning.kind) {
    case "routines":
      if (wantsRoutine && cx.classicRoutines)
        return { ...routineValue(meaning.overloads, false, meaning.receiver), span };
      return resultOf(call(cx, meaning, [], span), span);
    case "intrinsic":
      return resultOf(call(cx, meaning, [], span), span);
    case "type":
      return cx.at(span, () => typeAsValue(cx, meaning.type));
    case "unit":
      return fail("not-a-value", `${meaning.name} is the name of a unit or program, not a value`, span);
    case "variable": {
      if (meaning.type.kind !== "routine" || wantsRoutine || !cx.classicRoutines) return meaning;
      const { parameters, result } = meaning.type.signature;
      return parameters.length > 0 || result.kind === "void" ? meaning : resultOf(call(cx, meaning, [], span), span);
    }
    case "computed":
    case "ordinal":
    case "real":
    case "text":
    case "list":
    case "routine":
    case "slice":
      return meaning;
  }
}

/** A class's name is a reference to the class, and an interface's name is what identifies it. */
function typeAsValue(cx: Context, type: Type): Value {
  const of = type.kind !== "record" && classOf(type);
  if (!of) return fail("not-a-value", `${type.name} is a type; a variable or value is needed here`);
  if (of.corbaName !== undefined) return literal(of.corbaName, Char);
  return of.flavour === "class" ? classReference(cx, of) : identityOf(cx, of);
}

/** The right side of `is` or `as`. */
function testedAgainst(cx: Context, node: syntax.Expr): InterfaceType | Value {
  const meaning = meaningOf(cx, node);
  return meaning.kind === "type" && meaning.type.kind === "interface" ? meaning.type : asValue(cx, meaning, node.span);
}

export function evaluate(cx: Context, node: syntax.Expr, wantsRoutine = false): Value {
  return asValue(cx, meaningOf(cx, node), node.span, wantsRoutine);
}

/** Like `evaluate`, but a procedural variable is never called. */
export function uncalled(cx: Context, node: syntax.Expr): Value {
  const meaning = meaningOf(cx, node);
  return asValue(cx, meaning, node.span, meaning.kind === "variable");
}

export const conditionOf = (cx: Context, node: syntax.Expr): tree.Expr =>
  cx.at(node.span, () => asCondition(cx, evaluate(cx, node)));
