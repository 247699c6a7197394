import type { Program, Token } from "../../generated/Tokens.ts";
import { type Line, type Listing, line, type Phrase, phrase, separated } from "../../kit/listing.ts";
import { spellLiteral, spellName } from "./spelling.ts";
import { withDirectives } from "./switches.ts";

/** Tokens have no structure yet: lines break at these only to be easier on the eye. */
const endsLine = new Set([";", "begin", "repeat", "interface", "implementation", "initialization", "finalization"]);

export function printTokens({ modules, switches }: Program): Listing {
  return modules.flatMap(({ tokens }, index) => [
    ...(index > 0 ? [line("")] : []),
    ...withDirectives(linesOf(tokens), switches),
  ]);
}

function linesOf(tokens: readonly Token[]): Line[] {
  const rows: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === "Word" && token.category === "end") break;
    rows[rows.length - 1].push(token);
    if (token.kind === "Word" && endsLine.has(token.text)) rows.push([]);
  }
  return rows
    .filter((row) => row.length > 0)
    .map((row) => line({ span: row[0].span, parts: separated(row.map(show), " ") }));
}

function show(token: Token): Phrase {
  if (token.kind === "Fault") return phrase(token.span, `<${token.code}: ${token.message}>`);
  return phrase(token.span, token.category === "name" ? spellName(token.text) : spellLiteral(token.text));
}
