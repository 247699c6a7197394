import { type Form, formsOf, type Grammar } from "./define.ts";
import { fieldsOf, type ParsedField, terminals } from "./fields.ts";

function schemaOfField({ of, holds, many, optional, words }: ParsedField, ofSort: (sort: string) => object): object {
  const one = holds === "terminal" ? terminals[of].schema : holds === "word" ? { enum: words } : ofSort(of);
  if (many) return { type: "array", items: one };
  // Not `anyOf`, which would report a bad node deep inside as a mismatch here.
  return optional ? { if: { type: "null" }, else: one } : one;
}

/** `ofSort` gives the schema for a child. */
export function schemaOfForm(kind: string, form: Form, ofSort: (sort: string) => object): object {
  const fields = fieldsOf(form).map((field) => [field.name, schemaOfField(field, ofSort)]);
  const properties = { kind: { const: kind }, ...Object.fromEntries(fields), span: { type: "integer", minimum: 0 } };
  return {
    description: form.comment,
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

/** The JSON Schema of a program. `discriminator` only makes ajv quicker; a validator that ignores it agrees. */
export function schemaOf(grammar: Grammar): object {
  const sorts = Object.entries(grammar.sorts).map(([sort, forms]) => {
    const oneOf = Object.keys(forms).map((kind) => ({ $ref: `#/$defs/${kind}` }));
    return [`sort.${sort}`, { type: "object", required: ["kind"], discriminator: { propertyName: "kind" }, oneOf }];
  });
  const forms = [...formsOf(grammar)].map(([kind, { form }]) => [
    kind,
    schemaOfForm(kind, form, (sort) => ({ $ref: `#/$defs/sort.${sort}` })),
  ]);
  return {
    title: grammar.name,
    description: grammar.summary,
    $ref: "#/$defs/sort.Program",
    $defs: Object.fromEntries([...sorts, ...forms]),
  };
}
