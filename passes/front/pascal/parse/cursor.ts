/** The parser's position in one module's tokens, and the ways to move on or give up. */
import { Identifier, type Switches } from "../../../../languages/generated/Syntax.ts";
import { type Token, Word } from "../../../../languages/generated/Tokens.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { limits, refuseOverLimit } from "../../shared/reading/limits.ts";
import { switchesAt } from "../switches.ts";

const nothing = Word("end", "", 0);

const symbolOf = ({ category, text }: Word): string => (category === "symbol" || category === "keyword" ? text : "");

export class Cursor {
  token: Word = nothing;
  /** The token if it is a symbol or a keyword, and otherwise "". */
  symbol = "";
  private readonly tokens: readonly Token[];
  private readonly allSwitches: readonly Switches[];
  private index = -1;
  private depth = 0;

  constructor(tokens: readonly Token[], switches: readonly Switches[]) {
    this.tokens = tokens;
    this.allSwitches = switches;
    this.next();
  }

  get span(): number {
    return this.token.span;
  }

  get switches(): Switches {
    return switchesAt(this.allSwitches, this.span);
  }

  /** The token in lower case if it is a name, for words such as `absolute` that are special only in their place. */
  get word(): string {
    return this.token.category === "name" ? this.token.text.toLowerCase() : "";
  }

  /** Moves on, and gives the token that it leaves. */
  next(): Word {
    const left = this.token;
    const token = this.tokens[++this.index] ?? nothing;
    if (token.kind === "Fault") refuse(token.code, token.message, token.span);
    this.token = token;
    this.symbol = symbolOf(token);
    return left;
  }

  peek(distance: number = 1): Word {
    const token = this.tokens[this.index + distance];
    return token?.kind === "Word" ? token : nothing;
  }

  peekSymbol(distance: number = 1): string {
    return symbolOf(this.peek(distance));
  }

  at(symbol: string): boolean {
    return this.symbol === symbol;
  }

  atName(): boolean {
    return this.token.category === "name";
  }

  /** Whether the name here is being declared, as in `name: T` or `name, other: T`, and so is no directive. */
  atDeclaredName(): boolean {
    return this.atName() && (this.peekSymbol() === ":" || this.peekSymbol() === ",");
  }

  /** `class` is only a name in modes fpc and tp, where objects and advanced records still use it. */
  atClass(): boolean {
    return this.at("class") || (this.word === "class" && this.peek().category === "keyword");
  }

  acceptClass(): boolean {
    return this.atClass() && (this.accept("class") || this.acceptWord("class"));
  }

  accept(symbol: string): boolean {
    if (this.symbol !== symbol) return false;
    this.next();
    return true;
  }

  acceptWord(word: string): boolean {
    if (this.word !== word) return false;
    this.next();
    return true;
  }

  expect(symbol: string): void {
    if (!this.accept(symbol)) this.expected(`"${symbol}"`, hints.get(`${symbol} ${this.symbol}`));
  }

  identifier(): Identifier {
    if (!this.atName())
      this.expected("a name", this.token.category === "keyword" ? "it is a reserved word" : undefined);
    const { text, span } = this.next();
    return Identifier(text, span);
  }

  /** One or more items with commas between them. */
  list<T>(item: (input: Cursor) => T): T[] {
    const items = [item(this)];
    while (this.accept(",")) items.push(item(this));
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
    if (length > limits.chain) refuseOverLimit("operators or `else if`s in one chain", limits.chain, this.span);
  }

  expected(what: string, hint?: string): never {
    return this.fail(`expected ${what} but found ${describe(this.token)}${hint ? `: ${hint}` : ""}`);
  }

  fail(message: string, span: number = this.span): never {
    return refuse("syntax", message, span);
  }

  /** `features` is a plural, such as "generics". */
  unsupported(features: string): never {
    return refuse("unsupported", `${features} are not supported`, this.span);
  }
}

/** Usual slips, by what was expected and what was found. */
const hints: ReadonlyMap<string, string> = new Map([
  [":= =", 'assignment is written ":="'],
  ["= :=", 'a declaration gives its value with "="'],
  ["; :=", 'a declaration gives its value with "="'],
  [": =", 'a variable is declared as "name: Type"'],
  ["then :=", 'comparison is written "="'],
  ["do :=", 'comparison is written "="'],
  [". ;", 'the last "end" takes a full stop; is there one "end" too many before it?'],
  ["; .", 'only the last "end" takes a full stop; is an "end" missing before it?'],
]);

function describe({ category, text }: Word): string {
  if (category === "end") return "the end of the file";
  return category === "string" || category === "unicode" ? "a string" : `"${text.slice(0, 60)}"`;
}
