/** The forms that run management operators, and the results that hold managed records. */

import { builtin } from "../../../facts/builtin-types.ts";
import * as tree from "../../../generated/AnyTree.ts";
import { isFunctionCall } from "../../calls.ts";
import type { Checker, SomeRules, TypedNode } from "../checker.ts";
import { anInt64 } from "../representation.ts";
import { callRules } from "./calls.ts";

/** A record's own operators take it by reference. */
function expectOperators(role: string, part: TypedNode, checker: Checker): void {
  const found = checker.of(part);
  if (!checker.types.hasOperators(part.type)) checker.mismatch(role, found, "a type with management operators");
  if (found.type.kind !== "ManagedRecordType") return;
  const { initialize, finalize, addRef, copy } = found.type;
  const record = tree.ByRef(tree.Constant("", part.type));
  const checkCall = (symbol: string | null, ...args: tree.Argument[]): void => {
    if (symbol) callRules.Call(tree.Call(tree.Direct(symbol, part.span), args, builtin.Void), checker);
  };
  for (const symbol of [initialize, finalize, addRef]) checkCall(symbol, record);
  checkCall(copy, record, record);
}

const endsInCall = (value: tree.Expr): boolean =>
  value.kind === "Sequence" ? endsInCall(value.value) : isFunctionCall(value);

export const managementRules = {
  ResultParameter(parameter, checker) {
    const { parameters, result, locals } = checker.scope.routine;
    if (parameters.at(-1) !== parameter || result) checker.reject("must come last, in a routine with no other result");
    const declared = locals[parameter.local];
    if (declared.kind !== "Variable") checker.reject(`names ${declared.name}, which is a ${declared.kind}`);
    else expectOperators("type", declared, checker);
  },
  Receive({ value, target }, checker) {
    if (!endsInCall(value)) checker.reject(`is given a ${value.kind}, but a call is expected`);
    if (target.kind !== "Local" && target.kind !== "Referent")
      checker.reject(`has a ${target.kind} for its target, but a variable of the routine is expected`);
    expectOperators("target", target, checker);
    checker.expectAlike("value", value, checker.of(target));
  },
  Manage: ({ target }, checker) => expectOperators("target", target, checker),
  InsertRecords({ elements, target, index }, checker) {
    expectOperators("elements", elements, checker);
    const { element } = checker.expectKind("elements", elements, "ArrayType");
    if (checker.expectKind("target", target, "DynamicArrayType").element !== element)
      checker.reject("inserts elements of another type");
    checker.expect("index", index, anInt64);
  },
  ManagedCopy({ source, target }, checker) {
    expectOperators("target", target, checker);
    checker.expectAlike("source", source, checker.of(target));
  },
} satisfies SomeRules;
