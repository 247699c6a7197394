/** Writes one language's module: its sorts as unions, its constructors, and the rules that a pass into it must give. */
import { type Form, formsOf, type Grammar, type Sorts } from "./define.ts";
import { choicesIn, typeArguments } from "./emit-forms.ts";
import { childrenOf, sortsIn } from "./fields.ts";

const instance = (kind: string, form: Form): string => `forms.${kind}${typeArguments(sortsIn(form))}`;

const emitUnion = (sort: string, forms: Sorts[string]): string =>
  `type ${sort} =${Object.entries(forms)
    .map(([kind, form]) => `\n  | ${instance(kind, form)}`)
    .join("")};`;

function emitSorts(family: string, sorts: Sorts): string {
  const forms = [...formsOf({ sorts })];
  const choices = [...choicesIn(forms.map(([, { form }]) => form)).keys()];
  const constructors = forms.map(([kind, { form }]) => {
    // A sort with one form may share its name.
    const alias = kind in sorts ? "" : `export type ${kind} = ${instance(kind, form)};\n`;
    return `${alias}/** ${form.comment} */\nexport const ${kind} = ${instance(kind, form)};`;
  });
  return `import * as forms from "./${family}Forms.ts";

export type { ${choices.join(", ")} } from "./${family}Forms.ts";
${Object.entries(sorts)
  .map(([sort, members]) => `export ${emitUnion(sort, members)}`)
  .join("\n")}
export type Node = ${Object.keys(sorts).join(" | ")};

${constructors.join("\n")}
`;
}

/**
 * A rule is required for each form that leaves its sort. The forms of a sort that disappears need none: they reach the
 * rule for the form that holds them, with their children rewritten. A form that only lists hold may become several.
 */
function emitRules(grammar: Grammar, parent: Grammar): string {
  const vanished = Object.entries(parent.sorts).filter(([sort]) => !(sort in grammar.sorts));
  const fields = [...formsOf(parent).values()].flatMap(({ form }) => childrenOf(form));
  const onlyInLists = (sort: string): boolean =>
    sort !== "Program" && sort !== "Definition" && fields.every(({ of, many }) => of !== sort || many);
  const rules = [...formsOf(parent)]
    .filter(([, { sort }]) => sort in grammar.sorts)
    .map(([kind, { sort, form }]) => {
      const optional = kind in grammar.sorts[sort] ? "?" : "";
      const result = onlyInLists(sort) ? `${sort} | ${sort}[]` : sort;
      return `readonly ${kind}${optional}: Rule<parent.${kind}, ${instance(kind, form)}, ${result}>;`;
    });
  return `${vanished.map(([sort, forms]) => emitUnion(sort, forms)).join("\n")}
export interface Rules {
  ${rules.join("\n  ")}
}
export interface Rewriter {
  ${Object.keys(parent.sorts)
    .map((sort) => `(node: parent.${sort}): ${sort};`)
    .join("\n  ")}
}`;
}

const guaranteesOf = ({ name, parent, refines }: Grammar): string[] =>
  refines && parent ? [...guaranteesOf(parent), name] : [name];

const removedBy = ({ parent, sorts }: Grammar): string[] =>
  parent ? [...formsOf(parent)].flatMap(([kind, { sort }]) => (sorts[sort]?.[kind] ? [] : kind)) : [];

export function emitLanguage(grammar: Grammar): string {
  const { name, parent, family, sorts } = grammar;
  return `import type { ${parent ? "Derived, Rule" : "Language"} } from "../kit/language.ts";
${parent ? `import * as parent from "./${parent.name}.ts";` : ""}
${emitSorts(family, sorts)}
${parent ? emitRules(grammar, parent) : ""}

export interface ${name} {
  readonly is: { ${guaranteesOf(grammar)
    .map((guarantee) => `readonly ${guarantee}: true;`)
    .join(" ")} };
  readonly program: Program;
  readonly node: Node;
  readonly definition: ${"Definition" in sorts ? "Definition" : "never"};
  ${parent ? `readonly parent: parent.${parent.name};\n  readonly rules: Rules;\n  readonly rewriter: Rewriter;` : ""}
}
/** ${grammar.summary} */
export const ${name}: ${parent ? "Derived" : "Language"}<${name}> = {
  name: "${name}",
  family: "${family}",
  traversal: forms.traversal,
  removes: ${JSON.stringify(removedBy(grammar))},
  ${parent ? `parent: parent.${parent.name},` : ""}
};
`;
}

/** The union of a family's languages, which printers, interpreters and shared helpers are typed against. */
export function emitUnionOf(family: string, sorts: Sorts): string {
  return `import { walkersFor } from "../kit/node.ts";
${emitSorts(family, sorts)}
export const { forEachChild, forEachNode, someNode } = walkersFor<Node>(forms.traversal);
`;
}
