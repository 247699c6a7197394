import type { Field, Form } from "./define.ts";

export type JsonType = "integer" | "number" | "string" | "boolean";

/** The part of JSON Schema that terminals need. */
export interface TerminalSchema {
  readonly type: JsonType | readonly JsonType[];
  readonly minimum?: number;
  readonly pattern?: string;
}

interface Terminal {
  readonly typeScript: string;
  readonly schema: TerminalSchema;
}

const index = (brand: string): Terminal => ({ typeScript: `ids.${brand}`, schema: { type: "integer", minimum: 0 } });
const text: Terminal = { typeScript: "string", schema: { type: "string" } };

/** What a field may hold besides nodes. */
export const terminals: Readonly<Record<string, Terminal>> = {
  /** A small integer: an offset, a size, a count. */
  int: { typeScript: "ids.Quantity", schema: { type: "integer" } },
  /** An integer of up to 64 bits: a number when that is exact, else its decimal digits. */
  integer: { typeScript: "number | string", schema: { type: ["integer", "string"], pattern: "^-?[0-9]+$" } },
  /** A number when a Double is exact, or the name of one that JSON lacks; else decimal digits, for the nearest Extended. */
  real: {
    typeScript: "number | string",
    schema: { type: ["number", "string"], pattern: "^(-?Infinity|NaN|-?[0-9]+(\\.[0-9]+)?(e[+-]?[0-9]+)?)$" },
  },
  boolean: { typeScript: "boolean", schema: { type: "boolean" } },
  string: text,
  /** One character for each byte. */
  bytes: { typeScript: "string", schema: { type: "string", pattern: "^[\\u0000-\\u00ff]*$" } },
  /** The name of a definition of the program or of the runtime. */
  symbol: text,
  // Indices into the table of the same name.
  type: index("TypeId"),
  local: index("LocalId"),
  label: index("LabelId"),
  register: index("RegisterId"),
  slot: index("SlotId"),
  block: index("BlockId"),
  /** In three-address code: the register that an operation sets, and one that it reads. */
  result: index("RegisterId"),
  operand: index("RegisterId"),
};

export interface ParsedField {
  readonly name: string;
  /** The terminal's, sort's or choice's name. */
  readonly of: string;
  readonly holds: "terminal" | "node" | "word";
  readonly many: boolean;
  readonly optional: boolean;
  readonly words: readonly string[];
}

function parseField(name: string, field: Field): ParsedField {
  const written = typeof field === "string" ? field : field.name;
  const of = written.replace(/[*?]$/, "");
  const shape = { name, of, many: written.endsWith("*"), optional: written.endsWith("?") };
  if (typeof field !== "string") return { ...shape, holds: "word", words: field.words };
  return { ...shape, holds: Object.hasOwn(terminals, of) ? "terminal" : "node", words: [] };
}

export const fieldsOf = (form: Form): ParsedField[] =>
  Object.entries(form.fields).map(([name, field]) => parseField(name, field));

export const childrenOf = (form: Form): ParsedField[] => fieldsOf(form).filter((field) => field.holds === "node");

/** The sorts that a form mentions, each once: the type parameters of its interface. */
export const sortsIn = (form: Form): string[] => [...new Set(childrenOf(form).map((field) => field.of))];

/** For each kind of id, the field that holds its table. */
export const tables: Readonly<Record<string, string | undefined>> = {
  type: "types",
  local: "locals",
  label: "labels",
  register: "registerTypes",
  slot: "slots",
  block: "blocks",
};

/** The fields of a program or a routine that ids are indices into. */
export const tableNames: readonly string[] = Object.values(tables).flatMap((name) => name ?? []);

/** The table that a form's field holds an index into. An `Outer` place names a local of another routine, so it has none. */
export const tableIndexedBy = (kind: string, { of }: ParsedField): string | undefined =>
  kind === "Outer" && of === "local" ? undefined : tables[of];
