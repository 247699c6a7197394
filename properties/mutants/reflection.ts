/** Faults in the layout of type information and of side tables. */
import { layOutDescriptions } from "../../passes/tree/reflection/lay-out-descriptions.ts";
import { layOutSideTables } from "../../passes/tree/reflection/lay-out-side-tables.ts";
import type { Mutant } from "./mutant.ts";
import { mutant } from "./trees.ts";

export const reflectionMutants: readonly Mutant[] = [
  mutant({
    name: "last-message-dropped",
    of: layOutSideTables,
    summary: "A table of messages is one row short, so the last goes to an ancestor or to DefaultHandler.",
    input: { NumberedMethods: (table) => ({ ...table, methods: table.methods.slice(0, -1) }) },
  }),
  mutant({
    name: "published-always-stored",
    of: layOutDescriptions,
    summary: "A published property loses its `stored` part.",
    input: { PublishedProperty: (property) => ({ ...property, stored: null, isStored: true }) },
  }),
];
