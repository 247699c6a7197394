/** Symbols in listings. One that could not be told from what follows it stands in double quotes. */
import { type Scanner, stringLiteral } from "../kit/text/scanner.ts";

const word = String.raw`[\w$.#]`;
/** An overload's parameter types. */
const types = String.raw`\([\w$.,^\[\] ]*\)`;

const symbol = new RegExp(`${word}+(?:${types}${word}*){0,16}`, "y");
/** The last parentheses hold the arguments, and so are not the symbol's. */
const symbolBeforeArguments = new RegExp(String.raw`${symbol.source}(?=[ \t]*\()|${word}+`, "y");
const bareSymbol = new RegExp(`^(?!#)${symbol.source}$`);

export const spellSymbol = (name: string): string => (bareSymbol.test(name) ? name : stringLiteral(name));

export const parseSymbol = (scanner: Scanner): string => scanner.acceptString() ?? scanner.expect(symbol, "a symbol");

export const parseRoutineSymbol = (scanner: Scanner): string =>
  scanner.acceptString() ?? scanner.expect(symbolBeforeArguments, "a routine's name");

/** What is added to an address: ` + 8`, ` - 8`, or nothing. */
export const spellOffset = (offset: number): string =>
  offset === 0 ? "" : ` ${offset < 0 ? "-" : "+"} ${Math.abs(offset)}`;

export function parseOffset(scanner: Scanner): number {
  const sign = scanner.accept(/[+-]/y);
  if (sign === undefined) return 0;
  const magnitude = scanner.expectInteger("a constant offset");
  return sign === "-" ? 0 - magnitude : magnitude;
}
