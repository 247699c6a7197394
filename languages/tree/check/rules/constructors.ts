/** A constructor or destructor agrees with its heading, and an object has room for its table's address. */

import { expectBetween, expectSize } from "../../../data/check/numbers.ts";
import { builtin } from "../../../facts/builtin-types.ts";
import * as tree from "../../../generated/AnyTree.ts";
import type { Checker, SomeRules } from "../checker.ts";
import { aBoolean, aPointer } from "../representation.ts";
import { checkProtected } from "./control.ts";
import { checkMethod } from "./members.ts";

/** Stands for the Self that a form makes. */
const anAddress = tree.Int(0, builtin.Pointer, 0);

function checkObject(node: tree.InitObject | tree.NewObject, self: tree.Expr, checker: Checker): void {
  const layout = checker.types.at(node.layout);
  if (layout.type.kind !== "RecordType") checker.mismatch("layout", layout, "a record");
  expectBetween(node, "the offset of the table", node.tableOffset, 0, layout.type.size - checker.wordSize);
  if (checker.symbols.resolve(node, node.table)?.definition.kind !== "ClassTable")
    checker.reject(`names ${node.table}, which is not a class table`);
  if (node.method.kind !== "NamedMethod") checker.reject("has a virtual constructor, but no table yet");
  checkMethod(node.method, self, node.args, builtin.Boolean, checker);
  if (node.destructor) checkMethod(node.destructor, self, [], builtin.Void, checker);
}

export const constructorRules = {
  Attempt: {
    topDown({ self, body }, checker) {
      checker.check(self);
      checker.expect("Self", self, aPointer);
      if (checker.scope.inAttempt) checker.reject("is inside another");
      checker.scope.inAttempt = true;
      checkProtected(body, checker);
      checker.scope.inAttempt = false;
    },
  },
  Fail(_, checker) {
    if (!checker.scope.inAttempt) checker.reject("is outside any Attempt");
  },
  NewInstance(node, checker) {
    checker.expectKind("result", node, "PointerType");
    checkMethod(node.allocator, node.receiver, [], node.type, checker);
    checkMethod(node.method, anAddress, node.args, builtin.Void, checker);
  },
  NewRecord(node, checker) {
    checker.expectKind("result", node, "RecordType", "ManagedRecordType");
    checkMethod(node.method, anAddress, node.args, builtin.Void, checker);
  },
  Reconstruct(node, checker) {
    checker.expectKind("receiver", node.receiver, "PointerType");
    checker.expectAlike("result", node, checker.of(node.receiver));
    checkMethod(node.method, node.receiver, node.args, builtin.Void, checker);
  },
  DestroyInstance({ method, receiver, args }, checker) {
    checker.expectKind("receiver", receiver, "PointerType");
    checkMethod(method, receiver, args, builtin.Void, checker);
  },
  InitObject(node, checker) {
    checker.expect("result", node, aBoolean);
    checkObject(node, node.receiver, checker);
  },
  NewObject(node, checker) {
    checker.expectKind("result", node, "PointerType");
    checkObject(node, anAddress, checker);
  },
  DisposeObject(node, checker) {
    checker.expectKind("receiver", node.receiver, "PointerType");
    expectSize(node, "the offset of the table", node.tableOffset ?? 0);
    checkMethod(node.method, node.receiver, node.args, builtin.Void, checker);
  },
} satisfies SomeRules;
