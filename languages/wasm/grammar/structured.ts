import { Softened } from "../../graph/grammar.ts";
import {
  type Field,
  type Form,
  form,
  type Grammar,
  isOperation,
  language,
  type Operation,
  operation,
} from "../../kit/define.ts";

const withoutF80 = (field: Field): Field =>
  typeof field === "string" ? field : { ...field, words: field.words.filter((word) => word !== "f80") };
const mapValues = <T>(record: Readonly<Record<string, T>>, change: (value: T) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** Forms of the graph, at the four types that WebAssembly has. */
const softened = <F extends Form>(forms: Readonly<Record<string, F>>): Record<string, F> =>
  mapValues(forms, (original) => ({ ...original, fields: mapValues(original.fields, withoutF80) }));

const operationsIn = (sort: string): Record<string, Operation> =>
  Object.fromEntries(
    Object.entries(Softened.sorts[sort]).flatMap(([kind, each]) => (isOperation(each) ? [[kind, each]] : [])),
  );

const { Program, Relocation, Slot } = Softened.sorts;
const Definition = softened(Softened.sorts.Definition);
const Instruction = softened(operationsIn("Instruction"));
const Ending = softened(operationsIn("Ending"));
const { blocks, inlining, ...heading } = Definition.Routine.fields;
const { whenTrue, whenFalse, ...comparison } = Ending.Branch.fields;

/** WebAssembly's control flow. A label can be named only inside the statement that bears it. */
export const control: Readonly<Record<string, Operation>> = {
  Block: operation([], "A branch to its label leaves it.", { label: "label", body: "Statement*" }),
  Loop: operation([], "A branch to its label starts it again. Reaching its end leaves it.", {
    label: "label",
    body: "Statement*",
  }),
  Br: operation(["jump"], "Branches to a label.", { label: "label" }),
  Unreachable: operation(["fault"], "Control never comes here."),
};

const Structured = language<"Instruction" | "Statement">("Structured", {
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
      Run: operation([], "Straight-line code.", { body: "Instruction*" }),
      ...control,
      If: operation([], "Runs one of two lists, by a comparison.", {
        ...comparison,
        whenTrue: "Statement*",
        whenFalse: "Statement*",
      }),
      BrTable: operation(["jump"], "Branches to one of the labels, by an i32 that is known to be in range.", {
        index: "operand",
        labels: "label*",
      }),
      Return: Ending.Return,
    },
  },
});

/** The language between the graph and WebAssembly. */
export const family: readonly Grammar[] = [Structured];
