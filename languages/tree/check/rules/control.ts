/** Choices, loops, jumps and exceptions. */
import { builtin } from "../../../facts/builtin-types.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import { type Checker, nothingToCheck, type SomeRules } from "../checker.ts";
import { aBoolean, anOrdinal, aPointer } from "../representation.ts";
import { elementOf } from "./arrays.ts";

/** Checks a part that no goto may enter or leave, because something must be done on the way in or out. */
export function checkProtected(part: tree.Stmt, checker: Checker): void {
  const { scope } = checker;
  const outer = scope.zone;
  scope.zone = part;
  checker.check(part);
  scope.zone = outer;
}

function checkLoopBody(body: tree.Stmt, checker: Checker): void {
  checker.scope.loopDepth++;
  checker.check(body);
  checker.scope.loopDepth--;
}

function checkTestedLoop(condition: tree.Expr, body: tree.Stmt, checker: Checker): void {
  checker.check(condition);
  checker.expect("condition", condition, aBoolean);
  checkLoopBody(body, checker);
}

function expectLoop(_: tree.Break | tree.Continue, checker: Checker): void {
  if (checker.scope.loopDepth === 0) checker.reject("is outside any loop");
}

export const boundsOf = (member: tree.Member): tree.Expr[] =>
  member.kind === "Single" ? [member.value, member.value] : [member.low, member.high];

function checkOrdinalLabels(selector: tree.Expr, labels: readonly tree.Member[], checker: Checker): void {
  checker.expect("selector", selector, anOrdinal);
  const valueOfLabel = (bound: tree.Expr): bigint => {
    if (bound.kind !== "Int") return checker.reject(`has a ${bound.kind} as a label`);
    checker.expectFit("label", bound, checker.of(selector));
    checker.check({ ...bound, type: selector.type });
    return BigInt(bound.value);
  };
  const ranges = labels.map((label) => boundsOf(label).map(valueOfLabel)).sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [index, [low, high]] of ranges.entries()) {
    if (low > high) checker.reject(`has the empty label ${low}..${high}`);
    if (index > 0 && low <= ranges[index - 1][1]) checker.reject(`has the label ${low} twice`);
  }
}

export const controlRules = {
  Block: nothingToCheck,
  If: ({ condition }, checker) => checker.expect("condition", condition, aBoolean),
  Case({ selector, arms }, checker) {
    const labels = arms.flatMap((arm) => arm.labels);
    if (checker.of(selector).type.kind !== "StringType") checkOrdinalLabels(selector, labels, checker);
    else for (const bound of labels.flatMap(boundsOf)) checker.expectAlike("label", bound, checker.of(selector));
  },
  CaseArm({ labels }, checker) {
    if (labels.length === 0) checker.reject("has no label");
  },

  While: { topDown: ({ condition, body }, checker) => checkTestedLoop(condition, body, checker) },
  Repeat: { topDown: ({ body, until }, checker) => checkTestedLoop(until, body, checker) },
  For: {
    topDown({ counter, first, last, body }, checker) {
      for (const part of [counter, first, last]) checker.check(part);
      checker.expect("counter", counter, anOrdinal);
      checker.expectAlike("first bound", first, checker.of(counter));
      checker.expectAlike("last bound", last, checker.of(counter));
      checkLoopBody(body, checker);
    },
  },
  ForIn: {
    topDown({ item, collection, body }, checker) {
      for (const part of [item, collection]) checker.check(part);
      const { kind } = checker.of(collection).type;
      const source = collection.kind === "Load" ? collection.place : collection;
      checker.expectKind("collection", source, kind);
      if (kind === "SetType") checker.expect("item", item, anOrdinal);
      else checker.expectAlike("item", item, elementOf(source, checker));
      checkLoopBody(body, checker);
    },
  },
  Loop: nothingToCheck,
  Break: expectLoop,
  Continue: expectLoop,
  Exit: nothingToCheck,

  Region: {
    topDown({ label, body }, checker) {
      const { scope } = checker;
      if (scope.regions.has(label)) checker.reject(`is inside another with ${scope.labelName(label)}`);
      scope.regions.add(label);
      checker.check(body);
      scope.regions.delete(label);
    },
  },
  Leave({ label }, checker) {
    const { scope } = checker;
    if (!scope.regions.has(label)) checker.reject(`is outside any Region with ${scope.labelName(label)}`);
  },
  Label: (mark, { scope }) => scope.mark(mark),
  Goto: (jump, { scope }) => scope.jump(jump, jump.label),
  JumpTable(table, checker) {
    checker.expectFit("index", table.index, checker.types.at(builtin.LongWord));
    if (table.labels.length === 0) checker.reject("has no label");
    for (const label of table.labels) checker.scope.jump(table, label);
  },

  Scope: {
    topDown({ temporaries, body }, checker) {
      const { scope } = checker;
      for (const local of temporaries) {
        const { kind, name } = scope.routine.locals[local];
        if (kind !== "Temporary") checker.reject(`lists ${name}, which is a ${kind}`);
        if (scope.temporaries.has(local)) checker.reject(`lists ${name}, which is already in scope`);
        scope.temporaries.add(local);
      }
      checkProtected(body, checker);
      for (const local of temporaries) scope.temporaries.delete(local);
    },
  },
  Throw: ({ exception }, checker) => checker.expect("exception", exception, aPointer),
  Catch: {
    topDown({ body, exception, handler }, checker) {
      checker.check(exception);
      checker.expect("exception", exception, aPointer);
      for (const part of [body, handler]) checkProtected(part, checker);
    },
  },
  TryFinally: {
    topDown({ body, cleanup }, checker) {
      for (const part of [body, cleanup]) checkProtected(part, checker);
    },
  },
} satisfies SomeRules;
