/** Static, open and dynamic arrays. Every index and count is an Int64. */
import { builtin } from "../../../facts/builtin-types.ts";
import type { Checker, SomeRules, TypedNode } from "../checker.ts";
import { anInt64, type Representation } from "../representation.ts";

/** Only an open array parameter has a high bound beside it. */
function expectOpenParameter(array: TypedNode, checker: Checker): void {
  const isNamed = array.kind === "Referent" || array.kind === "Outer";
  const owner = checker.scope.enclosing(array, array.kind === "Outer" ? array.up : 0);
  if (!isNamed || owner.parameters.get(array.local)?.kind !== "OpenParameter")
    checker.reject(`needs the bounds of a ${array.kind}, which is not an open array parameter`);
}

/** What can be passed as an open array. */
export function expectIndexable(array: TypedNode, checker: Checker): void {
  const { kind } = checker.expectKind("array", array, "ArrayType", "OpenArrayType", "DynamicArrayType", "StringType");
  if (kind === "OpenArrayType") expectOpenParameter(array, checker);
}

/** The type of the elements of any array or string whose bounds are known. */
export function elementOf(array: TypedNode, checker: Checker): Representation {
  const { type } = checker.of(array);
  if (type.kind !== "ShortStringType") expectIndexable(array, checker);
  return checker.types.at("element" in type ? type.element : builtin.Char);
}

/** Gives the type of its elements. */
const expectDynamic = (role: string, part: TypedNode, checker: Checker): Representation =>
  checker.types.at(checker.expectKind(role, part, "DynamicArrayType").element);

function expectArraysAlike(model: TypedNode, others: readonly TypedNode[], checker: Checker): void {
  expectDynamic("array", model, checker);
  for (const other of others) checker.expectAlike("operand", other, checker.of(model));
}

export const arrayRules = {
  Index(node, checker) {
    const array = checker.expectKind("array", node.array, "ArrayType", "OpenArrayType", "ShortStringType");
    checker.expectAlike("type", node, checker.types.at("element" in array ? array.element : builtin.Char));
    checker.expect("index", node.index, anInt64);
  },
  ArrayElement(node, checker) {
    checker.expectAlike("type", node, expectDynamic("array", node.array, checker));
    checker.expect("index", node.index, anInt64);
  },
  Bounded(node, checker) {
    const { element } = node;
    if (element.kind === "Index") elementOf(element.array, checker);
    checker.expectAlike("type", node, checker.of(element));
  },
  OpenString(node, checker) {
    expectOpenParameter(node.array, checker);
    const { element } = checker.expectKind("array", node.array, "OpenArrayType");
    if (element !== builtin.Char) checker.mismatch("element", checker.types.at(element), "a Char");
    checker.expectKind("type", node, "ShortStringType");
  },
  OpenHigh(node, checker) {
    expectOpenParameter(node.array, checker);
    checker.expect("result", node, anInt64);
  },
  ArrayValue(node, checker) {
    const { low, high, element } = checker.expectKind("result", node, "ArrayType");
    const length = BigInt(high) - BigInt(low) + 1n;
    if (BigInt(node.elements.length) !== length)
      checker.reject(`has ${node.elements.length} elements, but its type has ${length}`);
    for (const value of node.elements) checker.expectAlike("element", value, checker.types.at(element));
  },

  ArrayLength(node, checker) {
    expectDynamic("array", node.array, checker);
    checker.expect("result", node, anInt64);
  },
  NewArray(node, checker) {
    expectDynamic("result", node, checker);
    checker.expect("count", node.count, anInt64);
  },
  Subarray(node, checker) {
    expectArraysAlike(node, [node.array], checker);
    checker.expect("index", node.index, anInt64);
    checker.expect("count", node.count, anInt64);
  },
  JoinArrays: (node, checker) => expectArraysAlike(node, [node.left, node.right], checker),
  ResizeArray({ target, lengths }, checker) {
    if (lengths.length === 0) checker.reject("has no length");
    let dimension = checker.of(target);
    for (const length of lengths) {
      const { type } = dimension;
      if (type.kind === "DynamicArrayType") dimension = checker.types.at(type.element);
      else checker.mismatch("dimension", dimension, "a dynamic array");
      checker.expect("length", length, anInt64);
    }
  },
  InsertElements({ source, target, index }, checker) {
    expectArraysAlike(target, [source], checker);
    checker.expect("index", index, anInt64);
  },
  DeleteElements({ target, index, count }, checker) {
    expectDynamic("target", target, checker);
    checker.expect("index", index, anInt64);
    checker.expect("count", count, anInt64);
  },
} satisfies SomeRules;
