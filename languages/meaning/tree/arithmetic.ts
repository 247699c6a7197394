/** Literals, operators, conversions and checks on scalars. */
import type { Integer } from "../../facts/numbers.ts";
import { isHandle, type Scalar, scalarOf, wrapTo } from "../../facts/representation.ts";
import { runErrors } from "../../facts/runtime.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { toWord, type Word, wrapper } from "../machine/word.ts";
import { nonsense } from "./code.ts";
import type { Context, Expressions } from "./context.ts";
import { type Evaluate, fail, type Value } from "./frame.ts";
import { exactly, integerOperation, isDivisible } from "./integers.ts";

export const wordOf = (integer: Integer): Word => (typeof integer === "number" ? integer : BigInt(integer));

export const scalarAt = ({ types, code }: Context, id: number): Scalar =>
  scalarOf(types[id]) ?? nonsense(`${types[id].name} is not a scalar type`, code.span);

/** A Boolean is 0 or 1. */
export const relations: Readonly<Record<tree.Relation, <T extends Value | string>(a: T, b: T) => number>> = {
  eq: (a, b) => (a === b ? 1 : 0),
  ne: (a, b) => (a !== b ? 1 : 0),
  lt: (a, b) => (a < b ? 1 : 0),
  le: (a, b) => (a <= b ? 1 : 0),
  gt: (a, b) => (a > b ? 1 : 0),
  ge: (a, b) => (a >= b ? 1 : 0),
};

function ofOne(context: Context, operand: tree.Expr, operation: (value: Value) => Value): Evaluate {
  const value = context.value(operand);
  return (frame) => operation(value(frame));
}

function ofTwo(
  context: Context,
  node: Pick<tree.Binary, "left" | "right">,
  operation: (a: Value, b: Value) => Value,
): Evaluate {
  const [left, right] = context.operands([node.left, node.right]);
  return (frame) => operation(left(frame), right(frame));
}

const realOperations: Partial<Record<tree.BinaryOperator, (a: number, b: number) => number>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
};

function binary(context: Context, { operator, type, span }: tree.Binary | tree.Divide): (a: Value, b: Value) => Value {
  const scalar = scalarAt(context, type);
  if (!scalar.real) return integerOperation(operator, scalar);
  const operation = realOperations[operator] ?? nonsense(`reals have no ${operator}`, span);
  if (scalar.bits === 32) return (a, b) => Math.fround(operation(Number(a), Number(b)));
  return (a, b) => operation(Number(a), Number(b));
}

const fitsInt64 = (real: number): boolean => real >= -(2 ** 63) && real < 2 ** 63;

/** Out of range, the processor gives the lowest Int64. */
const toInt64 = (whole: number): Word => toWord(fitsInt64(whole) ? BigInt(whole) : -(2n ** 63n));

const roundToEven = (real: number): number =>
  Math.abs(real % 1) === 0.5 ? 2 * Math.round(real / 2) : Math.round(real);

function unary(context: Context, { operator, type }: tree.Unary | tree.RealFunction): (value: Value) => Value {
  const scalar = scalarAt(context, type);
  const subtract = integerOperation("sub", scalar);
  switch (operator) {
    case "neg":
      return scalar.real ? (value) => -value : (value) => subtract(0, value);
    case "abs":
      return scalar.real ? (value) => Math.abs(Number(value)) : (value) => (value < 0 ? subtract(0, value) : value);
    case "complement":
      return (value) => subtract(-1, value);
    case "sqrt":
      return (value) => toReal(scalar.bits, Math.sqrt(Number(value)));
    case "trunc":
      return (value) => toInt64(Math.trunc(Number(value)));
    case "round":
      return (value) => toInt64(roundToEven(Number(value)));
  }
}

function toReal(bits: number, value: Value): number {
  if (bits === 64) return Number(value);
  // Going through a Double would round twice, so the bits that it has no room for are first folded into one.
  const exact = typeof value === "bigint" && value % 4096n !== 0n ? (value & -4096n) | 2048n : value;
  return Math.fround(Number(exact));
}

/** What makes a scalar into one of this type. */
export function conversion(context: Context, type: number): (value: Value) => Value {
  const { real, bits, signed } = scalarAt(context, type);
  return real ? (value) => toReal(bits, value) : wrapper(bits, signed);
}

/** The same with a range check. */
export function narrowing(context: Context, id: number): (value: Value) => Value {
  const type = context.types[id];
  if (!("low" in type)) return nonsense(`${type.name} has no range`, context.code.span);
  const [low, high] = [wordOf(type.low), wordOf(type.high)];
  return (value) => (value >= low && value <= high ? value : fail(runErrors.range));
}

function constant(value: Value): Evaluate {
  return () => value;
}

export const arithmetic = {
  Int: ({ value }) => constant(wordOf(value)),
  Real: ({ value }) => constant(Number(value)),
  EmptyHandle: () => constant(0),
  Binary: (node, context) => ofTwo(context, node, binary(context, node)),
  Divide(node, context) {
    const divide = binary(context, node);
    if (!scalarAt(context, node.type).real) {
      return ofTwo(context, node, (a, b) => (isDivisible(a, b) ? divide(a, b) : fail(runErrors.divisionByZero)));
    }
    const byZero = (dividend: Value): never =>
      fail(dividend === 0 ? runErrors.invalidReal : runErrors.realDivisionByZero);
    return ofTwo(context, node, (a, b) => (b === 0 ? byZero(a) : divide(a, b)));
  },
  Overflowing(node, context) {
    const scalar = scalarAt(context, node.type);
    return ofTwo(context, node, (a, b) => {
      const exact = exactly[node.operator](BigInt(a), BigInt(b), scalar.bits);
      return exact === wrapTo(scalar, exact) ? toWord(exact) : fail(runErrors.overflow);
    });
  },
  Unary: (node, context) => ofOne(context, node.value, unary(context, node)),
  RealFunction(node, context) {
    const operation = unary(context, node);
    const inDomain = node.operator === "sqrt" ? (real: number) => real >= 0 : fitsInt64;
    return ofOne(context, node.value, (value) =>
      inDomain(Number(value)) ? operation(value) : fail(runErrors.invalidReal),
    );
  },
  Compare: (node, context) => ofTwo(context, node, relations[node.relation]),
  Not: ({ value }, context) => ofOne(context, value, (truth) => (truth === 0 ? 1 : 0)),
  Convert({ value, type }, context) {
    const convert = (): Evaluate => ofOne(context, value, conversion(context, type));
    return isHandle(context.types[value.type]) ? context.temporaries.escaping(convert) : convert();
  },
  Narrow: ({ value, type }, context) => ofOne(context, value, narrowing(context, type)),
  Advance({ pointer, count, stride, type }, context) {
    const scalar = scalarAt(context, type);
    const [add, multiply] = [integerOperation("add", scalar), integerOperation("mul", { ...scalar, signed: true })];
    return ofTwo(context, { left: pointer, right: count }, (address, steps) => add(address, multiply(steps, stride)));
  },
  Guarded({ condition, error, value }, context) {
    const [check, checked] = context.code.inOrder([
      () => ofOne(context, condition, (holds) => (holds === 0 ? fail(error) : holds)),
      () => context.value(value),
    ]);
    return (frame) => {
      check(frame);
      return checked(frame);
    };
  },
} satisfies Expressions;
