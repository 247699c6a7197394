/** Calls through helpers. */
import { builtin } from "../../../facts/builtin-types.ts";
import * as tree from "../../../generated/AnyTree.ts";
import type { SomeRules } from "../checker.ts";
import { checkMethod } from "./members.ts";

export const helperRules = {
  CallHelper(call, checker) {
    const { receiver, name, args, constructs, type, span } = call;
    if (receiver.kind !== "ByRef" && receiver.kind !== "ByValue")
      return checker.reject(`has a ${receiver.kind} as its receiver, not a ByRef or a ByValue`);
    if (constructs)
      checker.expectAlike("result", call, checker.of(receiver.kind === "ByRef" ? receiver.place : receiver.value));
    const self = tree.Int(0, builtin.Pointer, span);
    checkMethod(tree.NamedMethod(name, span), self, args, constructs ? builtin.Void : type, checker);
  },
} satisfies SomeRules;
