/** The parts of bitpacked records and arrays. To the table of types, a bitpacked array is a record with no fields. */

import { expectBetween } from "../../../data/check/numbers.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import type { Checker, SomeRules } from "../checker.ts";
import { anInt64, anOrdinal } from "../representation.ts";

function checkOrdinal(bits: tree.Bits, checker: Checker): void {
  checker.expect("type", bits, anOrdinal);
  expectBetween(bits, "the width", bits.width, 1, 8 * checker.of(bits).type.size);
}

export const bitRules = {
  BitField(field, checker) {
    checkOrdinal(field, checker);
    const { size } = checker.expectKind("record", field.record, "RecordType", "ManagedRecordType");
    expectBetween(field, `the first bit of ${field.name}`, field.first, 0, 8 * size - field.width);
  },
  BitElement(element, checker) {
    checkOrdinal(element, checker);
    checker.expectKind("array", element.array, "RecordType");
    checker.expect("index", element.index, anInt64);
  },
  LoadBits: (load, checker) => checker.expectAlike("bits", load.bits, checker.of(load)),
  AssignBits: ({ value, bits }, checker) => checker.expectFit("value", value, checker.of(bits)),
} satisfies SomeRules;
