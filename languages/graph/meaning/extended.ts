/** The instructions that make or take an f80, which a register holds as the bigint of its bits. */
import type * as graph from "../../generated/AnyGraph.ts";
import { toWord, type Word } from "../../machine/word.ts";
import * as x87 from "../../reals/arithmetic.ts";
import { fromDoubleBits, fromInteger, fromNumber, magnitude, toNumber } from "../../reals/extended.ts";
import { real } from "./values.ts";

/** The fuel for one. Where the runtime does the work, that takes up to thirty times as much. */
export const extendedCost = 16;

const binaries: Partial<Record<graph.BinaryOperator, x87.Operation>> = {
  add: x87.add,
  sub: x87.subtract,
  mul: x87.multiply,
  fdiv: x87.divide,
};

export function extendedBinary(operator: graph.BinaryOperator): ((a: Word, b: Word) => Word) | undefined {
  const operate = binaries[operator];
  return operate && ((a, b) => operate(BigInt(a), BigInt(b)));
}

export function extendedUnary(operator: graph.UnaryOperator): (value: Word) => Word {
  const operate = operator === "neg" ? x87.negate : operator === "fabs" ? magnitude : x87.squareRoot;
  return (value) => operate(BigInt(value));
}

export function extendedConversion({ conversion, type }: graph.Convert, from: graph.ValueType): (value: Word) => Word {
  if (conversion === "itof") return (value) => fromInteger(BigInt(value));
  if (conversion === "promote")
    return (value) => (typeof value === "bigint" && from === "f64" ? fromDoubleBits(value) : fromNumber(real(value)));
  if (conversion === "trunc" || conversion === "round")
    return (value) => toWord(x87.int64Of(BigInt(value), conversion) ?? -(2n ** 63n));
  return (value) => toNumber(BigInt(value), type === "f32" ? 4 : 8);
}
