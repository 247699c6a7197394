/** The forms that obey code pages. Their narrow operands may be of any narrow string type. */

import { expectBetween } from "../../../data/check/numbers.ts";
import { pages } from "../../../facts/code-pages.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import type { Checker, SomeRules, TypedNode } from "../checker.ts";
import { aBoolean, aByte } from "../representation.ts";

function expectNarrow(role: string, part: TypedNode, checker: Checker): void {
  const { element } = checker.expectKind(role, part, "StringType");
  if (!aByte.accepts(checker.types.at(element))) checker.reject(`has a ${role} that is not a narrow string`);
}

const expectPage = (node: tree.PagedText | tree.Recode | tree.PagedConcat): void =>
  expectBetween(node, "a code page", node.page, 0, pages.none);

export const codePageRules = {
  PagedText(literal, checker) {
    expectNarrow("type", literal, checker);
    expectPage(literal);
    if (literal.text === "") checker.reject("is empty, which only an EmptyHandle may be");
  },
  Recode(node, checker) {
    checker.expectKind("operand", node.string, "StringType");
    checker.expectKind("result", node, "StringType");
    expectPage(node);
  },
  PagedConcat(node, checker) {
    if (node.parts.length < 2) checker.reject("has fewer than two parts");
    for (const part of node.parts) expectNarrow("part", part, checker);
    expectNarrow("result", node, checker);
    expectPage(node);
  },
  PagedCompare(node, checker) {
    for (const operand of [node.left, node.right]) expectNarrow("side", operand, checker);
    checker.expect("result", node, aBoolean);
  },
} satisfies SomeRules;
