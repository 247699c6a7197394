/** What `lex` must know of a module before it is parsed: its name, and the units that it uses. */
import type { Token } from "../../../../languages/generated/Tokens.ts";
import { textOfBytes } from "../../shared/reading/utf8.ts";
import { bytesOf } from "../literals.ts";

export interface Use {
  readonly name: string;
  /** From `uses Name in 'path'`. */
  readonly path: string | null;
  readonly inInterface: boolean;
  readonly span: number;
}

/** Text that is malformed is passed over: the parser will say what is wrong with it. */
export function skim(tokens: readonly Token[]): { unitName: string | null; uses: Use[] } {
  let at = 0;
  const accept = (category: string, text?: string): string | null => {
    const token = tokens[at];
    if (token?.kind !== "Word" || token.category !== category || (text ?? token.text) !== token.text) return null;
    at++;
    return token.text;
  };
  const dottedName = (): string | null => {
    let name = accept("name");
    while (name && accept("symbol", ".")) name += `.${accept("name") ?? ""}`;
    return name;
  };

  const unitName = accept("keyword", "unit") && dottedName();
  const uses: Use[] = [];
  let inInterface = unitName !== null;
  for (; at < tokens.length; at++) {
    if (accept("keyword", "implementation")) inInterface = false;
    // A program has one clause, and it comes before any statement.
    if (unitName === null && accept("keyword", "begin")) break;
    if (!accept("keyword", "uses")) continue;
    do {
      const { span } = tokens[at];
      const name = dottedName();
      const literal = accept("keyword", "in") && accept("string");
      if (name) uses.push({ name, path: literal && textOfBytes(bytesOf(literal)), inInterface, span });
    } while (accept("symbol", ","));
  }
  return { unitName, uses };
}

/** fpc loads these by itself, so naming them adds nothing. */
export const isImplicitUnit = (name: string): boolean => /^(objpas|system)$/i.test(name);
