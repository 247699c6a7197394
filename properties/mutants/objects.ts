/** Faults in expanding units, helpers, enumerators, operators, properties and constructors. */

import { ByValue, Evaluate, Load } from "../../languages/generated/AnyTree.ts";
import { after, block } from "../../passes/tree/kit/build.ts";
import { expandConstructors } from "../../passes/tree/objects/expand-constructors.ts";
import { expandEnumerators } from "../../passes/tree/objects/expand-enumerators.ts";
import { expandHelpers } from "../../passes/tree/objects/expand-helpers.ts";
import { expandObjects } from "../../passes/tree/objects/expand-objects.ts";
import { expandOperators } from "../../passes/tree/objects/expand-operators.ts";
import { expandProperties } from "../../passes/tree/objects/expand-properties.ts";
import { expandUnits } from "../../passes/tree/objects/expand-units.ts";
import type { Mutant } from "./mutant.ts";
import { mutant } from "./trees.ts";

export const objectMutants: readonly Mutant[] = [
  mutant({
    name: "last-unit-not-finalized",
    of: expandUnits,
    summary: "The count of units to finalize is one short, so the last to start never ends.",
    input: {
      InitializeUnits: (start) => ({
        ...start,
        units: start.units.map((unit) => (unit === start.units.at(-1) ? { ...unit, finalization: null } : unit)),
      }),
    },
  }),
  mutant({
    name: "helper-changes-copy",
    of: expandHelpers,
    summary: "A helper's method gets a copy of its variable, so what it assigns to Self is lost.",
    input: {
      CallHelper: (call) =>
        call.receiver.kind === "ByRef" && {
          ...call,
          receiver: ByValue(Load(call.receiver.place, call.receiver.place.type)),
        },
    },
  }),
  mutant({
    name: "enumerator-outlives-jump",
    of: expandEnumerators,
    summary: "An enumerator is disposed of after its loop, but not when Exit or an exception leaves the loop.",
    output: {
      TryFinally: (guard, { cameFrom }) => cameFrom(guard, "Enumerate") && block(guard.body, guard.cleanup),
    },
  }),
  mutant({
    name: "nil-enumerator-used",
    of: expandEnumerators,
    summary: "A nil enumerator is asked for its next value, though it stands for an empty collection.",
    output: { If: (test, { cameFrom }) => cameFrom(test, "Enumerate") && test.whenTrue },
  }),
  mutant({
    name: "unequal-is-equal",
    of: expandOperators,
    summary: "`<>` on a type that overloads only `=` gives what `=` gives.",
    input: { ApplyOperator: (operation) => operation.negated && { ...operation, negated: false } },
  }),
  mutant({
    name: "property-element-too-low",
    of: expandProperties,
    summary: "A property that is stored in an element of an array takes the element before.",
    input: { ElementSelector: (selector) => ({ ...selector, index: selector.index - 1 }) },
  }),
  mutant({
    name: "getter-called-twice",
    of: expandProperties,
    summary: "Reading a property calls its getter twice.",
    input: { ReadProperty: (read) => after([Evaluate(read)], read) },
  }),
  mutant({
    name: "object-not-cleared",
    of: expandObjects,
    summary: "An object keeps its old fields when its constructor is called again.",
    output: {
      Assign: (store, { cameFrom }) =>
        cameFrom(store, "InitObject") &&
        store.value.kind === "Load" &&
        store.value.place.kind === "Constant" &&
        block(),
    },
  }),
  mutant({
    name: "disposed-fields-leak",
    of: expandObjects,
    summary: "Dispose with a destructor does not release the fields that the object's table lists.",
    input: { DisposeObject: (disposal) => ({ ...disposal, tableOffset: null }) },
  }),
  mutant({
    name: "arguments-after-allocation",
    of: expandConstructors,
    summary: "A constructor's arguments are evaluated after the instance is allocated, so one that raises destroys it.",
    output: {
      Sequence({ first, value }) {
        return value.kind === "Construct" && { ...value, constructing: block(first, value.constructing) };
      },
    },
  }),
  mutant({
    name: "chained-constructor-completes",
    of: expandConstructors,
    summary: "AfterConstruction runs after an inherited constructor too, as if that had made the instance.",
    input: { Reconstruct: (call) => ({ ...call, completes: true }) },
  }),
];
