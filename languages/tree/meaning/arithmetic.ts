/** Literals, operators, conversions and checks on scalars. */

import type { Integer } from "../../facts/numbers.ts";
import { isHandle, type Scalar, scalarOf, wrapTo } from "../../facts/representation.ts";
import { runErrors } from "../../facts/runtime.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { toWord, type Word, wrapper } from "../../machine/word.ts";
import { extendedSize } from "../../reals/extended.ts";
import { fromLiteral, numberOf } from "../../reals/literals.ts";
import { noRoom, stuck } from "./code.ts";
import type { Context, Expressions } from "./context.ts";
import { type Evaluate, fail, type Value } from "./frame.ts";
import { exactly, integerOperation, isDivisible } from "./integers.ts";
import {
  checkedAmount,
  checkedComparison,
  checkedReal,
  checkedWhole,
  realBinary,
  realConversion,
  realRelation,
  realUnary,
} from "./reals.ts";

export const wordOf = (integer: Integer): Word => (typeof integer === "number" ? integer : BigInt(integer));

export const scalarAt = ({ types, code }: Context, id: number): Scalar =>
  scalarOf(types[id]) ?? stuck(`${types[id].name} is not a scalar type`, code.span);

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
  if (node.right.kind !== "Int") return (frame) => operation(left(frame), right(frame));
  const known = wordOf(node.right.value);
  return (frame) => operation(left(frame), known);
}

function binary(context: Context, { operator, type, span }: tree.Binary | tree.Divide): (a: Value, b: Value) => Value {
  const scalar = scalarAt(context, type);
  return scalar.real ? realBinary(operator, scalar.bits / 8, span) : integerOperation(operator, scalar);
}

function unary(context: Context, { operator, value: operand, type, span }: tree.Unary): (value: Value) => Value {
  const { kind, size } = context.types[operand.type];
  if (kind === "RealType") return realUnary(operator, size, span);
  const subtract = integerOperation("sub", scalarAt(context, type));
  if (operator === "neg") return (value) => subtract(0, value);
  if (operator === "abs") return (value) => (value < 0 ? subtract(0, value) : value);
  return operator === "complement" ? (value) => subtract(-1, value) : stuck(`integers have no ${operator}`, span);
}

/** What cuts an ordinal to this type. A real is left as it is. */
export function conversion(context: Context, type: TypeId): (value: Value) => Value {
  const { real, bits, signed } = scalarAt(context, type);
  return real ? (value) => value : wrapper(bits, signed);
}

/** The same with a range check. */
export function narrowing(context: Context, id: number): (value: Value) => Value {
  const type = context.types[id];
  if (!("low" in type)) return stuck(`${type.name} has no range`, context.code.span);
  const [low, high] = [wordOf(type.low), wordOf(type.high)];
  return (value) => (value >= low && value <= high ? value : fail(runErrors.range));
}

function constant(value: Value): Evaluate {
  return () => value;
}

export const arithmetic = {
  Int: ({ value }) => constant(wordOf(value)),
  Real: ({ value, type }, { types }) =>
    constant(types[type].size === extendedSize ? fromLiteral(value) : numberOf(value)),
  EmptyHandle: () => constant(0),
  Binary: (node, context) => ofTwo(context, node, binary(context, node)),
  Divide(node, context) {
    const divide = binary(context, node);
    return (
      checkedReal(node, context) ??
      ofTwo(context, node, (a, b) => (isDivisible(a, b) ? divide(a, b) : fail(runErrors.divisionByZero)))
    );
  },
  Overflowing(node, context) {
    const scalar = scalarAt(context, node.type);
    return (
      checkedReal(node, context) ??
      ofTwo(context, node, (a, b) => {
        const exact = exactly[node.operator](BigInt(a), BigInt(b), scalar.bits);
        return exact === wrapTo(scalar, exact) ? toWord(exact) : fail(runErrors.overflow);
      })
    );
  },
  Unary: (node, context) => ofOne(context, node.value, unary(context, node)),
  RealFunction: (node, context) => checkedReal(node, context) ?? checkedWhole(node, context),
  ToCurrency: checkedAmount,
  FromCurrency: checkedAmount,
  CurrencyBinary: checkedAmount,
  Compare(node, context) {
    const holds = relations[node.relation];
    return ofTwo(context, node, scalarAt(context, node.left.type).real ? realRelation(holds) : holds);
  },
  RealCompare: (node, context) => checkedComparison(node, realRelation(relations[node.relation]), context),
  Not: ({ value }, context) => ofOne(context, value, (truth) => (truth === 0 ? 1 : 0)),
  Convert({ value, type }, context) {
    const { kind, size } = context.types[type];
    if (kind === "RealType") return ofOne(context, value, realConversion(context.types[value.type], size));
    const convert = (): Evaluate => ofOne(context, value, conversion(context, type));
    return isHandle(context.types[value.type]) ? context.temporaries.escaping(convert) : convert();
  },
  Narrow: (node, context) => checkedReal(node, context) ?? ofOne(context, node.value, narrowing(context, node.type)),
  Advance({ pointer, count, stride, type }, context) {
    const scalar = scalarAt(context, type);
    const [add, multiply] = [integerOperation("add", scalar), integerOperation("mul", { ...scalar, signed: true })];
    return ofTwo(context, { left: pointer, right: count }, (address, steps) => add(address, multiply(steps, stride)));
  },
  Guarded({ condition, error, value }, context) {
    const test = ofOne(context, condition, (holds) => (holds === 0 ? fail(error) : holds));
    const room = context.code.room();
    const [check, checked] = context.code.held([test, context.value(value)], [room, noRoom]);
    return (frame) => {
      check(frame);
      return checked(frame);
    };
  },
} satisfies Expressions;
