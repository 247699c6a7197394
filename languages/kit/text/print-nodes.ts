/**
 * A program of any language as text, from its grammar alone: each node is its constructor with named fields.
 *
 *     Assign(value: Local(local: locals.x, type: types.LongInt), target: ...) !3:5
 */
import { formsOf, type Grammar } from "../define.ts";
import { fieldsOf, type ParsedField, tableIndexedBy, tableNames } from "../fields.ts";
import type { Node } from "../node.ts";
import { bracketed, type Layout, laidOut, prefixed } from "./layout.ts";
import { bareWord, isNode, type Tables, tablesIn } from "./nodes.ts";
import { stringLiteral } from "./scanner.ts";
import type { SpanWriter } from "./spans.ts";

const isBare = new RegExp(`^(?!(?:true|false|null)$)${bareWord.source}$`);

export function printNodes(program: Node, grammar: Grammar, annotation: SpanWriter): string {
  const fields = new Map([...formsOf(grammar)].map(([kind, { form }]) => [kind, fieldsOf(form)]));

  function node(root: Node, outerSpan: number, outerTables: Tables): Layout {
    const { kind, span } = root;
    const tables = tablesIn(root, outerTables);
    const parts = fields.get(kind)?.map((field) => {
      const one = (value: unknown): Layout =>
        isNode(value) ? node(value, span, tables) : terminal(value, kind, field, tables);
      const value: unknown = Reflect.get(root, field.name);
      if (!Array.isArray(value)) return prefixed(`${field.name}: `, one(value));
      const style = tableNames.includes(field.name) && field.holds === "node" ? "numbered" : "plain";
      return bracketed(`${field.name}: [`, value.map(one), "]", field.holds === "node" ? style : "filled");
    });
    if (!parts) throw new Error(`the language ${grammar.name} has no form ${kind}`);
    return bracketed(`${kind}(`, parts, `)${annotation(span, outerSpan)}`, "plain");
  }

  return laidOut(node(program, 0, new Map()));
}

function terminal(value: unknown, kind: string, field: ParsedField, tables: Tables): string {
  if (typeof value === "string") return field.holds === "word" && isBare.test(value) ? value : stringLiteral(value);
  const table = tableIndexedBy(kind, field);
  const name = table !== undefined && typeof value === "number" ? tables.get(table)?.nameOf(value) : undefined;
  if (name === undefined) return String(value);
  return `${table}.${isBare.test(name) ? name : stringLiteral(name)}`;
}
