/** Variables, and the ways from one place to another. */

import { expectBetween, expectOffset } from "../../../data/check/numbers.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import type { LocalId, Quantity } from "../../../kit/ids.ts";
import { type Checker, nameOf, nothingToCheck, type SomeRules } from "../checker.ts";
import { aPointer, aValue } from "../representation.ts";
import type { RoutineScope } from "../routine-scope.ts";
import { staticSizeOf } from "../symbols.ts";

/** A use of a local has the type that it was declared with. */
function checkUse(use: tree.Local | tree.Referent | tree.Outer, owner: RoutineScope, checker: Checker): void {
  const declared = owner.routine.locals[use.local];
  if (declared.kind === "Slot") {
    // Once `AddressOf` is gone, `only-slots-have-addresses` has the say.
    if (checker.takesAddresses) checker.expectKind("type", use, "VoidType");
    return;
  }
  if (declared.kind === "Temporary" && !owner.temporaries.has(use.local))
    checker.reject(`names the temporary ${declared.name} outside its Scope`);
  const wanted = checker.of(declared);
  const isUntyped = wanted.type.kind === "VoidType" && owner.isByReference(use.local);
  if (!isUntyped && checker.of(use).key !== wanted.key)
    checker.reject(`uses ${declared.name} as ${nameOf(checker.of(use))}, but it is declared as ${nameOf(wanted)}`);
}

/** The local that a form keeps an address in. */
export function checkPointerVariable(local: LocalId, checker: Checker): tree.Variable {
  const { scope } = checker;
  const declared = scope.routine.locals[local];
  if (declared.kind !== "Variable" || scope.isByReference(local))
    return checker.reject(`needs a variable of its own, which ${declared.name} is not`);
  checker.expect("local", declared, aPointer);
  if (checker.of(declared).isManaged) checker.mismatch("local", checker.of(declared), "a plain pointer");
  return declared;
}

function expectRoom(use: tree.Global | tree.ThreadGlobal | tree.ThreadIdent, size: Quantity, checker: Checker): void {
  const { type } = checker.of(use);
  if (type.size > size) checker.reject(`uses ${use.name}, of ${size} bytes, as ${type.name}, of ${type.size}`);
}

function checkThreadvar(use: tree.ThreadGlobal | tree.ThreadIdent, checker: Checker): void {
  const definition = checker.symbols.own(use.name)?.definition;
  if (definition?.kind === "ThreadVariable" || definition?.kind === "ThreadSlot")
    expectRoom(use, checker.of(definition).type.size, checker);
  else checker.reject(`names ${use.name}, which is not a threadvar`);
}

export const placeRules = {
  Local(local, checker) {
    const { scope } = checker;
    if (scope.isByReference(local.local))
      checker.reject(`names ${scope.nameOf(local.local)}, which is passed by reference and needs a Referent`);
    checkUse(local, scope, checker);
  },
  Referent(referent, checker) {
    const { scope } = checker;
    if (!scope.isByReference(referent.local))
      checker.reject(`names ${scope.nameOf(referent.local)}, which is not passed by reference`);
    checkUse(referent, scope, checker);
  },
  Outer(outer, checker) {
    if (outer.up === 0) checker.reject("is 0 levels out");
    const owner = checker.scope.enclosing(outer, outer.up);
    if (outer.local >= owner.routine.locals.length)
      checker.reject(`names local ${outer.local}, which ${owner.routine.name} lacks`);
    checkUse(outer, owner, checker);
  },
  Global(global, checker) {
    const declared = checker.symbols.resolve(global, global.name);
    if (!declared) return;
    const size = staticSizeOf(declared, checker.wordSize);
    if (size === undefined) checker.reject(`names ${global.name}, which is a ${declared.definition.kind}`);
    else expectRoom(global, size, checker);
  },
  ThreadGlobal: checkThreadvar,
  ThreadIdent: checkThreadvar,
  With: {
    topDown({ local, place, body }, checker) {
      const { aliases } = checker.scope;
      const { name } = checkPointerVariable(local, checker);
      if (aliases.has(local)) checker.reject(`reuses ${name} inside another With of it`);
      checker.check(place);
      aliases.set(local, place);
      checker.check(body);
      aliases.delete(local);
    },
  },
  Alias(alias, checker) {
    const { scope } = checker;
    const place =
      scope.aliases.get(alias.local) ?? checker.reject(`of ${scope.nameOf(alias.local)} is outside its With`);
    checker.expectKind("type", alias, checker.of(place).type.kind);
    checker.expectAlike("type", alias, checker.of(place));
  },
  Constant: nothingToCheck,
  Materialized(place, checker) {
    checker.expect("value", place.value, aValue);
    checker.expectAlike("value", place.value, checker.of(place));
  },
  Deref: ({ pointer }, checker) => checker.expect("pointer", pointer, aPointer),
  Field(field, checker) {
    const [record, { size }] = [checker.of(field.record).type, checker.of(field).type];
    // Memory with no type, such as a class table or a frame, has no known size.
    if (record.kind === "VoidType") expectOffset(field, `the offset of ${field.name}`, field.offset);
    else expectBetween(field, `the offset of ${field.name} in ${record.name}`, field.offset, 0, record.size - size);
  },
  View: nothingToCheck,
  AddressOf: (address, checker) => checker.expect("result", address, aPointer),
  SlotAddress: (address, checker) => checker.expect("result", address, aPointer),
  SymbolAddress(address, checker) {
    checker.symbols.resolve(address, address.name);
    checker.expect("result", address, aPointer);
  },
} satisfies SomeRules;
