/** The forms that make, convert and combine Variants. */

import { isVariantType } from "../../../facts/variants.ts";
import type { VarType } from "../../../generated/AnyTree.ts";
import type { Checker, SomeRules, TypedNode } from "../checker.ts";
import { aBoolean, anInt64, type Expectation } from "../representation.ts";

const aVariant: Expectation = {
  description: "a Variant",
  accepts: ({ type }) => isVariantType(type),
};

const aDouble: Expectation = { description: "a Double", accepts: ({ scalar }) => !!scalar?.real && scalar.bits === 64 };

function expectHeld(role: string, part: TypedNode, varType: VarType, checker: Checker): void {
  if (varType === "String" || varType === "OleStr") {
    const { element } = checker.expectKind(role, part, "StringType");
    const width = varType === "String" ? 1 : 2;
    if (checker.types.at(element).type.size !== width) checker.reject(`needs a string of ${width}-byte elements`);
  } else if (varType === "Unknown") checker.expectKind(role, part, "InterfaceType");
  else if (varType === "Double" || varType === "Date") checker.expect(role, part, aDouble);
  else checker.expect(role, part, varType === "Boolean" ? aBoolean : anInt64);
}

export const variantRules = {
  ToVariant(node, checker) {
    expectHeld("operand", node.value, node.varType, checker);
    checker.expect("result", node, aVariant);
  },
  FromVariant(node, checker) {
    checker.expect("operand", node.variant, aVariant);
    expectHeld("result", node, node.varType, checker);
  },
  VariantUnary(node, checker) {
    checker.expect("operand", node.variant, aVariant);
    checker.expect("result", node, aVariant);
  },
  VariantBinary(node, checker) {
    for (const operand of [node.left, node.right]) checker.expect("operand", operand, aVariant);
    checker.expect("result", node, aVariant);
  },
  VariantCompare(node, checker) {
    for (const operand of [node.left, node.right]) checker.expect("side", operand, aVariant);
    checker.expect("result", node, aBoolean);
  },
} satisfies SomeRules;
