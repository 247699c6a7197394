/**
 * Reads the general notation into plain data. It asks no grammar, so that a file which an earlier release wrote can be
 * migrated as a snapshot is. The caller checks the data against its language.
 */
import { refuse } from "../diagnostics.ts";
import { bareWord, isNode, type Tables, tablesIn } from "./nodes.ts";
import type { Scanner } from "./scanner.ts";
import type { SpanReader } from "./spans.ts";

/** Far more than any source program gives, and few enough for the passes on the command's deepest stack. */
export const deepestNesting = 250_000;

const number = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?(?![\w.])/iy;
const constants: ReadonlyMap<string, boolean | null> = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

/** Such as `locals.x`. The table may come further down. */
class Reference {
  readonly table: string;
  readonly name: string;
  readonly written: number;

  constructor(table: string, name: string, written: number) {
    this.table = table;
    this.name = name;
    this.written = written;
  }
}

/** The span of a node with no annotation, until that of the node around it has been read. */
const inherited = -1;

export class NodeParser {
  private readonly scanner: Scanner;
  private readonly spans: SpanReader;
  private readonly wanted: readonly string[];
  private depth = 0;
  /** How many steps of `wanted` lead to the value that is being read. */
  private matched = 0;
  /** Where the value at `wanted` is in the text, or else the nearest one around it. */
  found: number;

  /** `wanted` is a path of fields and indices, such as a schema's complaint has. */
  constructor(scanner: Scanner, spans: SpanReader, wanted: readonly string[] = []) {
    this.scanner = scanner;
    this.spans = spans;
    this.wanted = wanted;
    this.found = scanner.span;
  }

  /** A node, a list or a terminal. */
  parse(): unknown {
    return resolved(this.value(), 0, new Map());
  }

  private value(): unknown {
    const { scanner } = this;
    const written = scanner.span;
    if (scanner.accept("[")) {
      const items: unknown[] = [];
      this.itemsUntil("]", () => items.push(this.part(items.length)));
      return items;
    }
    const literal = scanner.acceptString() ?? this.acceptNumber();
    if (literal !== undefined) return literal;
    const word = scanner.expect(bareWord, "a node, a list, a number, a string or a word");
    if (scanner.accept("(")) return this.node(word, written);
    if (scanner.accept("."))
      return new Reference(word, scanner.acceptString() ?? scanner.expect(bareWord, "an entry's name"), written);
    return constants.has(word) ? constants.get(word) : word;
  }

  private acceptNumber(): number | undefined {
    const { scanner } = this;
    const [written, digits] = [scanner.span, scanner.accept(number)];
    if (digits === undefined) return undefined;
    const value = Number(digits);
    // Some reals are printed with more digits than an integer can have exactly.
    const isExact = /[.e]/i.test(digits) || Number.isSafeInteger(value) || String(value) === digits;
    if (!isExact || !Number.isFinite(value)) scanner.fail("a number this large is written in double quotes", written);
    return value;
  }

  private node(kind: string, written: number): object {
    const { scanner } = this;
    const fields = new Map<string, unknown>([["kind", kind]]);
    this.itemsUntil(")", () => {
      const [start, name] = [scanner.span, scanner.expect(bareWord, "a field's name")];
      if (name === "kind" || name === "span") scanner.fail(`no form has a field ${name}`, start);
      if (fields.has(name)) scanner.fail(`this ${kind} already has the field ${name}`, start);
      scanner.expect(":", `\`:\` after the field's name`);
      fields.set(name, this.part(name));
    });
    return Object.fromEntries(fields.set("span", this.spans(scanner, written, inherited)));
  }

  private part(key: string | number): unknown {
    const { depth, scanner, wanted } = this;
    if (depth >= deepestNesting)
      refuse("limit-exceeded", `nodes and lists may be nested at most ${deepestNesting} deep`, scanner.span);
    scanner.skipLineBreaks();
    if (this.matched === depth && `${key}` === wanted[depth]) [this.found, this.matched] = [scanner.span, depth + 1];
    this.depth++;
    const value = this.value();
    this.depth--;
    this.matched = Math.min(this.matched, depth);
    return value;
  }

  /** Inside brackets, lines break anywhere, and the last item may have a comma too. */
  private itemsUntil(closing: string, item: () => void): void {
    const { scanner } = this;
    for (scanner.skipLineBreaks(); !scanner.accept(closing); scanner.skipLineBreaks()) {
      item();
      scanner.skipLineBreaks();
      if (!scanner.sees(closing)) scanner.expect(",", `\`,\` or \`${closing}\``);
    }
  }
}

/** Puts indices in place of references, and hands spans down. */
function resolved(value: unknown, outerSpan: number, outerTables: Tables): unknown {
  if (Array.isArray(value)) return value.map((item) => resolved(item, outerSpan, outerTables));
  if (value instanceof Reference) {
    const { table, name, written } = value;
    const index = outerTables.get(table)?.indexOf(name);
    return index ?? refuse("unknown-name", `not exactly one of the ${table} has this name`, written);
  }
  if (!isNode(value)) return value;
  const [span, tables] = [value.span === inherited ? outerSpan : value.span, tablesIn(value, outerTables)];
  const fields = Object.entries({ ...value, span }).map(([name, field]) => [name, resolved(field, span, tables)]);
  return Object.fromEntries(fields);
}
