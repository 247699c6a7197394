/** Sets. Their members are always Int64s. */
import { type Checker, nothingToCheck, type SomeRules, type TypedNode } from "../checker.ts";
import { aBoolean, anInt64 } from "../representation.ts";
import { boundsOf } from "./control.ts";

function expectSetsAlike(model: TypedNode, others: readonly TypedNode[], checker: Checker): void {
  const { size, first } = checker.expectKind("set", model, "SetType");
  if (size > 4 && size < 32) checker.reject(`works on sets of ${size} bytes`);
  for (const set of others) {
    if (checker.expectKind("set", set, "SetType").first !== first)
      checker.reject("has sets that start at different ordinals");
    checker.expectAlike("operand", set, checker.of(model));
  }
}

export const setRules = {
  SetValue(set, checker) {
    checker.expectKind("result", set, "SetType");
    for (const bound of set.members.flatMap(boundsOf)) checker.expect("member", bound, anInt64);
  },
  Single: nothingToCheck,
  Interval: nothingToCheck,
  SetBinary: (node, checker) => expectSetsAlike(node, [node.left, node.right], checker),
  SetCompare(node, checker) {
    if (node.relation === "lt" || node.relation === "gt") checker.reject(`has no relation ${node.relation}`);
    expectSetsAlike(node.left, [node.right], checker);
    checker.expect("result", node, aBoolean);
  },
  SetConvert(node, checker) {
    checker.expectKind("operand", node.value, "SetType");
    checker.expectKind("result", node, "SetType");
  },
  In(node, checker) {
    checker.expect("element", node.element, anInt64);
    checker.expectKind("set", node.set, "SetType");
    checker.expect("result", node, aBoolean);
  },
  Include({ element, target }, checker) {
    checker.expect("element", element, anInt64);
    checker.expectKind("target", target, "SetType");
  },
} satisfies SomeRules;
