/** What Pascal adds to the cursor: its switches, and the words that are special only in their place. */
import { Identifier, type Switches } from "../../../../languages/generated/Syntax.ts";
import type { Token } from "../../../../languages/generated/Tokens.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { switchesAt } from "../../../../languages/pascal/modes.ts";
import { TokenCursor } from "../../shared/reading/token-cursor.ts";

/** Usual slips, by what was expected and what was found. */
const hints: ReadonlyMap<string, string> = new Map([
  ['":=" =', 'assignment is written ":="'],
  ['"=" :=', 'a declaration gives its value with "="'],
  ['";" :=', 'a declaration gives its value with "="'],
  ['":" =', 'a variable is declared as "name: Type"'],
  ['"then" :=', 'comparison is written "="'],
  ['"do" :=', 'comparison is written "="'],
  ['"." ;', 'the last "end" takes a full stop; is there one "end" too many before it?'],
  ['";" .', 'only the last "end" takes a full stop; is an "end" missing before it?'],
]);

export class Cursor extends TokenCursor {
  protected readonly links = "operators or `else if`s";
  /** Those that have been declared so far, in lower case. */
  readonly genericNames = new Set<string>();
  /** Whether a body is closed with an empty statement at its `end`, where a debugger stops. */
  readonly marksEnds: boolean;
  private plainNames: ReadonlySet<string> | undefined;
  private readonly allSwitches: readonly Switches[];

  constructor(tokens: readonly Token[], switches: readonly Switches[], first: number = 0, marksEnds: boolean = false) {
    super(tokens, first);
    this.marksEnds = marksEnds;
    this.allSwitches = switches;
  }

  get switches(): Switches {
    return switchesAt(this.allSwitches, this.span);
  }

  /** The token in lower case if it is a name, for words such as `absolute` that are special only in their place. */
  get word(): string {
    return this.token.category === "name" ? this.token.text.toLowerCase() : "";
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

  acceptWord(word: string): boolean {
    if (this.word !== word) return false;
    this.next();
    return true;
  }

  identifier(): Identifier {
    const { text, span } = this.expectName();
    return Identifier(text, span);
  }

  /** Takes one ">", which the scanner may have joined with what follows it. */
  expectClosingAngle(): void {
    const rest = this.at("shr") ? ">" : this.at(">=") ? "=" : null;
    if (rest) [this.token, this.symbol] = [{ ...this.token, text: rest, span: this.span + 1 }, rest];
    else this.expect(">");
  }

  /** Whether the module has a name without "<" after it, and has not declared a generic of that name. */
  isPlainName(word: string): boolean {
    const textOf = (token?: Token): string => (token?.kind === "Word" ? token.text.toLowerCase() : "");
    this.plainNames ??= new Set(this.tokens.filter((_, at) => textOf(this.tokens[at + 1]) !== "<").map(textOf));
    return this.plainNames.has(word) && !this.genericNames.has(word);
  }

  protected hint(expected: string): string | undefined {
    return hints.get(`${expected} ${this.symbol}`);
  }

  /** `features` is a plural, such as "asm blocks". */
  unsupported(features: string): never {
    return refuse("unsupported", `${features} are not supported`, this.span);
  }
}
