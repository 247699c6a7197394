import { family as graph } from "../../graph/grammar.ts";
import { type Field, type Form, form, type Grammar, language } from "../../kit/define.ts";

const withoutF80 = (field: Field): Field =>
  typeof field === "string" ? field : { ...field, words: field.words.filter((word) => word !== "f80") };
const mapValues = <T>(record: Readonly<Record<string, T>>, change: (value: T) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** The graph's forms, at the four types that WebAssembly has. */
const { Program, Definition, Relocation, Slot, Instruction, Ending } = mapValues(
  graph[graph.length - 1].sorts,
  (forms) => mapValues(forms, ({ comment, fields }) => form(comment, mapValues(fields, withoutF80))),
);
const { blocks, inlining, ...heading } = Definition.Routine.fields;
const { whenTrue, whenFalse, ...comparison } = Ending.Branch.fields;

/** WebAssembly's control flow. A label can be named only inside the statement that bears it. */
export const control: Readonly<Record<string, Form>> = {
  Block: form("A branch to its label leaves it.", { label: "label", body: "Statement*" }),
  Loop: form("A branch to its label starts it again. Reaching its end leaves it.", {
    label: "label",
    body: "Statement*",
  }),
  Br: form("Branches to a label.", { label: "label" }),
  Unreachable: form("Control never comes here."),
};

const Structured = language("Structured", {
  family: "Structure",
  summary: "The same three-address code, in nested blocks and loops in place of a graph.",
  sorts: {
    Program,
    Definition: {
      Routine: form("Register n has the nth type and name.", { ...heading, body: "Statement*" }),
      Data: Definition.Data,
    },
    Relocation,
    Slot,
    Instruction,
    Statement: {
      Run: form("Straight-line code.", { body: "Instruction*" }),
      ...control,
      If: form("Runs one of two lists, by a comparison.", {
        ...comparison,
        whenTrue: "Statement*",
        whenFalse: "Statement*",
      }),
      BrTable: form("Branches to one of the labels, by an i32 that is known to be in range.", {
        index: "register",
        labels: "label*",
      }),
      Return: Ending.Return,
    },
  },
});

/** The language between the graph and WebAssembly. */
export const family: readonly Grammar[] = [Structured];
