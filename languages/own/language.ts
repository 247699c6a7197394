/** The languages that plug-ins define. They come too late to be generated from, so they are worked out when loaded. */
import { grammars } from "../grammars.ts";
import { extend, type Field, form, formsOf, type Grammar, oneOf } from "../kit/define.ts";
import { fieldsOf } from "../kit/fields.ts";
import type { Language } from "../kit/language.ts";
import type { Node } from "../kit/node.ts";
import { withForms } from "./traversal.ts";

/** A form's fields. Each is written as `nanopas language` prints it, such as `int` or `Expr*`, or as a list of words. */
export type OwnForm = Readonly<Record<string, string | readonly string[]>>;

/** A change to the built-in language at some point of the route. */
export interface OwnLanguage {
  readonly name: string;
  readonly summary?: string;
  readonly remove?: readonly string[];
  /** New forms by name, within sorts by name. */
  readonly add?: Readonly<Record<string, Readonly<Record<string, OwnForm>>>>;
}

const mapValues = <From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

const fieldFor = (field: OwnForm[string]): Field =>
  typeof field === "string" ? field : oneOf(field.join("|"), ...field);

/** Throws if the change makes no sense. */
export function extendedBy(base: Language, own: OwnLanguage): Language {
  const { name, summary = "A plug-in's own language.", remove, add = {} } = own;
  const parent = grammars.get(base.name);
  if (!parent || grammars.has(name)) throw new Error(`its language needs another name: ${name} is built in`);
  const kinds = Object.values(add).flatMap(Object.keys);
  const taken = kinds.find((kind, index) => kind in base.traversal.map || kinds.indexOf(kind) < index);
  if (taken) throw new Error(`the form ${taken} of ${name} needs another name: there is one already`);
  const sorts = mapValues(add, (forms) =>
    mapValues(forms, (fields) => form("A plug-in's own form.", mapValues(fields, fieldFor))),
  );
  const ownGrammar = extend(parent, name, { summary, remove, add: sorts });
  checkFields(ownGrammar);
  return { ...base, name, traversal: withForms(base.traversal, kinds), ownGrammar };
}

function checkFields(grammar: Grammar): void {
  for (const [kind, { form }] of formsOf(grammar)) {
    for (const { name, of, holds } of fieldsOf(form)) {
      if (name === "kind" || name === "span") throw new Error(`${kind} cannot declare \`${name}\`: every node has one`);
      if (holds === "node" && !Object.hasOwn(grammar.sorts, of))
        throw new Error(`the field ${name} of ${kind} holds ${of}, which is no sort or terminal of ${grammar.name}`);
    }
  }
}

/** The first node of one of the forms. */
export function findForm(data: unknown, kinds: readonly string[]): Node | undefined {
  if (typeof data !== "object" || data === null) return undefined;
  if ("kind" in data && typeof data.kind === "string" && kinds.includes(data.kind)) {
    return { kind: data.kind, span: "span" in data ? Number(data.span) : 0 };
  }
  for (const part of Object.values(data)) {
    const found = findForm(part, kinds);
    if (found) return found;
  }
  return undefined;
}
