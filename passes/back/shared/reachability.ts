/** What a linker takes into an executable: the definitions that its entry points reach, and no others. */
import { refuse } from "../../../languages/kit/diagnostics.ts";
import type { Node } from "../../../languages/kit/node.ts";
import type { Library } from "../../driver/setting.ts";
import { isDirectory, partsOfDirectory, withEntriesOf } from "./directories.ts";

interface Named extends Node {
  readonly name: string;
}

export interface LinkRules<Definition extends Named> {
  readonly entryPoints: readonly string[];
  /** The definitions that the linker itself supplies. */
  readonly supplied: ReadonlyMap<string, Definition>;
  /** Whether what the library gave is in this linker's language. */
  isDefinition(node: Node): node is Definition;
  /** The symbols that a definition uses, but for those that stand for no definition, such as imports. */
  symbolsUsedBy(definition: Definition): readonly string[];
}

export interface Reached<Definition> {
  /** The program's, in their order. */
  readonly own: readonly Definition[];
  /** The linker's and the library's, those nearest to an entry point first. */
  readonly others: readonly Definition[];
}

/** A symbol is looked for in the program, then in what the linker supplies, then in the library. */
export function reachedDefinitions<Definition extends Named>(
  program: Named & { readonly definitions: readonly Definition[] },
  library: Library,
  { entryPoints, supplied, isDefinition, symbolsUsedBy }: LinkRules<Definition>,
): Reached<Definition> {
  const own = new Map(program.definitions.map((definition) => [definition.name, definition]));
  const reached = new Map<string, Definition>();

  function reach(symbol: string, user: Named): void {
    if (reached.has(symbol)) return;
    const found = own.get(symbol) ?? supplied.get(symbol) ?? library.linkable(symbol);
    if (!found || !isDefinition(found)) {
      // The runtime's spans are not in the program's files.
      const { span } = own.has(user.name) ? user : program;
      refuse("undefined-symbol", `${user.name} uses ${symbol}, which nothing defines`, span);
    }
    reached.set(symbol, found);
  }

  /** The entries of directories that wait for their class, by its symbol. */
  const waiting = new Map<string, string[]>();

  function follow(user: Definition): void {
    for (const symbol of waiting.get(user.name) ?? []) reach(symbol, user);
    if (!isDirectory(user)) {
      for (const symbol of symbolsUsedBy(user)) reach(symbol, user);
      return;
    }
    const { entries, further } = partsOfDirectory(user);
    for (const { symbol } of further) reach(symbol, user);
    for (const { table, value } of entries) {
      if (reached.has(table.symbol)) reach(value.symbol, user);
      else waiting.set(table.symbol, [...(waiting.get(table.symbol) ?? []), value.symbol]);
    }
  }

  const linked = (definition: Definition): Definition =>
    isDirectory(definition) ? withEntriesOf(definition, (table) => reached.has(table)) : definition;

  for (const symbol of entryPoints) reach(symbol, program);
  // A Map's iteration takes in what is added on the way.
  for (const user of reached.values()) follow(user);
  return {
    own: [...own.values()].filter(({ name }) => reached.has(name)).map(linked),
    others: [...reached.values()].filter(({ name }) => !own.has(name)).map(linked),
  };
}
