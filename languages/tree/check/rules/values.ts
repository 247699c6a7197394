/** Reading, building and storing values of any type. */

import { expectBetween } from "../../../data/check/numbers.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import type { Quantity } from "../../../kit/ids.ts";
import { type Checker, nothingToCheck, type SomeRules } from "../checker.ts";
import { aHandle, anAggregate, aPointer, aValue } from "../representation.ts";
import { checkProtected } from "./control.ts";

export function checkCellsWithin(size: Quantity, cells: readonly tree.Cell[], checker: Checker): void {
  for (const cell of cells)
    expectBetween(cell, "the offset of a cell", cell.offset, 0, size - checker.of(cell.value).type.size);
}

const checkAssignment = ({ value, target }: tree.Assign | tree.Store, checker: Checker): void =>
  checker.expectFit("value", value, checker.of(target));

export const valueRules = {
  Load(load, checker) {
    if (checker.of(load).type.kind === "VoidType") checker.reject("reads a place that has no type");
    checker.expectAlike("result", load, checker.of(load.place));
  },
  Assign: checkAssignment,
  Store: checkAssignment,
  Evaluate: nothingToCheck,
  Compute({ computation, target }, checker) {
    if (target) checker.expectFit("result", computation, checker.of(target));
    else if (computation.kind !== "Call" || anAggregate.accepts(checker.of(computation)))
      checker.reject(`has no target for the result of its ${computation.kind}`);
  },
  Sequence: {
    topDown(sequence, checker) {
      checkProtected(sequence.first, checker);
      checker.check(sequence.value);
      checker.expectAlike("value", sequence.value, checker.of(sequence));
    },
  },
  Cell: ({ value }, checker) => checker.expect("value", value, aValue),
  RecordValue(record, checker) {
    checker.expect("result", record, anAggregate);
    checkCellsWithin(checker.of(record).type.size, record.cells, checker);
  },
  EmptyHandle: (handle, checker) => checker.expect("result", handle, aHandle),
  Initialize: nothingToCheck,
  Finalize: nothingToCheck,
  New: (address, checker) => checker.expect("result", address, aPointer),
  Dispose: ({ pointer }, checker) => checker.expect("pointer", pointer, aPointer),
} satisfies SomeRules;
