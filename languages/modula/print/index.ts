/** The printers of Modula-2's reading stage. They show the user's modules, not the library's. */
import type * as syntax from "../../generated/AnyModulaSyntax.ts";
import type * as tokens from "../../generated/ModulaTokens.ts";
import { type Line, type Listing, line, type Phrase, phrase, separated } from "../../kit/listing.ts";
import { printModule } from "./declarations.ts";
import { readable } from "./expressions.ts";

function ofTheUser<Unit extends { fromRuntime: boolean }>(
  units: readonly Unit[],
  print: (unit: Unit) => Listing,
): Listing {
  return units
    .filter(({ fromRuntime }) => !fromRuntime)
    .flatMap((unit, index) => [...(index > 0 ? [line("")] : []), ...print(unit)]);
}

const prefixes = { program: "", definition: "DEFINITION ", implementation: "IMPLEMENTATION " };

export const printModulaSyntax = ({ modules }: syntax.Program): Listing =>
  ofTheUser(modules, ({ role, module }) => printModule(module, prefixes[role], "."));

export const printModulaTokens = ({ modules }: tokens.Program): Listing => ofTheUser(modules, linesOf);

/** Tokens have no structure yet: lines break at these only to be easier on the eye. */
const endsLine = new Set([";", "BEGIN", "THEN", "ELSE", "DO", "REPEAT", "LOOP"]);

function linesOf(unit: tokens.Unit): Line[] {
  const rows: tokens.Token[][] = [[]];
  for (const token of unit.tokens) {
    if (token.kind === "Word" && token.category === "end") break;
    rows[rows.length - 1].push(token);
    if (token.kind === "Word" && endsLine.has(token.text)) rows.push([]);
  }
  return rows
    .filter((row) => row.length > 0)
    .map((row) => line({ span: row[0].span, parts: separated(row.map(show), " ") }));
}

const show = (token: tokens.Token): Phrase =>
  phrase(token.span, token.kind === "Fault" ? `<${token.code}: ${token.message}>` : readable(token.text));
