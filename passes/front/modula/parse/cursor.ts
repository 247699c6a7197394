/** The parser's position in one file's tokens, and the ways to move on or give up. */
import { Identifier } from "../../../../languages/generated/ModulaSyntax.ts";
import { type Token, Word } from "../../../../languages/generated/ModulaTokens.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { limits, refuseOverLimit } from "../../shared/reading/limits.ts";
import { keywords } from "../lex/keywords.ts";

const nothing = Word("end", "", 0);

const synonyms: ReadonlyMap<string, string> = new Map([
  ["&", "AND"],
  ["~", "NOT"],
  ["<>", "#"],
]);

/** To PIM4 these are names like any other, so they are noticed only where a name makes no sense. */
const isoKeywords = new Set(["EXCEPT", "FINALLY", "FORWARD", "PACKEDSET", "REM", "RETRY", "GENERIC", "CLASS"]);

/** Usual slips, by what was expected and what was found. */
const hints: ReadonlyMap<string, string> = new Map([
  ['"=" :=', 'a declaration gives its value with "="'],
  ['":" =', 'a variable is declared as "name: Type"'],
  ['"THEN" :=', 'comparison is written "="'],
  ['"DO" :=', 'comparison is written "="'],
  ['";" or "END" =', 'assignment is written ":="'],
  ['";" or "END" BEGIN', "statements need no BEGIN here"],
]);

export class Cursor {
  token: Word = nothing;
  /** The token in its usual spelling if it is a symbol or a keyword, and otherwise "". */
  symbol = "";
  private readonly tokens: readonly Token[];
  private index = -1;
  private depth = 0;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
    this.next();
  }

  get span(): number {
    return this.token.span;
  }

  /** Moves on, and gives the token that it leaves. */
  next(): Word {
    const left = this.token;
    const token = this.tokens[++this.index] ?? nothing;
    if (token.kind === "Fault") refuse(token.code, token.message, token.span);
    this.token = token;
    const isFixed = token.category === "symbol" || token.category === "keyword";
    this.symbol = isFixed ? (synonyms.get(token.text) ?? token.text) : "";
    return left;
  }

  /** The text of the token after this one. */
  peek(): string {
    const token = this.tokens[this.index + 1];
    return token?.kind === "Word" ? token.text : "";
  }

  at(symbol: string): boolean {
    return this.symbol === symbol;
  }

  atName(): boolean {
    return this.token.category === "name";
  }

  accept(symbol: string): boolean {
    if (this.symbol !== symbol) return false;
    this.next();
    return true;
  }

  expect(symbol: string): void {
    if (!this.accept(symbol)) this.expected(`"${symbol}"`);
  }

  identifier(): Identifier {
    if (!this.atName()) this.expected("a name");
    const { text, span } = this.next();
    return Identifier(text, span);
  }

  identifiers(): Identifier[] {
    return this.list(() => this.identifier());
  }

  /** One or more items with a separator between them. */
  list<T>(item: (input: Cursor) => T, separator: string = ","): T[] {
    const items = [item(this)];
    while (this.accept(separator)) items.push(item(this));
    return items;
  }

  /** Runs a rule that may come back to itself. */
  nested<T>(rule: (input: Cursor) => T): T {
    if (++this.depth > limits.nesting) refuseOverLimit("levels of nesting", limits.nesting, this.span);
    const result = rule(this);
    this.depth--;
    return result;
  }

  checkChain(length: number): void {
    if (length > limits.chain) refuseOverLimit("operators, selectors or ELSIFs in one chain", limits.chain, this.span);
  }

  refuseIsoKeyword(): void {
    if (isoKeywords.has(this.token.text)) this.unsupported(`ISO Modula-2's ${this.token.text} is`);
  }

  expected(what: string): never {
    this.refuseIsoKeyword();
    const { category, text } = this.token;
    const isText = category === "string" || category === "unicode";
    const found = category === "end" ? "the end of the file" : isText ? "a string" : `"${text.slice(0, 60)}"`;
    const hint = this.hint(what);
    return refuse("syntax", `expected ${what} but found ${found}${hint ? `: ${hint}` : ""}`, this.span);
  }

  private hint(what: string): string | undefined {
    if (what === "a name" && this.token.category === "keyword") return "it is a reserved word";
    const miscased = this.tokens
      .slice(Math.max(this.index - 1, 0), this.index + 1)
      .find((token) => token.kind === "Word" && token.category === "name" && keywords.has(token.text.toUpperCase()));
    if (miscased?.kind === "Word") return `keywords are in capitals, as in ${miscased.text.toUpperCase()}`;
    return hints.get(`${what} ${this.symbol}`);
  }

  /** `subject` ends with "is" or "are". */
  unsupported(subject: string): never {
    return refuse("unsupported", `${subject} not supported`, this.span);
  }
}
