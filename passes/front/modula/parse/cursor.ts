/** What Modula-2 adds to the cursor: its synonyms, and the keywords that only ISO has. */
import { Identifier } from "../../../../languages/generated/ModulaSyntax.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { TokenCursor, type Word } from "../../shared/reading/token-cursor.ts";
import { keywords } from "../lex/keywords.ts";

const synonyms: ReadonlyMap<string, string> = new Map([
  ["&", "AND"],
  ["~", "NOT"],
  ["<>", "#"],
]);

/** To PIM4, ISO's keywords are names like any other, so they are noticed only where a name makes no sense. */
const lackedKeywords = new Set(["EXCEPT", "FORWARD", "RETRY", "GENERIC", "CLASS"]);

/** What may follow a name at the start of a statement or of a declaration, but not a keyword. */
const afterName = [":=", "(", "[", ".", "^", ":", ",", "="];

/** Usual slips, by what was expected and what was found. */
const hints: ReadonlyMap<string, string> = new Map([
  ['"=" :=', 'a declaration gives its value with "="'],
  ['":" =', 'a variable is declared as "name: Type"'],
  ['"THEN" :=', 'comparison is written "="'],
  ['"DO" :=', 'comparison is written "="'],
  ['";" or "END" =', 'assignment is written ":="'],
  ['";" or "END" BEGIN', "statements need no BEGIN here"],
]);

export class Cursor extends TokenCursor {
  protected readonly links = "operators, selectors or ELSIFs";

  /** The usual spelling. */
  protected override symbolOf(word: Word): string {
    const symbol = super.symbolOf(word);
    return synonyms.get(symbol) ?? symbol;
  }

  identifier(): Identifier {
    const { text, span } = this.expectName();
    return Identifier(text, span);
  }

  identifiers(): Identifier[] {
    return this.list(() => this.identifier());
  }

  /** Whether an operator comes next. After an operand, REM can be nothing else. */
  atOperator(operator: string): boolean {
    return this.at(operator) || (this.atName() && this.token.text === operator);
  }

  atFinally(): boolean {
    return this.atName() && this.token.text === "FINALLY" && !afterName.includes(this.peek().text);
  }

  refuseIsoKeyword(): void {
    if (lackedKeywords.has(this.token.text)) this.unsupported(`ISO Modula-2's ${this.token.text} is`);
  }

  override expected(what: string, hint?: string): never {
    this.refuseIsoKeyword();
    return super.expected(what, hint);
  }

  protected hint(expected: string): string | undefined {
    const miscased = [this.peek(-1), this.token].find(
      ({ category, text }) => category === "name" && keywords.has(text.toUpperCase()),
    );
    if (miscased) return `keywords are in capitals, as in ${miscased.text.toUpperCase()}`;
    return hints.get(`${expected} ${this.symbol}`);
  }

  /** `subject` ends with "is" or "are". */
  unsupported(subject: string): never {
    return refuse("unsupported", `${subject} not supported`, this.span);
  }
}
