/** Classes, methods, and exceptions that are instances. */

import { expectBetween, expectSize, largestSize } from "../../../data/check/numbers.ts";
import { builtin } from "../../../facts/builtin-types.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import { ByValue, Call, Direct, Int } from "../../../generated/AnyTree.ts";
import { inDefinition, reject } from "../../../kit/rejection.ts";
import { type Checker, nothingToCheck, type SomeRules } from "../checker.ts";
import { aPointer } from "../representation.ts";
import { callRules, expectTwoWords, routineNamed } from "./calls.ts";
import { checkProtected } from "./control.ts";
import { checkPointerVariable } from "./places.ts";

const guidSize = 16;

/** Follows the parents to the root, since `is` would never get there if they made a cycle. */
function checkAncestors(table: tree.ClassTable, checker: Checker): void {
  const seen = new Set<tree.ClassTable>();
  for (let child = table; child.parent !== null; ) {
    seen.add(child);
    const parent = checker.symbols.resolve(child, child.parent)?.definition;
    if (parent?.kind !== "ClassTable") reject(child, `the parent ${child.parent} is not a class`);
    if (seen.has(parent)) reject(child, `${parent.name} is its own ancestor`);
    child = parent;
  }
}

function checkClassTable(table: tree.ClassTable, checker: Checker): void {
  const instance = checker.types.at(table.instance);
  if (instance.type.kind !== "RecordType") checker.mismatch("instance", instance, "a record");
  expectBetween(table, "the length of the name", table.className.length, 0, 255);
  checkAncestors(table, checker);
  for (const method of [table, ...table.interfaces].flatMap((part) => ("methods" in part ? part.methods : [])))
    routineNamed(table, method, null, checker);
  for (const part of table.interfaces) {
    if (part.kind === "DelegatedInterface") checker.check(part);
    else expectBetween(part, `the offset of ${part.name}`, part.offset, 0, instance.type.size - checker.wordSize);
    if (part.guid.length !== guidSize) reject(part, `the GUID of ${part.name} is not ${guidSize} bytes`);
  }
}

function checkInstance({ instance, local }: tree.Construct | tree.Destruct, body: tree.Stmt, checker: Checker): void {
  checker.check(instance);
  checker.expectAlike("instance", instance, checker.of(checkPointerVariable(local, checker)));
  checkProtected(body, checker);
}

export const objectRules = {
  ClassTable: { topDown: (table, checker) => inDefinition(table, () => checkClassTable(table, checker)) },
  InterfaceTable: nothingToCheck,
  DelegatedInterface({ finder, span }, checker) {
    const args = [builtin.Pointer, builtin.Boolean].map((type) => ByValue(Int(0, type)));
    callRules.Call(Call(Direct(finder, span), args, builtin.Pointer), checker);
  },
  Virtual(callee, checker) {
    checker.expect("receiver", callee.receiver, aPointer);
    expectSize(callee, "the offset of the table", callee.tableOffset);
    expectBetween(callee, `the slot of ${callee.name}`, callee.slot, 0, largestSize >> 4);
  },
  ThroughMethod: ({ method }, checker) => expectTwoWords("method", method, checker),
  BindVirtual(bound, checker) {
    if (bound.method.kind !== "Virtual") checker.reject(`binds a ${bound.method.kind}, but a Virtual is expected`);
    expectTwoWords("result", bound, checker);
  },
  Construct: {
    topDown(node, checker) {
      checkInstance(node, node.constructing, checker);
      checker.expectAlike("result", node, checker.of(node.instance));
    },
  },
  Destruct: { topDown: (node, checker) => checkInstance(node, node.destroying, checker) },
  Raise({ exception }, checker) {
    if (exception) checker.expect("exception", exception, aPointer);
  },
  TryExcept: {
    topDown({ body, handlers }, checker) {
      checkProtected(body, checker);
      handlers.forEach(checker.check);
    },
  },
  Handler: {
    topDown({ catching, variable, body }, checker) {
      for (const part of [catching, variable]) {
        if (!part) continue;
        checker.check(part);
        checker.expect(part === catching ? "class" : "variable", part, aPointer);
      }
      checkProtected(body, checker);
    },
  },
} satisfies SomeRules;
