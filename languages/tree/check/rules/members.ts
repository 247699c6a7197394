/** Properties, overloaded operators and enumerators. */
import { expectBetween, expectOffset, expectSize, largestSize } from "../../../data/check/numbers.ts";
import { builtin } from "../../../facts/builtin-types.ts";
import * as tree from "../../../generated/AnyTree.ts";
import type { TypeId } from "../../../kit/ids.ts";
import { argumentsOf } from "../../calls.ts";
import { type Checker, nothingToCheck, type SomeRules } from "../checker.ts";
import { aBoolean, aPointer, aValue, type Representation } from "../representation.ts";
import { callRules } from "./calls.ts";
import { checkProtected } from "./control.ts";

/** A method that is known by name must take this Self and these arguments, and return this type. */
export function checkMethod(
  method: tree.Method,
  self: tree.Expr | null,
  args: readonly tree.Argument[],
  result: TypeId,
  checker: Checker,
): void {
  if (self) checker.expect("receiver", self, aPointer);
  if (method.kind === "NamedMethod") {
    const passed = self ? [tree.ByValue(self), ...args] : args;
    callRules.Call(tree.Call(tree.Direct(method.name, method.span), passed, result), checker);
  } else if (!self) checker.reject(`has no receiver in whose table to find ${method.name}`);
}

function checkAccess(node: tree.ReadProperty | tree.WriteProperty, result: TypeId, checker: Checker): void {
  checkMethod(node.method, node.receiver, argumentsOf(node), result, checker);
}

/** The part that a selector picks must lie within the whole. */
function checkSelector({ type: whole }: Representation, selector: tree.Selector, checker: Checker): Representation {
  const part = checker.of(selector);
  if (selector.kind === "ElementSelector") {
    if (whole.kind !== "ArrayType") return checker.reject(`indexes ${whole.name}, which is not a static array`);
    checker.expectAlike("element", selector, checker.types.at(whole.element));
  } else if (whole.kind === "VoidType") expectOffset(selector, `the offset of ${selector.name}`, selector.offset);
  else expectBetween(selector, `the offset of ${selector.name}`, selector.offset, 0, whole.size - part.type.size);
  return part;
}

function checkEnumeration(node: tree.Enumerate, checker: Checker): void {
  const { start, enumerator, moveNext, current, item, body, isInstance, destructor } = node;
  for (const part of [start, enumerator, moveNext, current, item, destructor]) if (part) checker.check(part);
  if (enumerator.kind !== "Local") checker.reject(`keeps its enumerator in a ${enumerator.kind}, not in a Local`);
  checker.expectFit("start", start, checker.of(enumerator));
  checker.expect("test", moveNext, aBoolean);
  checker.expectFit("current value", current, checker.of(item));
  if (isInstance) checker.expectKind("enumerator", enumerator, "PointerType");
  if (destructor) checker.expectKind("enumerator", enumerator, "RecordType");
  checker.scope.loopDepth++;
  if (isInstance) checkProtected(body, checker);
  else checker.check(body);
  checker.scope.loopDepth--;
}

export const memberRules = {
  NamedMethod: nothingToCheck,
  TableMethod(method) {
    expectSize(method, "the offset of the table", method.tableOffset);
    expectBetween(method, `the slot of ${method.name}`, method.slot, 0, largestSize >> 4);
  },
  ReadProperty(read, checker) {
    checker.expect("result", read, aValue);
    checkAccess(read, read.type, checker);
  },
  WriteProperty: (write, checker) => checkAccess(write, builtin.Void, checker),
  PropertyField(field, checker) {
    const stored = field.path.reduce((whole, step) => checkSelector(whole, step, checker), checker.of(field.owner));
    checker.expectAlike("type", field, stored);
  },
  FieldSelector: nothingToCheck,
  ElementSelector: nothingToCheck,
  ApplyOperator(operation, checker) {
    const { callee, args, type, negated } = operation;
    if (args.length < 1 || args.length > 2) checker.reject(`has ${args.length} operands`);
    checker.expect("result", operation, negated ? aBoolean : aValue);
    callRules.Call(tree.Call(callee, args, type), checker);
  },
  Enumerate: { topDown: checkEnumeration },
} satisfies SomeRules;
