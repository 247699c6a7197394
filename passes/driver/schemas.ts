/**
 * Says why data is not a program of a language. ajv checks each node against its form's schema. The walk checks that the
 * form belongs where it is, and what no schema can say: that each id is an index into the table of its name.
 */
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { grammars } from "../../languages/grammars.ts";
import type { Form, Grammar } from "../../languages/kit/define.ts";
import { fieldsOf, type ParsedField, tableIndexedBy, tables } from "../../languages/kit/fields.ts";
import { signature } from "../../languages/kit/grammar-text.ts";
import { isProgramOf } from "../../languages/kit/recogniser.ts";
import { schemaOfForm } from "../../languages/kit/schema.ts";

export const ajv = new Ajv({ strict: false, meta: false, validateSchema: false, code: { optimize: false } });

export function describeSchemaError({ instancePath, keyword, message, params }: ErrorObject): string {
  if (keyword === "additionalProperties") return `${instancePath}: there is no field ${params.additionalProperty}`;
  return `${instancePath}: ${keyword === "enum" ? `must be one of ${params.allowedValues.join(", ")}` : message}`;
}

type Data = Readonly<Record<string, unknown>>;
type TableSizes = Readonly<Record<string, number | undefined>>;

interface Checker {
  readonly fits: ValidateFunction<Data>;
  /** The fields that hold nodes or ids. */
  readonly links: readonly ParsedField[];
}

const checkers = new WeakMap<Form, Checker>();

function checkerFor(kind: string, form: Form): Checker {
  const links = fieldsOf(form).filter((field) => field.holds === "node" || tableIndexedBy(kind, field));
  const checker = { fits: ajv.compile<Data>(schemaOfForm(kind, form, () => ({ type: "object" }))), links };
  checkers.set(form, checker);
  return checker;
}

function withTablesOf(node: Data, outer: TableSizes): TableSizes {
  const lists = Object.entries(node).flatMap(([name, value]) => (Array.isArray(value) ? [[name, value.length]] : []));
  return { ...outer, ...Object.fromEntries(lists) };
}

/** Why some data is not a program of a language, with the path of the bad node. */
export function schemaFault(language: string | Grammar, program: unknown): string | undefined {
  const grammar = typeof language === "string" ? grammars.get(language) : language;
  if (!grammar) return `there is no language named ${language}`;
  return isProgramOf(grammar, program) ? undefined : firstMisfit(grammar, program);
}

export function firstMisfit({ sorts }: Grammar, program: unknown): string | undefined {
  function faultInField(field: ParsedField, value: unknown, sizes: TableSizes): string | undefined {
    if (value === null) return undefined;
    if (typeof value === "number") {
      const table = tables[field.of] ?? "";
      const size = sizes[table] ?? Infinity;
      return value < size
        ? undefined
        : `: there is no ${field.of} ${value}; expected an index into the ${size} ${table}`;
    }
    if (!Array.isArray(value)) return faultInNode(field.of, value, sizes);
    for (let index = 0; index < value.length; index++) {
      const fault = faultInField(field, value[index], sizes);
      if (fault) return `/${index}${fault}`;
    }
    return undefined;
  }

  const faultInNode = (sort: string, node: unknown, outer: TableSizes): string | undefined => {
    const kind = typeof node === "object" && node !== null && "kind" in node ? node.kind : undefined;
    if (typeof kind !== "string" || !Object.hasOwn(sorts[sort], kind)) {
      const found =
        typeof kind === "string" ? `the form ${kind} is not allowed here` : "it must be a node, with a kind";
      return `: ${found}; expected one of the sort ${sort}: ${Object.keys(sorts[sort]).join(", ")}`;
    }
    const form = sorts[sort][kind];
    const { fits, links } = checkers.get(form) ?? checkerFor(kind, form);
    if (!fits(node))
      return `${(fits.errors ?? []).slice(0, 1).map(describeSchemaError)}; expected ${signature(kind, form)}, with a span`;
    const sizes = sort === "Program" || kind === "Routine" ? withTablesOf(node, outer) : outer;
    for (const field of links) {
      const fault = faultInField(field, node[field.name], sizes);
      if (fault) return `/${field.name}${fault}`;
    }
    return undefined;
  };

  const fault = faultInNode("Program", program, {});
  return fault && `/program${fault}`;
}
