/** What a schema cannot say: that each id is an index into the table of its name. The grammar tells which fields are ids. */
import { grammars } from "../../languages/definitions/index.ts";
import { formsOf } from "../../languages/generator/define.ts";
import { fieldsOf, type ParsedField } from "../../languages/generator/fields.ts";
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

const fieldsByLanguage = new Map<string, Map<string, ParsedField[]>>();

function fieldsIn(language: string): Map<string, ParsedField[]> {
  const forms = [...formsOf(grammars.get(language) ?? { sorts: {} })];
  const fields = fieldsByLanguage.get(language) ?? new Map(forms.map(([kind, { form }]) => [kind, fieldsOf(form)]));
  fieldsByLanguage.set(language, fields);
  return fields;
}

function tablesIn(node: Node, outer: Sizes): Sizes {
  const lists = Object.entries(node).filter(([, value]) => Array.isArray(value));
  return { ...outer, ...Object.fromEntries(lists.map(([name, list]) => [name, list.length])) };
}

/** The path of the first id that is past the end of its table, in a program that fits its schema. */
export function danglingReference(language: string, program: Node): string | undefined {
  const fields = fieldsIn(language);
  function search(node: Node, outer: Sizes): string | undefined {
    const sizes = node === program || node.kind === "Routine" ? tablesIn(node, outer) : outer;
    for (const { name, of, holds, many } of fields.get(node.kind) ?? []) {
      // An `Outer` place names a local of another routine.
      const table = holds === "terminal" && !(node.kind === "Outer" && of === "local") ? tableOf[of] : undefined;
      const size = table === undefined ? undefined : sizes[table];
      if (holds !== "node" && size === undefined) continue;
      const field = Reflect.get(node, name);
      const items = many ? field : [field];
      for (let index = 0; index < items.length; index++) {
        const item = items[index];
        if (item === null) continue;
        const fault =
          size === undefined ? search(item, sizes) : item < size ? undefined : `: there is no ${of} ${item}`;
        if (fault) return `/${name}${many ? `/${index}` : ""}${fault}`;
      }
    }
    return undefined;
  }
  const fault = search(program, {});
  return fault && `/program${fault}`;
}
