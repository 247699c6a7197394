/** The standard procedures that give a value. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { wholeOf } from "../../../../../languages/reals/arithmetic.ts";
import { fromInteger, isOrdinary, largest, magnitude, signed } from "../../../../../languages/reals/extended.ts";
import { exprOf, resize } from "../../../shared/building/nodes.ts";
import { computed, ordinal, real, textOf, truth, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { checkSize } from "../../../shared/types/layout.ts";
import { Bool, Char, Double, Extended, Int64, LongInt, LongWord, UChar } from "../../../shared/types/standard.ts";
import { isOrdinal, type OrdinalType, type RealType, type Type } from "../../../shared/types/types.ts";
import { calculate, type Whole, whole } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { callRuntime } from "../expressions/calls.ts";
import { convertFor, placeOf, textAsArray, toOrdinal } from "../expressions/convert.ts";
import { asValue, evaluate, meaningOf, typeNamed } from "../expressions/expression.ts";
import { wholeConstant } from "../expressions/whole-numbers.ts";
import type { StandardProcedure } from "../scope.ts";
import { AnyReal, AnyWhole, hostOf, IntegerOrCardinal, isWhole, spell } from "../types.ts";

export const standard = (
  name: string,
  least: number,
  most: number,
  call: StandardProcedure["call"],
): StandardProcedure => ({
  kind: "standard",
  name,
  arity: [least, most],
  call,
});

/** A whole constant fits whatever it is used with. */
const constant = (value: Whole, type: OrdinalType): Value => ordinal(value, isWhole(type) ? AnyWhole : type);

function asOrdinal(cx: Context, value: Value, to: OrdinalType): Value {
  const result = toOrdinal(cx, value, to);
  return result.kind === "ordinal" ? constant(result.value, to) : result;
}

function asReal(cx: Context, value: Value, to: RealType): Value {
  if (value.kind === "ordinal" || value.kind === "real")
    return real(value.kind === "real" ? value.value : fromInteger(BigInt(value.value)), to === Double ? AnyReal : to);
  const number = value.type.size < 8 && isOrdinal(value.type) ? resize(cx, value, Int64) : exprOf(cx, value);
  return computed(
    value.type.kind === "real" && value.type.size === to.size ? number : tree.Convert(number, cx.id(to)),
    to,
  );
}

function truncated(cx: Context, value: Value): Value {
  if (value.kind !== "real")
    return computed(
      tree.RealFunction("trunc", exprOf(cx, value.type.size < 8 ? asReal(cx, value, Double) : value), builtin.Int64),
      Int64,
    );
  if (!isOrdinary(value.value)) fail("out-of-range", "this constant is too large to be a whole number");
  return wholeConstant(whole(wholeOf(value.value, "trunc")));
}

function absolute(cx: Context, value: Value): Value | null {
  const { type } = value;
  if (value.kind === "real") return real(magnitude(value.value), value.type);
  if (type.kind === "real") return computed(tree.Unary("abs", exprOf(cx, value), cx.id(type)), type);
  if (!isWhole(type)) return null;
  if (value.kind === "ordinal") return wholeConstant(value.value < 0 ? calculate("sub", 0, value.value) : value.value);
  if (!type.signed) return computed(exprOf(cx, value), type);
  const size = computed(tree.Unary("abs", resize(cx, value, Int64), builtin.Int64), Int64);
  return toOrdinal(cx, size, "adapts" in type ? AnyWhole : hostOf(type));
}

function odd(cx: Context, value: Value): Value {
  if (value.kind === "ordinal") return truth(calculate("and", value.value, 1) === 1);
  const id = cx.id(value.type);
  const bit = tree.Binary("and", exprOf(cx, value), tree.Int(1, id), id);
  return computed(tree.Compare("ne", bit, tree.Int(0, id), builtin.Boolean), Bool);
}

function capital(cx: Context, value: Value): Value {
  if (value.kind !== "ordinal") return computed(callRuntime("Modula.CAP", [exprOf(cx, value)], builtin.Char), Char);
  return ordinal(value.value >= 97 && value.value <= 122 ? Number(value.value) - 32 : value.value, Char);
}

function high(cx: Context, value: Value): Value | null {
  const text = textOf(value);
  const array = text ? textAsArray(cx, text) : value;
  if (array.type.kind === "array") return constant(array.type.index.high, array.type.index);
  if (array.type.kind !== "open" || array.kind !== "variable") return null;
  return computed(tree.Convert(tree.OpenHigh(array.place, builtin.Int64), builtin.LongWord), LongWord);
}

/** A string ends at its first zero. */
function length(cx: Context, value: Value): Value | null {
  const text = textOf(value);
  if (text) return wholeConstant([...text.text.split("\0", 1)[0]].length);
  const { type } = value;
  if ((type.kind !== "array" && type.kind !== "open") || type.element !== Char) return null;
  const string = tree.WholeArray(placeOf(cx, value));
  return computed(tree.Call(tree.Direct("Modula.Strings_Length"), [string], builtin.LongWord), LongWord);
}

function extreme(type: Type, end: "low" | "high"): Value {
  if (isOrdinal(type)) return constant(type[end], type);
  if (type.kind === "set") return extreme(type.element, end);
  if (type.kind !== "real") return fail("type-mismatch", `${spell(type)} has no least or greatest value`);
  return real(signed(end === "low", largest(type.size)), type);
}

function val(cx: Context, to: Type, value: Value): Value {
  const from = value.type;
  if (to.kind === "real" && (isWhole(from) || from.kind === "real")) return asReal(cx, value, to);
  if (isWhole(to) && from.kind === "real") return asOrdinal(cx, truncated(cx, value), to);
  if (isOrdinal(to) && (isOrdinal(from) || from === cx.words.Pointer)) return asOrdinal(cx, value, to);
  if (to === cx.words.Pointer && isWhole(from)) return computed(resize(cx, value, to), to);
  return fail("type-mismatch", `VAL cannot convert ${spell(from)} to ${spell(to)}`, value.span);
}

/** Of a type, or of a variable. */
export function sizeOf(cx: Context, node: syntax.Expr): Value {
  const meaning = meaningOf(cx, node);
  const given = meaning.kind === "type" ? null : asValue(cx, meaning, node.span);
  const value = given?.kind === "text" ? textAsArray(cx, given) : given;
  const type = value?.type ?? typeNamed(cx, node);
  checkSize(type.size, spell(type));
  if (type.kind !== "open" || value?.kind !== "variable") return wholeConstant(type.size);
  const id = builtin.LongWord;
  const count = tree.Binary("add", tree.Convert(tree.OpenHigh(value.place, builtin.Int64), id), tree.Int(1, id), id);
  return computed(tree.Binary("mul", count, tree.Int(type.element.size, id), id), LongWord);
}

export function standardFunctions(cx: Context): StandardProcedure[] {
  /** `apply` gives null for a value that is not what it `takes`. */
  const ofValue = (name: string, takes: string, apply: (value: Value, type: Type) => Value | null): StandardProcedure =>
    standard(name, 1, 1, ([node]) => {
      const value = evaluate(cx, node);
      return (
        apply(value, value.type) ?? fail("type-mismatch", `${name} takes ${takes}, not ${spell(value.type)}`, node.span)
      );
    });
  const of = (name: string, type: Type, apply: (value: Value) => Value): StandardProcedure =>
    standard(name, 1, 1, ([node]) => apply(convertFor(cx, evaluate(cx, node), type, `the argument of ${name}`)));
  const floating = (name: string, to: RealType): StandardProcedure =>
    ofValue(name, "a number", (value, type) => (isWhole(type) || type.kind === "real" ? asReal(cx, value, to) : null));
  return [
    ofValue("ABS", "a number", (value) => absolute(cx, value)),
    of("CAP", Char, (value) => capital(cx, value)),
    ofValue("CHR", "a whole number", (value, type) => (isWhole(type) ? asOrdinal(cx, value, Char) : null)),
    floating("FLOAT", Double),
    floating("LFLOAT", Extended),
    ofValue("INT", "an ordinal or a real", (value, type) =>
      isOrdinal(type) || type.kind === "real" ? val(cx, LongInt, value) : null,
    ),
    ofValue("LENGTH", "a string", (value) => length(cx, value)),
    ofValue("HIGH", "an array", (value) => high(cx, value)),
    standard("MAX", 1, 1, ([node]) => extreme(typeNamed(cx, node), "high")),
    standard("MIN", 1, 1, ([node]) => extreme(typeNamed(cx, node), "low")),
    ofValue("ODD", "a whole number", (value, type) => (isWhole(type) ? odd(cx, value) : null)),
    ofValue("ORD", "an ordinal", (value, type) => (isOrdinal(type) ? asOrdinal(cx, value, LongWord) : null)),
    standard("SIZE", 1, 1, ([node]) => sizeOf(cx, node)),
    ofValue("TRUNC", "a real", (value, type) =>
      type.kind === "real"
        ? asOrdinal(cx, truncated(cx, value), value.kind === "real" ? AnyWhole : IntegerOrCardinal)
        : null,
    ),
    standard("VAL", 2, 2, ([type, node]) => val(cx, typeNamed(cx, type), evaluate(cx, node))),
    ofValue("UCHR", "a character or a whole number", (value, type) =>
      isWhole(type) || type.kind === "char" ? asOrdinal(cx, value, UChar) : null,
    ),
    of("UORD", UChar, (value) => asOrdinal(cx, value, IntegerOrCardinal)),
    of("CHR8", UChar, (value) =>
      value.kind === "ordinal" && value.value <= Char.high
        ? ordinal(value.value, Char)
        : computed(callRuntime("System.Chr8", [exprOf(cx, value)], builtin.Char), Char),
    ),
  ];
}
