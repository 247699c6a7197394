/** Calls, their arguments, and type transfers, which are written like calls. */
import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, int64, resize, wrapTo, writable } from "../../../shared/building/nodes.ts";
import { computed, ordinal, real, textOf, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { rowOf } from "../../../shared/types/layout.ts";
import { Double, integerOf } from "../../../shared/types/standard.ts";
import { isAddress, isOrdinal, type OpenArrayType, type Parameter, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { AnyReal, AnyWhole, isStorageUnit, isWhole, sameType, spell, WORD } from "../types.ts";
import { convert, hint, nodeOf, placeOf, textAsArray, viewed } from "./convert.ts";
import { asValue, evaluate, type Meaning, meaningOf } from "./expression.ts";

function checkCount(name: string, least: number, most: number, given: number): void {
  if (given >= least && given <= most) return;
  const count = least === most ? `${least}` : given < least ? `at least ${least}` : `at most ${most}`;
  fail("wrong-arguments", `${name} takes ${count} argument${/\b1$/.test(count) ? "" : "s"}, not ${given}`);
}

const nameOf = (callee: syntax.Expr): string => ("name" in callee ? callee.name : "this procedure");

export function callFunction(cx: Context, node: syntax.Call): Value {
  const result = call(cx, node);
  if ("type" in result && result.type.kind !== "void") return result;
  return fail("type-mismatch", `${nameOf(node.callee)} returns no value, so it can only be a statement`);
}

export function callProcedure(cx: Context, node: syntax.Perform): tree.Stmt {
  const result = call(cx, node);
  if (!("type" in result)) return result;
  if (result.type.kind === "void") return tree.Evaluate(exprOf(cx, result));
  return fail(
    "type-mismatch",
    `${nameOf(node.callee)} returns ${spell(result.type)}, which must be used; assign it to a variable`,
  );
}

function call(cx: Context, { callee, args }: syntax.Call | syntax.Perform): Value | tree.Stmt {
  const meaning = meaningOf(cx, callee);
  const name = nameOf(callee);
  if (meaning.kind === "standard") {
    checkCount(name, ...meaning.arity, args.length);
    return meaning.call(args);
  }
  const values = args.map((arg) => evaluate(cx, arg));
  if (meaning.kind !== "type") return callWith(cx, name, meaning, values, callee.span);
  checkCount(`a type transfer to ${name}`, 1, 1, args.length);
  return transfer(cx, values[0], meaning.type);
}

export function callWith(cx: Context, name: string, meaning: Meaning, values: readonly Value[], span: number): Value {
  const build = (callee: tree.Callee, parameters: readonly Parameter[], result: Type): Value => {
    checkCount(name, parameters.length, parameters.length, values.length);
    const args = parameters.map((parameter, at) => argumentFor(cx, values[at], parameter));
    return computed(tree.Call(callee, args, cx.id(result)), result);
  };
  if (meaning.kind === "procedure") {
    const { symbol, signature, parent } = meaning.routine;
    cx.frame.callees.add(symbol);
    const callee = parent ? tree.Nested(symbol, cx.frame.depth - parent.depth) : tree.Direct(symbol);
    return build(callee, signature.parameters, signature.result);
  }
  const value = asValue(cx, meaning, span);
  if (value.type.kind !== "routine")
    fail("not-callable", `${spell(value.type)} is not a procedure; is ":=" or an operator missing?`);
  return build(tree.Indirect(exprOf(cx, value)), value.type.signature.parameters, value.type.signature.result);
}

function argumentFor(cx: Context, value: Value, { name, passing, type }: Parameter): tree.Argument {
  if (passing === "var") writable(value, `pass this as the VAR parameter ${name}`);
  if (type.kind === "open") return openArgument(cx, value, type, name);
  if (passing === "value")
    return tree.ByValue(
      nodeOf(
        cx,
        convert(cx, value, type, (from, to) => `pass ${from} as ${name}: ${to}`),
      ),
    );
  const given = value.type;
  const isLoose =
    type === cx.words.Pointer ? given.kind === "pointer" : isStorageUnit(type) && given.size === type.size;
  if (!isLoose && !sameType(cx, given, type)) {
    const message = `cannot pass ${spell(given)} as VAR ${name}: ${spell(type)}; a VAR parameter needs the very same type`;
    fail("type-mismatch", message, value.span);
  }
  return tree.ByRef(placeOf(cx, value));
}

function openArgument(cx: Context, given: Value, { element }: OpenArrayType, name: string): tree.Argument {
  const text = textOf(given);
  const isNumber = given.kind === "ordinal" && given.type === AnyWhole;
  const value = text ? textAsArray(cx, text) : isNumber ? computed(resize(cx, given, WORD), WORD) : given;
  const { type } = value;
  const isArray = type.kind === "array" || type.kind === "open";
  if (isArray && sameType(cx, type.element, element)) return tree.WholeArray(placeOf(cx, value));
  // Anything may be passed as an array of SYSTEM's words or bytes, if it is made of whole ones.
  const units = (type.kind === "open" ? type.element : type).size / element.size;
  if (!isStorageUnit(element) || !Number.isInteger(units)) {
    const message = `cannot pass ${spell(given.type)} as ${name}: ARRAY OF ${spell(element)}`;
    fail("type-mismatch", message + (isArray ? hint(type.element, element) : ""), given.span);
  }
  const row = viewed(cx, value, rowOf(units, element)).place;
  if (type.kind !== "open") return tree.WholeArray(row);
  const scaled = tree.Binary("mul", tree.OpenHigh(placeOf(cx, value), builtin.Int64), int64(units), builtin.Int64);
  return tree.Slice(row, int64(0), tree.Binary("add", scaled, int64(units - 1), builtin.Int64));
}

/** `T(x)`: the same bits. Ordinals and addresses may also be extended or cut. */
export function transfer(cx: Context, given: Value, to: Type): Value {
  const isBits = (type: Type): boolean => isOrdinal(type) || isAddress(type);
  if (isBits(given.type) && isBits(to)) {
    if (given.kind !== "ordinal") return computed(resize(cx, given, to), to);
    return ordinal(wrapTo(given.value, to), isWhole(to) ? AnyWhole : to);
  }
  if (given.kind === "real" && given.type === AnyReal && to.size === Double.size)
    return viewed(cx, real(given.value, Double), to);
  const sized = given.type === AnyWhole && [1, 2, 4].includes(to.size) ? integerOf(to.size, false) : null;
  const value = sized ? computed(resize(cx, given, sized), sized) : given;
  const from = value.type;
  if (from.size === to.size && from.kind !== "open" && from.kind !== "literal") return viewed(cx, value, to);
  return fail(
    "type-mismatch",
    `a type transfer keeps the bits, but ${spell(from)} and ${spell(to)} differ in size; to convert, use VAL`,
  );
}

/** A call of a routine of the runtime that takes only values. */
export const callRuntime = (symbol: string, args: readonly tree.Expr[], result: number = builtin.Void): tree.Expr =>
  tree.Call(
    tree.Direct(symbol),
    args.map((arg) => tree.ByValue(arg)),
    result,
  );
