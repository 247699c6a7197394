/** Numbers in the graph notation. Each takes its type from where it stands, unless it names one, as `8:i64` does. */
import { type Integer, toInteger, toReal } from "../../facts/numbers.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import { refuse } from "../../kit/diagnostics.ts";
import { type Scanner, stringLiteral } from "../../kit/text/scanner.ts";
import { fromLiteral, type Literal, toLiteral } from "../../reals/literals.ts";
import { widthOf } from "../values.ts";
import { wordsOf } from "./words.ts";

export interface Numeral {
  readonly kind: "numeral";
  readonly digits: string;
  readonly type: graph.ValueType | undefined;
  readonly span: number;
}

const numeral = /-?(?:0x[\da-fA-F]+|\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|Infinity|NaN)(?![\w$.%])/y;
const whole = /^-?(?:0x[\da-fA-F]+|\d+)$/;
const longestNumeral = 200;

export function acceptNumeral(scanner: Scanner): Numeral | undefined {
  const { span } = scanner;
  const digits = scanner.accept(numeral);
  if (digits === undefined) return undefined;
  if (digits.length > longestNumeral) scanner.fail(`a number may have at most ${longestNumeral} digits`, span);
  return { kind: "numeral", digits, type: scanner.accept(":") ? parseType(scanner) : undefined, span };
}

export const parseType = (scanner: Scanner): graph.ValueType =>
  scanner.acceptOneOf(wordsOf("ValueType")) ?? scanner.expected(`a type (${wordsOf("ValueType").join(", ")})`);

export const parseRegisterType = (scanner: Scanner): graph.RegisterType =>
  scanner.acceptOneOf(wordsOf("VectorType")) ?? parseType(scanner);

const bigIntOf = (digits: string): bigint => (digits.startsWith("-") ? -BigInt(digits.slice(1)) : BigInt(digits));

/** The type of a number that nothing else decides. */
export function naturalType({ digits }: Numeral): graph.ValueType {
  if (!whole.test(digits)) return "f64";
  return BigInt.asIntN(32, bigIntOf(digits)) === bigIntOf(digits) ? "i32" : "i64";
}

/** It may be written as signed or as unsigned. */
export function integerOf({ digits, span }: Numeral, type: graph.ValueType): Integer {
  const [value, width] = [whole.test(digits) ? bigIntOf(digits) : undefined, widthOf(type)];
  if (value === undefined || (BigInt.asIntN(width, value) !== value && BigInt.asUintN(width, value) !== value))
    refuse("type-mismatch", `${digits} is not an ${type}`, span);
  return toInteger(BigInt.asIntN(width, value));
}

/** The nearest real of the type. */
export function realOf(digits: string, type: graph.ValueType): Literal {
  const decimal = digits.includes("x") ? String(bigIntOf(digits)) : digits;
  if (type === "f80") return toLiteral(fromLiteral(decimal));
  return toReal(type === "f32" ? Math.fround(Number(decimal)) : Number(decimal));
}

/** Digits that give the value back. An f80 may be exactly some f64, or may hold digits that are not its shortest. */
export function spellReal({ value, type }: graph.Real): string {
  const digits = String(value).replace(/^-?\d+$/, "$&.0");
  if (type !== "f80" || (digits.length <= longestNumeral && realOf(digits, type) === value)) return digits;
  return typeof value === "number" ? `${digits}:f64` : `real ${stringLiteral(value)}`;
}
