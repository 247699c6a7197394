/** Writes, for a form, JavaScript that says whether a node fits its schema. `recogniser.ts` runs it. */
import type { Form } from "./define.ts";
import { fieldsOf, type JsonType, type ParsedField, type TerminalSchema, tableIndexedBy, terminals } from "./fields.ts";

const typeTests: Readonly<Record<JsonType, string>> = {
  integer: "Number.isInteger(value)",
  number: "Number.isFinite(value)",
  string: 'typeof value === "string"',
  boolean: 'typeof value === "boolean"',
};

function terminalTest({ type, minimum, pattern }: TerminalSchema): string {
  const alternatives = [type].flat().map((each) => {
    const bound =
      each === "string" ? pattern && `/${pattern}/.test(value)` : minimum !== undefined && `value >= ${minimum}`;
    return bound ? `${typeTests[each]} && ${bound}` : typeTests[each];
  });
  return `(${alternatives.join(" || ")})`;
}

function itemTest(kind: string, field: ParsedField): string {
  if (field.holds === "word") return `(${field.words.map((word) => `value === ${JSON.stringify(word)}`).join(" || ")})`;
  if (field.holds === "terminal") {
    const table = tableIndexedBy(kind, field);
    return terminalTest(terminals[field.of].schema) + (table ? ` && value < walk.sizes.${table}` : "");
  }
  const sort = JSON.stringify(field.of);
  if (kind === "Program" && field.name === "definitions") return `walk.definitionFits(${sort}, value)`;
  // Each field has a call of its own, so that V8 learns which forms come up there.
  return `(child = walk.sorts[${sort}].get(value?.kind)) !== undefined && walk.meet(child)(value, walk)`;
}

function fieldTest(kind: string, field: ParsedField): string {
  const [read, test] = [`node[${JSON.stringify(field.name)}]`, itemTest(kind, field)];
  if (!field.many) return `value = ${read}; if (!(${field.optional ? "value === null || " : ""}${test})) return false;`;
  return `if (!Array.isArray(${read})) return false; for (value of ${read}) if (!(${test})) return false;`;
}

/** The body of a function of `node` and `walk`. The node's kind has been tested. */
export function emitFit(kind: string, form: Form): string {
  const fields = fieldsOf(form);
  return [
    "let value, child, count = 0;",
    `for (const _ in node) count++; if (count !== ${fields.length + 2}) return false;`,
    "if (!(Number.isInteger(node.span) && node.span >= 0)) return false;",
    ...fields.map((field) => fieldTest(kind, field)),
    "return true;",
  ].join("\n");
}
