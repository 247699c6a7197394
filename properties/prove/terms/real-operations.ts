/** Operations on reals whose bits are known, as the interpreter does them. */
import type { ValueType } from "../../../languages/generated/AnyGraph.ts";
import { binaryOf, conversionOf, relationOf, unaryOf } from "../../../languages/graph/meaning/operations.ts";
import { bitsOfReal, realOfBits } from "../../../languages/graph/meaning/values.ts";
import { toWord, type Word } from "../../../languages/machine/word.ts";
import { int64Of } from "../../../languages/reals/arithmetic.ts";
import { fromInteger, fromNumber, isNan, toNumber } from "../../../languages/reals/extended.ts";
import type { Shape } from "./term.ts";

const realOperations = ["add", "sub", "mul", "fdiv", "sqrt", "le", "itof", "trunc", "round", "resize"] as const;

export type RealOperation = (typeof realOperations)[number];

export function realOperationOf({ name }: Shape): RealOperation {
  const operation = realOperations.find((each) => each === name);
  if (operation === undefined) throw new Error(`${name} is no operation on reals`);
  return operation;
}

const typeOf = (width: number): ValueType => (width === 32 ? "f32" : width === 64 ? "f64" : "f80");

const wordOf = (bits: bigint, width: number): Word =>
  width === 80 ? BigInt.asUintN(80, bits) : realOfBits(bits, typeOf(width));

const extendedOf = (word: Word, width: number): bigint =>
  width === 80 ? BigInt(word) : fromNumber(typeof word === "number" ? word : Number.NaN);

/** Undefined for a NaN, whose bits are left open when it is computed. */
function bitsOf(word: Word | undefined, width: number): bigint | undefined {
  if (word === undefined) return undefined;
  if (width === 80) return isNan(BigInt(word)) ? undefined : BigInt(word);
  return typeof word === "bigint" || Number.isNaN(word)
    ? undefined
    : BigInt(bitsOfReal(word, width === 32 ? "i32" : "i64"));
}

export function computeReal(shape: Shape, values: readonly bigint[]): bigint | undefined {
  const { width } = shape;
  const from = shape.operands[0].width;
  const operation = realOperationOf(shape);
  const [a, b] = values.map((bits) => wordOf(bits, from));
  switch (operation) {
    case "add":
    case "sub":
    case "mul":
    case "fdiv":
      return bitsOf(binaryOf(operation, typeOf(width))?.(a, b), width);
    case "sqrt":
      return bitsOf(unaryOf(operation, typeOf(width))(a), width);
    case "le":
      return relationOf(operation, typeOf(from))(a, b) ? 1n : 0n;
    case "itof":
      return width === 80
        ? fromInteger(values[0])
        : bitsOf(conversionOf("itof")(toWord(values[0]), typeOf(width)), width);
    case "trunc":
    case "round":
      return int64Of(extendedOf(a, from), operation) ?? undefined;
    case "resize":
      return bitsOf(width === 80 ? extendedOf(a, from) : toNumber(extendedOf(a, from), width / 8), width);
  }
}
