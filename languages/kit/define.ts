/** How a language is written down. Types, constructors, traversals, schemas and grammars all come from this data. */
import type { Effect } from "./effects.ts";

/** A closed set of words, such as the operators. */
export interface Choice {
  readonly name: string;
  readonly words: readonly string[];
}

/** A terminal (see `terminals`) or a sort's name, with `*` for a list or `?` for "or null"; or a choice. */
export type Field = string | Choice;

export interface Form {
  readonly comment: string;
  readonly fields: Readonly<Record<string, Field>>;
}

/** A form that runs: a statement, an expression, an instruction. */
export interface Operation extends Form {
  readonly may: readonly Effect[];
}

/** Forms by name within sorts (nonterminals) by name. The sort `Program` is the root. */
export type Sorts<Runs extends string = never> = Readonly<Record<string, Readonly<Record<string, Form>>>> & {
  readonly [Sort in Runs]?: Readonly<Record<string, Operation>>;
};

/** `Runs` are the sorts whose forms run. tsc asks each form of these, here and in every delta, for its effects. */
export interface Grammar<Runs extends string = never> {
  readonly name: string;
  readonly summary: string;
  /** Languages that descend from one root share their constructors and traversals. */
  readonly family: string;
  readonly parent: Grammar | null;
  /** True when the grammar is the parent's and the language adds only a checked guarantee. */
  readonly refines: boolean;
  readonly sorts: Sorts;
  /** Never present: it carries the type to the deltas. */
  readonly runs?: (sort: Runs) => void;
}

export interface Delta<Runs extends string> {
  readonly summary: string;
  readonly remove?: readonly string[];
  /** Forms that stay, but from now on belong to another sort. */
  readonly move?: Readonly<Record<string, readonly string[]>>;
  readonly add?: Sorts<Runs>;
}

export const form = (comment: string, fields: Form["fields"] = {}): Form => ({ comment, fields });

export const operation = (may: readonly Effect[], comment: string, fields: Form["fields"] = {}): Operation => ({
  comment,
  fields,
  may,
});

export const isOperation = (form: Form): form is Operation => "may" in form;

export const oneOf = (name: string, ...words: string[]): Choice => ({ name, words });

/** The forms of all, sort by sort. */
export function merged<Runs extends string = never>(...parts: readonly NoInfer<Sorts<Runs>>[]): Sorts<Runs>;
export function merged(...parts: readonly Sorts[]): Sorts {
  const sorts = new Set(parts.flatMap(Object.keys));
  return Object.fromEntries([...sorts].map((sort) => [sort, Object.assign({}, ...parts.map((part) => part[sort]))]));
}

/** The first language of a family. */
export function language<Runs extends string = never>(
  name: string,
  root: { family: string; summary: string; sorts: NoInfer<Sorts<Runs>> },
): Grammar<Runs> {
  return { name, ...root, parent: null, refines: false };
}

/** A language as a delta on its parent. A sort that loses its last form disappears. */
export function extend<Runs extends string>(
  parent: Grammar<Runs>,
  name: string,
  delta: NoInfer<Delta<Runs>>,
): Grammar<Runs> {
  const { summary, remove = [], move = {} } = delta;
  const add: Sorts = delta.add ?? {};
  const inherited = formsOf(parent);
  const inherit = (kind: string): [string, Form] => {
    const found = inherited.get(kind);
    if (!found) throw new Error(`${name} names the form ${kind}, which ${parent.name} lacks`);
    return [kind, found.form];
  };
  const gone = new Set([...remove, ...Object.values(move).flat()].map((kind) => inherit(kind)[0]));
  const sorts: Record<string, Record<string, Form>> = {};
  for (const sort of new Set([parent.sorts, move, add].flatMap(Object.keys))) {
    const kept = Object.entries(parent.sorts[sort] ?? {}).filter(([kind]) => !gone.has(kind));
    const forms = [...kept, ...(move[sort] ?? []).map(inherit), ...Object.entries(add[sort] ?? {})];
    if (forms.length > 0) sorts[sort] = Object.fromEntries(forms);
  }
  return { name, summary, family: parent.family, parent, refines: false, sorts };
}

/** The parent's grammar with one more guarantee. To tsc it is a subtype of the parent. */
export function refine<Runs extends string>(parent: Grammar<Runs>, name: string, guarantee: string): Grammar<Runs> {
  return { name, summary: guarantee, family: parent.family, parent, refines: true, sorts: parent.sorts };
}

export function formsOf(grammar: Pick<Grammar, "sorts">): Map<string, { sort: string; form: Form }> {
  return new Map(
    Object.entries(grammar.sorts).flatMap(([sort, forms]) =>
      Object.entries(forms).map(([kind, form]) => [kind, { sort, form }] as const),
    ),
  );
}

/** For a delta that removes nearly everything, as encoding does. */
export const formsExcept = (grammar: Pick<Grammar, "sorts">, ...staying: string[]): string[] =>
  [...formsOf(grammar).keys()].filter((kind) => !staying.includes(kind));
