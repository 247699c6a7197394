/** ShortStrings and managed strings. That a tag or a count of bytes is the right one is checked by running. */

import { expectBetween } from "../../../data/check/numbers.ts";
import { builtin } from "../../../facts/builtin-types.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import type { Checker, SomeRules, TypedNode } from "../checker.ts";
import { aBoolean, aByte, anInt64, aPointer, type Representation } from "../representation.ts";

/** Gives the type of its elements. */
const expectString = (role: string, part: TypedNode, checker: Checker): Representation =>
  checker.types.at(checker.expectKind(role, part, "StringType").element);

function expectStringsAlike(model: TypedNode, other: TypedNode, checker: Checker): void {
  expectString("string", model, checker);
  checker.expectAlike("operand", other, checker.of(model));
}

/** A string like the whole, or one of its elements. */
function expectPartOf(whole: TypedNode, part: tree.Expr, checker: Checker): void {
  const element = expectString("string", whole, checker);
  checker.expectAlike("part", part, checker.of(part).type.kind === "StringType" ? checker.of(whole) : element);
}

function expectShortPart(part: tree.Expr, checker: Checker): void {
  if (!aByte.accepts(checker.of(part))) checker.expectKind("part", part, "ShortStringType");
}

function checkElement(node: tree.StringElement | tree.UniqueElement, checker: Checker): void {
  checker.expectAlike("type", node, expectString("string", node.string, checker));
  checker.expect("index", node.index, anInt64);
}

function checkLength(node: tree.Length | tree.ByteLength, checker: Checker): void {
  expectString("string", node.string, checker);
  checker.expect("result", node, anInt64);
}

const checkTarget = ({ target }: { readonly target: tree.Place }, checker: Checker): void =>
  void expectString("target", target, checker);

function checkText(literal: tree.Text, checker: Checker): void {
  const { text, length } = literal;
  const width = expectString("type", literal, checker).type.size;
  const elements = width === 4 ? [...text].length : text.length;
  if (elements === 0) checker.reject("is empty, which only an EmptyHandle may be");
  if (width === 1 && /[^\0-\xff]/.test(text)) checker.reject("has a character that does not fit a byte");
  const stated = length.value.kind === "Int" ? Number(length.value.value) : checker.reject("has no constant length");
  if (length.kind === "Bytes") expectBetween(literal, "the length of a Text", stated, 1, elements * width);
  else if (stated !== elements) checker.reject(`has ${elements} elements, but its length is ${stated}`);
  else checker.expectAlike("unit of the length", length, checker.of(literal));
}

export const stringRules = {
  ShortText(literal, checker) {
    const { size } = checker.expectKind("type", literal, "ShortStringType");
    expectBetween(literal, "the length of a ShortText", literal.text.length, 0, size - 1);
  },
  ShortFit(node, checker) {
    expectShortPart(node.value, checker);
    checker.expectKind("result", node, "ShortStringType");
  },
  ShortConcat(node, checker) {
    for (const part of node.parts) expectShortPart(part, checker);
    checker.expectKind("result", node, "ShortStringType");
  },
  ShortCompare(node, checker) {
    for (const operand of [node.left, node.right]) checker.expectKind("operand", operand, "ShortStringType");
    checker.expect("result", node, aBoolean);
  },
  ShortLength(node, checker) {
    checker.expectKind("operand", node.value, "ShortStringType");
    checker.expectAlike("result", node, checker.types.at(builtin.Byte));
  },

  ImpliedTag: (tag, checker) => expectString("type", tag, checker),
  Encoding: (tag) => expectBetween(tag, "the code of an Encoding", tag.code, 0, 255),
  Elements(count, checker) {
    expectString("type", count, checker);
    checker.expect("value", count.value, anInt64);
  },
  Bytes: ({ value }, checker) => checker.expect("value", value, anInt64),

  Text: checkText,
  StringElement: checkElement,
  UniqueElement: checkElement,
  Length: checkLength,
  ByteLength: checkLength,
  Concat(node, checker) {
    if (node.parts.length === 0) checker.reject("has no part");
    for (const part of node.parts) expectPartOf(node, part, checker);
  },
  Substring: (node, checker) => expectStringsAlike(node, node.string, checker),
  Transcode(node, checker) {
    expectString("operand", node.string, checker);
    expectString("result", node, checker);
  },
  StringCompare(node, checker) {
    expectStringsAlike(node.left, node.right, checker);
    checker.expect("result", node, aBoolean);
  },
  Characters(node, checker) {
    expectString("string", node.string, checker);
    checker.expect("result", node, aPointer);
  },
  Append: ({ part, target }, checker) => expectPartOf(target, part, checker),
  InsertString: ({ source, target }, checker) => expectStringsAlike(target, source, checker),
  ResizeString: checkTarget,
  DeleteString: checkTarget,
  Unshare: checkTarget,
} satisfies SomeRules;
