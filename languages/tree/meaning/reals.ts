/** Operations on reals, quiet and checked. A Single or Double is a number, and an Extended is the bigint of its bits. */

import { builtin } from "../../facts/builtin-types.ts";
import { maskBits, maskedErrorsSymbol, type RealError } from "../../facts/real-errors.ts";
import { runErrors } from "../../facts/runtime.ts";
import * as tree from "../../generated/AnyTree.ts";
import type { Quantity } from "../../kit/ids.ts";
import type { Memory } from "../../machine/memory.ts";
import { toWord } from "../../machine/word.ts";
import * as x87 from "../../reals/arithmetic.ts";
import * as extended from "../../reals/extended.ts";
import { stuck } from "./code.ts";
import type { Context } from "./context.ts";
import { amountOf, ofAmounts, worthOf } from "./currency.ts";
import { type Evaluate, type Frame, fail, type Value } from "./frame.ts";

const { extendedSize } = extended;

/** Any real, exactly. */
export const widened = (real: Value): extended.Extended =>
  typeof real === "bigint" ? real : extended.fromNumber(real);

export const realOfSize = (size: Quantity, value: extended.Extended): Value =>
  size === extendedSize ? value : extended.toNumber(value, size);

const isNan = (real: Value): boolean => (typeof real === "bigint" ? extended.isNan(real) : Number.isNaN(real));
const isOrdinary = (real: Value): boolean =>
  typeof real === "bigint" ? extended.isOrdinary(real) : Number.isFinite(real);

const operations: Partial<Record<tree.BinaryOperator, [(a: number, b: number) => number, x87.Operation]>> = {
  add: [(a, b) => a + b, x87.add],
  sub: [(a, b) => a - b, x87.subtract],
  mul: [(a, b) => a * b, x87.multiply],
  div: [(a, b) => a / b, x87.divide],
};

export function realBinary(operator: tree.BinaryOperator, size: Quantity, span: number): (a: Value, b: Value) => Value {
  const [ofNumbers, ofExtended] = operations[operator] ?? stuck(`reals have no ${operator}`, span);
  if (size === extendedSize) return (a, b) => ofExtended(widened(a), widened(b));
  if (size === 4) return (a, b) => Math.fround(ofNumbers(Number(a), Number(b)));
  return (a, b) => ofNumbers(Number(a), Number(b));
}

/** What the processor gives for a real that is no Int64. */
const lowestInt64 = -(2n ** 63n);

/** `size` is the operand's. */
export function realUnary(operator: tree.UnaryOperator, size: Quantity, span: number): (value: Value) => Value {
  const isExtended = size === extendedSize;
  switch (operator) {
    case "neg":
      return (value) => (isExtended ? x87.negate(widened(value)) : -value);
    case "abs":
      return (value) => (isExtended ? extended.magnitude(widened(value)) : Math.abs(Number(value)));
    case "sqrt":
      if (isExtended) return (value) => x87.squareRoot(widened(value));
      return (value) => (size === 4 ? Math.fround(Math.sqrt(Number(value))) : Math.sqrt(Number(value)));
    case "trunc":
    case "round":
      return (value) => toWord(x87.int64Of(widened(value), operator) ?? lowestInt64);
    case "complement":
      return stuck("reals have no complement", span);
  }
}

/** From an ordinal or a real. */
export function realConversion(from: tree.Type, size: Quantity): (value: Value) => Value {
  return (value) => {
    if (typeof value === "number" && size !== extendedSize) return size === 4 ? Math.fround(value) : value;
    return realOfSize(size, from.kind === "RealType" ? widened(value) : extended.fromInteger(BigInt(value)));
  };
}

/** A relation between Extendeds is the same relation between their order and zero. */
export const realRelation =
  (holds: (a: Value, b: Value) => number) =>
  (a: Value, b: Value): number =>
    typeof a === "bigint" ? holds(x87.order(a, widened(b)), 0) : holds(a, b);

export const maskedErrors = tree.ThreadGlobal(maskedErrorsSymbol, builtin.Word, 0);

/** Fails with an error of an operation on reals of this size, unless it is masked. `masks` is where `maskedErrors` is. */
export function signal(memory: Memory, masks: number, size: Quantity, error: RealError | null): void {
  if (error === null) return;
  const masked = Number(memory.load(masks + (size === extendedSize ? 1 : 0), 1, false));
  if ((masked & maskBits[error]) === 0) fail(runErrors[error]);
}

/** An infinity or NaN is an error only where it first appears. */
export function errorOf(result: Value, ...operands: Value[]): RealError | null {
  if (isNan(result)) return operands.some(isNan) ? null : "invalidReal";
  return !isOrdinary(result) && operands.every(isOrdinary) ? "realOverflow" : null;
}

/** A step of a formula: what it gives for its operands' values, and the error that it then meets. */
interface Step {
  readonly operands: readonly tree.Expr[];
  give(a: Value, b: Value): Value;
  error(result: Value, a: Value, b: Value): RealError | null;
}

const neverFails = (): null => null;

function arithmeticError(result: Value, a: Value, b: Value): RealError | null {
  const error = isOrdinary(result) ? null : errorOf(result, a, b);
  return error === "realOverflow" && extended.isZero(widened(b)) ? "realDivisionByZero" : error;
}

/** Null for a node that is not part of a formula, but an operand of it. */
function stepOf(node: tree.Expr, { types }: Context): Step | null {
  const { kind, size } = types[node.type];
  if (kind !== "RealType") return null;
  const ofOne = (result: Value, a: Value): RealError | null => (isOrdinary(result) ? null : errorOf(result, a));
  if (node.kind === "Overflowing" || node.kind === "Divide")
    return {
      operands: [node.left, node.right],
      give: realBinary(node.operator, size, node.span),
      error: arithmeticError,
    };
  if (node.kind === "CurrencyBinary") {
    const give: Step["give"] = (a, b) => ofAmounts[node.operator](widened(a), widened(b));
    return { operands: [node.left, node.right], give, error: arithmeticError };
  }
  if (node.kind === "ToCurrency")
    return { operands: [node.value], give: (a) => amountOf(widened(a), types[node.value.type].size), error: ofOne };
  if (node.kind === "FromCurrency") return { operands: [node.value], give: (a) => worthOf(widened(a)), error: ofOne };
  if (node.kind === "RealFunction" || (node.kind === "Unary" && node.operator !== "sqrt"))
    return { operands: [node.value], give: realUnary(node.operator, size, node.span), error: ofOne };
  if (node.kind !== "Narrow" && node.kind !== "Convert") return null;
  const give = realConversion(types[node.value.type], size);
  return { operands: [node.value], give, error: node.kind === "Narrow" ? ofOne : neverFails };
}

function formulaFrom(root: Step, context: Context): Evaluate {
  const leaves: tree.Expr[] = [];
  const masks = context.address(maskedErrors);
  type Term = (frame: Frame, values: readonly Value[]) => Value;
  const termOf = (node: tree.Expr): Term => {
    const step = stepOf(node, context);
    if (step) return taking(step);
    const position = leaves.push(node) - 1;
    return (_, values) => values[position];
  };
  const taking = ({ operands, give, error }: Step): Term => {
    const [first, second] = operands.map(termOf);
    const { size } = context.types[operands[0].type];
    return (frame, values) => {
      const a = first(frame, values);
      const b = second ? second(frame, values) : 0;
      const result = give(a, b);
      const met = error(result, a, b);
      if (met) signal(frame.memory, masks(frame), size, met);
      return result;
    };
  };
  const formula = taking(root);
  const operands = context.operands(leaves);
  return (frame) =>
    formula(
      frame,
      operands.map((operand) => operand(frame)),
    );
}

/** Null if the node does not give a real. */
export function checkedReal(node: tree.Expr, context: Context): Evaluate | null {
  const root = stepOf(node, context);
  return root && formulaFrom(root, context);
}

export const checkedAmount = (node: tree.Expr, context: Context): Evaluate =>
  checkedReal(node, context) ?? stuck("an amount of Currency is not a real", node.span);

export function checkedWhole({ operator, value, span }: tree.RealFunction, context: Context): Evaluate {
  const way = operator === "round" ? operator : "trunc";
  const error: Step["error"] = (_, real) => (x87.int64Of(widened(real), way) === null ? "invalidReal" : null);
  return formulaFrom({ operands: [value], give: realUnary(way, context.types[value.type].size, span), error }, context);
}

export function checkedComparison({ left, right }: tree.RealCompare, give: Step["give"], context: Context): Evaluate {
  const error: Step["error"] = (_, a, b) => (isNan(a) || isNan(b) ? "invalidReal" : null);
  return formulaFrom({ operands: [left, right], give, error }, context);
}
