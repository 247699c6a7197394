/** Literals, arithmetic, comparisons and conversions. */

import { expectOffset, expectSize, isExactReal, isInRange } from "../../../data/check/numbers.ts";
import { builtin } from "../../../facts/builtin-types.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import { type Checker, nameOf, type SomeRules } from "../checker.ts";
import { aBoolean, anInt64, anOrdinal, aPointer, aReal, aScalar, type Expectation } from "../representation.ts";

/** The types that each operator works on. */
const domains: Readonly<Record<tree.BinaryOperator | tree.UnaryOperator, Expectation>> = {
  ...{ add: aScalar, sub: aScalar, mul: aScalar, div: aScalar, neg: aScalar, abs: aScalar },
  ...{ mod: anOrdinal, and: anOrdinal, or: anOrdinal, xor: anOrdinal, complement: anOrdinal },
  ...{ shl: anOrdinal, shr: anOrdinal, sar: anOrdinal },
  ...{ sqrt: aReal, trunc: anInt64, round: anInt64 },
};

function expectOperator(operator: string, allowed: readonly string[], checker: Checker): void {
  if (!allowed.includes(operator)) checker.reject(`has the operator ${operator}, but takes only ${allowed.join(", ")}`);
}

function checkBinary(node: tree.Binary | tree.Divide | tree.Overflowing, checker: Checker): void {
  checker.expect("result", node, domains[node.operator]);
  checker.expectFit("left operand", node.left, checker.of(node));
  checker.expectFit("right operand", node.right, checker.of(node));
}

function checkUnary(node: tree.Unary | tree.RealFunction, checker: Checker): void {
  const rounds = node.operator === "trunc" || node.operator === "round";
  checker.expect("result", node, domains[node.operator]);
  if (rounds && checker.of(node.value).scalar?.bits === 80) return;
  checker.expectFit("operand", node.value, rounds ? checker.types.at(builtin.Double) : checker.of(node));
}

function checkShortCircuit(node: tree.AndThen | tree.OrElse, checker: Checker): void {
  checker.expect("left operand", node.left, aBoolean);
  checker.expect("right operand", node.right, aBoolean);
  checker.expect("result", node, aBoolean);
}

export const scalarRules = {
  Int(int, checker) {
    const { scalar } = checker.of(int);
    checker.expect("type", int, anOrdinal);
    if (scalar && !isInRange(int.value, scalar.bits, scalar.signed))
      checker.reject(`is ${int.value}, which ${nameOf(checker.of(int))} cannot hold`);
  },
  Real(real, checker) {
    checker.expect("type", real, aReal);
    if (!isExactReal(real.value, checker.of(real).type.size))
      checker.reject(`is ${real.value}, which a ${nameOf(checker.of(real))} cannot hold exactly`);
  },
  Binary: checkBinary,
  Divide(node, checker) {
    expectOperator(node.operator, ["div", "mod"], checker);
    checkBinary(node, checker);
  },
  Overflowing(node, checker) {
    expectOperator(node.operator, ["add", "sub", "mul"], checker);
    if (!checker.of(node).scalar?.real) checker.expect("result", node, anInt64);
    checkBinary(node, checker);
  },
  Unary: checkUnary,
  RealFunction(node, checker) {
    expectOperator(node.operator, ["sqrt", "trunc", "round"], checker);
    checkUnary(node, checker);
  },
  Compare(node, checker) {
    const { relation, left, right } = node;
    checker.expect("left operand", left, aScalar);
    // The left operand decides whether an ordering is signed.
    const isSymmetric = relation === "eq" || relation === "ne";
    if (!(isSymmetric && checker.fits(left, checker.of(right))))
      checker.expectFit("right operand", right, checker.of(left));
    checker.expect("result", node, anOrdinal);
  },
  RealCompare(node, checker) {
    checker.expect("left operand", node.left, aReal);
    checker.expectFit("right operand", node.right, checker.of(node.left));
    checker.expect("result", node, aBoolean);
  },
  Not(node, checker) {
    checker.expect("operand", node.value, aBoolean);
    checker.expect("result", node, anOrdinal);
  },
  AndThen: checkShortCircuit,
  OrElse: checkShortCircuit,
  Convert(node, checker) {
    checker.expect("result", node, aScalar);
    checker.expect("operand", node.value, checker.of(node).scalar?.real ? aScalar : anOrdinal);
  },
  Narrow(node, checker) {
    const { kind, size } = checker.expectKind(
      "result",
      node,
      "IntegerType",
      "BooleanType",
      "CharType",
      "EnumType",
      "RealType",
    );
    checker.expect("operand", node.value, kind === "RealType" ? aReal : anOrdinal);
    if (kind === "RealType" && size >= checker.of(node.value).type.size) checker.reject("does not narrow its real");
  },
  Advance(node, checker) {
    checker.expect("pointer", node.pointer, aPointer);
    checker.expect("count", node.count, anInt64);
    expectSize(node, "the stride", node.stride);
    checker.expect("result", node, aPointer);
  },
  Guarded(node, checker) {
    checker.expect("condition", node.condition, aBoolean);
    expectOffset(node, "the number of the error", node.error);
    checker.expect("result", node, aScalar);
    checker.expectAlike("value", node.value, checker.of(node));
  },
  Conditional(node, checker) {
    checker.expect("condition", node.condition, aBoolean);
    checker.expect("result", node, aScalar);
    checker.expectFit("first value", node.whenTrue, checker.of(node));
    checker.expectFit("second value", node.whenFalse, checker.of(node));
  },
} satisfies SomeRules;
