/** Writes what a family shares: for each form an interface, a constructor, and its part of the two traversals. */
import { type Form, isOperation, type Operation } from "./define.ts";
import { allEffects } from "./effects.ts";
import { childrenOf, fieldsOf, type ParsedField, sortsIn, terminals } from "./fields.ts";
import type { Holding } from "./node.ts";

export const typeArguments = (names: readonly string[]): string => (names.length > 0 ? `<${names.join(", ")}>` : "");

function typeOfField({ of, holds, many, optional }: ParsedField): string {
  const one = holds === "terminal" ? terminals[of].typeScript : holds === "node" ? `$${of}` : of;
  return many ? `readonly (${one})[]` : optional ? `${one} | null` : one;
}

function emitForm(kind: string, form: Form): string {
  const fields = fieldsOf(form);
  const generic = typeArguments(sortsIn(form).map((sort) => `$${sort}`));
  const typed = fields.map((field) => `${field.name}: ${typeOfField(field)}`);
  return `/** ${form.comment} */
export interface ${kind}${generic} {
  ${[`kind: "${kind}"`, ...typed, "span: number"].map((field) => `readonly ${field};`).join("\n  ")}
}
export function ${kind}${generic}(${[...typed, "span: number = origin.span"].join(", ")}): ${kind}${generic} {
  return { ${[`kind: "${kind}"`, ...fields.map((field) => field.name), "span"].join(", ")} };
}`;
}

const anyInstance = (kind: string, form: Form): string => kind + typeArguments(sortsIn(form).map(() => "Node"));

function emitMap(kind: string, form: Form): string {
  const children = childrenOf(form);
  if (children.length === 0) return `${kind}: keep,`;
  const visits = children.map(({ name, many, optional }) => {
    const visit = many ? `mapList(node.${name}, visit)` : `visit(node.${name})`;
    return `const ${name}$ = ${optional ? `node.${name} && ` : ""}${visit};`;
  });
  const same = children.map(({ name }) => `${name}$ === node.${name}`).join(" && ");
  const values = fieldsOf(form).map(({ name, holds }) => (holds === "node" ? `${name}$` : `node.${name}`));
  return `${kind}(node: ${anyInstance(kind, form)}, visit: (child: Node) => Node): Node {
      ${visits.join("\n      ")}
      return ${same} ? node : ${kind}(${values.join(", ")}, node.span);
    },`;
}

function emitEach(kind: string, form: Form): string {
  const visits = childrenOf(form).map(({ name, many, optional }) =>
    many
      ? `for (const child of node.${name}) visit(child);`
      : `${optional ? `if (node.${name}) ` : ""}visit(node.${name});`,
  );
  if (visits.length === 0) return `${kind}: keep,`;
  return `${kind}(node: ${anyInstance(kind, form)}, visit: (child: Node) => void): void {
      ${visits.join("\n      ")}
    },`;
}

function holdingOf({ name, of, holds, many }: ParsedField): Holding {
  if (holds === "node") return many ? "nodes" : "node";
  if (of === "type") return many ? "types" : "type";
  return name === "spans" ? "spans" : "value";
}

function emitLayout(kind: string, form: Form): string {
  const fields = fieldsOf(form).map((field) => `${field.name}: "${holdingOf(field)}"`);
  return `${kind}: [${kind}, { ${fields.join(", ")} }],`;
}

const emitEffects = (kind: string, { may }: Operation): string =>
  `${kind}: { ${allEffects.map((effect) => `${effect}: ${may.includes(effect)}`).join(", ")} },`;

/** A node of the form's shape, for `allowWideSpans`. */
function emitSample(kind: string, form: Form): string {
  const values = fieldsOf(form).map(
    (field) => `${field.name}: ${/^(number|ids\.\w+)$/.test(typeOfField(field)) ? 0 : '""'}`,
  );
  return `{ ${[`kind: "${kind}"`, ...values, "span: 0"].join(", ")} },`;
}

export function choicesIn(forms: Iterable<Form>): Map<string, readonly string[]> {
  const fields = [...forms].flatMap(fieldsOf).filter((field) => field.holds === "word");
  return new Map(fields.map((field) => [field.of, field.words]));
}

export function emitForms(forms: ReadonlyMap<string, Form>): string {
  const each = (emit: (kind: string, form: Form) => string, separator: string): string =>
    [...forms].map(([kind, form]) => emit(kind, form)).join(separator);
  const choices = [...choicesIn(forms.values())].map(
    ([name, words]) => `export type ${name} = ${words.map((word) => JSON.stringify(word)).join(" | ")};`,
  );
  return `import type { Effects } from "../kit/effects.ts";
import type * as ids from "../kit/ids.ts";
import { allowWideSpans, keep, mapList, type Node, origin, type Traversal } from "../kit/node.ts";

${choices.join("\n")}

${each(emitForm, "\n\n")}

allowWideSpans(
  ${each(emitSample, "\n  ")}
);

export const effects = {
  ${[...forms].flatMap(([kind, form]) => (isOperation(form) ? emitEffects(kind, form) : [])).join("\n  ")}
} satisfies Record<string, Effects>;

export const traversal: Traversal = {
  map: {
    ${each(emitMap, "\n    ")}
  },
  each: {
    ${each(emitEach, "\n    ")}
  },
  layouts: () => ({
    ${each(emitLayout, "\n    ")}
  }),
};
`;
}
