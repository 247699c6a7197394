/** A recursive-descent parser's position in its tokens, and the ways to move on or give up. */
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { limits, refuseOverLimit } from "./limits.ts";

// Each language's tokens have these two forms.
export interface Word {
  readonly kind: "Word";
  readonly category: "name" | "keyword" | "symbol" | "integer" | "real" | "string" | "unicode" | "end";
  readonly text: string;
  readonly span: number;
}

interface Fault {
  readonly kind: "Fault";
  readonly code: string;
  readonly message: string;
  readonly span: number;
}

const nothing: Word = { kind: "Word", category: "end", text: "", span: 0 };

export abstract class TokenCursor {
  token: Word = nothing;
  /** The token if it is a symbol or a keyword, and otherwise "". */
  symbol = "";
  /** Where `token` is among the tokens. */
  index: number;
  protected readonly tokens: readonly (Word | Fault)[];
  private depth = 0;
  /** What the language has that can come in a chain, for the message about too long a one. */
  protected abstract readonly links: string;

  constructor(tokens: readonly (Word | Fault)[], first: number = 0) {
    this.tokens = tokens;
    this.index = first - 1;
    this.next();
  }

  /** Advice for a usual slip, when `expected` is not what is here. */
  protected abstract hint(expected: string): string | undefined;

  protected symbolOf({ category, text }: Word): string {
    return category === "symbol" || category === "keyword" ? text : "";
  }

  get span(): number {
    return this.token.span;
  }

  /** Moves on, and gives the token that it leaves. Text that the lexer could not read is refused when it is reached. */
  next(): Word {
    const left = this.token;
    const token = this.tokens[++this.index] ?? nothing;
    if (token.kind === "Fault") refuse(token.code, token.message, token.span);
    this.token = token;
    this.symbol = this.symbolOf(token);
    return left;
  }

  peek(distance: number = 1): Word {
    const token = this.tokens[this.index + distance];
    return token?.kind === "Word" ? token : nothing;
  }

  peekSymbol(distance: number = 1): string {
    return this.symbolOf(this.peek(distance));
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

  protected expectName(): Word {
    if (this.atName()) return this.next();
    return this.expected("a name", this.token.category === "keyword" ? "it is a reserved word" : undefined);
  }

  /** One or more items with a separator between them. */
  list<T>(item: (input: this) => T, separator: string = ","): T[] {
    const items = [item(this)];
    while (this.accept(separator)) items.push(item(this));
    return items;
  }

  /** Runs a rule that may come back to itself. */
  nested<T>(rule: (input: this) => T): T {
    if (++this.depth > limits.nesting) refuseOverLimit("levels of nesting", limits.nesting, this.span);
    const result = rule(this);
    this.depth--;
    return result;
  }

  checkChain(length: number): void {
    if (length > limits.chain) refuseOverLimit(`${this.links} in one chain`, limits.chain, this.span);
  }

  expected(what: string, hint: string | undefined = this.hint(what)): never {
    return this.fail(`expected ${what} but found ${describe(this.token)}${hint ? `: ${hint}` : ""}`);
  }

  fail(message: string, span: number = this.span): never {
    return refuse("syntax", message, span);
  }
}

function describe({ category, text }: Word): string {
  if (category === "end") return "the end of the file";
  return category === "string" || category === "unicode" ? "a string" : `"${text.slice(0, 60)}"`;
}
