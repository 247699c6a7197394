/** What a schema cannot say: that each id is an index into the table of its name. The grammar tells which fields are ids. */
import { grammars } from "../../languages/definitions/index.ts";
import { type Form, formsOf } from "../../languages/generator/define.ts";
import { fieldsOf } from "../../languages/generator/fields.ts";
import type { Node } from "../../languages/generator/node.ts";

const tableOf: Readonly<Record<string, string | undefined>> = {
  type: "types",
  local: "locals",
  label: "labels",
  register: "registerTypes",
  slot: "slots",
  block: "blocks",
};

type Sizes = Readonly<Record<string, number | undefined>>;

/** A field that holds nodes, or ids into a table. */
interface Link {
  readonly name: string;
  readonly of: string;
  readonly table: string | undefined;
}

type Linked = number | Node | null | Linked[];

const linksByLanguage = new Map<string, Map<string, Link[]>>();

function linksOf(kind: string, form: Form): Link[] {
  return fieldsOf(form).flatMap(({ name, of, holds }) => {
    // An `Outer` place names a local of another routine.
    const table = holds === "terminal" && !(kind === "Outer" && of === "local") ? tableOf[of] : undefined;
    return holds === "node" || table ? [{ name, of, table }] : [];
  });
}

function linksIn(language: string): Map<string, Link[]> {
  const known = linksByLanguage.get(language);
  if (known) return known;
  const forms = [...formsOf(grammars.get(language) ?? { sorts: {} })];
  const links = new Map(forms.map(([kind, { form }]) => [kind, linksOf(kind, form)]));
  linksByLanguage.set(language, links);
  return links;
}

function tablesIn(node: Node, outer: Sizes): Sizes {
  const lists = Object.entries(node).filter(([, value]) => Array.isArray(value));
  return { ...outer, ...Object.fromEntries(lists.map(([name, list]) => [name, list.length])) };
}

/** The path of the first id that is past the end of its table, in a program that fits its schema. */
export function danglingReference(language: string, program: Node): string | undefined {
  const links = linksIn(language);
  function follow(link: Link, value: Linked, sizes: Sizes): string | undefined {
    if (typeof value === "number")
      return value < (sizes[link.table ?? ""] ?? Infinity) ? undefined : `: there is no ${link.of} ${value}`;
    if (value === null) return undefined;
    if (!Array.isArray(value)) return search(value, sizes);
    for (let index = 0; index < value.length; index++) {
      const fault = follow(link, value[index], sizes);
      if (fault) return `/${index}${fault}`;
    }
    return undefined;
  }
  function search(node: Node, outer: Sizes): string | undefined {
    const { kind } = node;
    const sizes = node === program || kind === "Routine" ? tablesIn(node, outer) : outer;
    for (const link of links.get(kind) ?? []) {
      const fault = follow(link, (node as Node & Record<string, Linked>)[link.name], sizes);
      if (fault) return `/${link.name}${fault}`;
    }
    return undefined;
  }
  const fault = search(program, {});
  return fault && `/program${fault}`;
}
