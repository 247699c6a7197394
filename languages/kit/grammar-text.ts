/** Grammars as users read them. */
import { type Form, formsOf, type Grammar, type Sorts } from "./define.ts";
import { choicesIn } from "./emit-forms.ts";

export function signature(kind: string, { fields }: Form): string {
  const written = Object.entries(fields).map(
    ([name, field]) => `${name}: ${typeof field === "string" ? field : field.name}`,
  );
  return written.length === 0 ? kind : `${kind}(${written.join(", ")})`;
}

const heading = ({ name, parent, refines, summary }: Grammar): string =>
  `language ${name}${parent ? ` ${refines ? "refines" : "extends"} ${parent.name}` : ""}\n-- ${summary}\n`;

export function grammarText(grammar: Grammar): string {
  const sorts = Object.entries(grammar.sorts).map(([sort, forms]) => {
    const lines = Object.entries(forms).map(
      ([kind, form]) => `  | ${signature(kind, form)}\n      -- ${form.comment}\n`,
    );
    return `\n${sort} ::=\n${lines.join("")}`;
  });
  const choices = [...choicesIn([...formsOf(grammar).values()].map(({ form }) => form))];
  return (
    heading(grammar) + sorts.join("") + choices.map(([name, words]) => `\n${name} ::= ${words.join(" | ")}\n`).join("")
  );
}

const onlyIn = (sorts: Sorts, others: Sorts): [production: string, comment: string][] =>
  Object.entries(sorts).flatMap(([sort, forms]) =>
    Object.entries(forms)
      .filter(([kind]) => !others[sort]?.[kind])
      .map(([kind, form]): [string, string] => [`${sort} ::= ${signature(kind, form)}`, form.comment]),
  );

/** What a language removes from its parent and adds to it. The first of a family adds everything. */
export function grammarDifference(grammar: Grammar): string {
  if (grammar.refines) return `${heading(grammar)}\nThe grammar is unchanged.\n`;
  const [before, after] = [grammar.parent?.sorts ?? {}, grammar.sorts];
  const removed = onlyIn(before, after).map(([production]) => `- ${production}\n`);
  const added = onlyIn(after, before).map(([production, comment]) => `+ ${production}\n      -- ${comment}\n`);
  return `${heading(grammar)}\n${removed.join("")}${added.join("")}`;
}
