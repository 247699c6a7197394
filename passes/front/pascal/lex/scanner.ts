/** Cuts one text into tokens, comments and directives. It knows nothing of keywords or of what directives mean. */
import { type Category, type Token, Word } from "../../../../languages/generated/Tokens.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import {
  code,
  continuesName,
  digitsAfter,
  endOfFile,
  explainStray,
  isBlank,
  isDigit,
  isLineEnd,
  startsName,
} from "../../shared/reading/characters.ts";

const symbols = [":=", "<=", ">=", "<>", "><", "..", "**", "+=", "-=", "*=", "/=", ..."+-*/=<>()[].,:;^@"];
const synonyms = { "(.": "[", ".)": "]", "<<": "shl", ">>": "shr" };

/** For each first byte, the symbols that start with it and what they stand for, longest first. */
const symbolsByByte = Array.from({ length: 256 }, (_, byte) =>
  [...Object.entries(synonyms), ...symbols.map((symbol) => [symbol, symbol])]
    .filter(([written]) => written.charCodeAt(0) === byte)
    .map(([written, text]) => ({ written, text })),
);

/** After an operand, `^` follows a pointer; elsewhere `^M` is a character. */
const endsOperand = (token: Token | undefined): boolean =>
  token?.kind === "Word" && (token.category === "name" || [")", "]", "^", "nil"].includes(token.text));

export function checkNameLength(name: string, span: number): void {
  if (name.length > 255) refuse("syntax", "a name has at most 255 characters; shorten it", span);
}

export class Scanner {
  private readonly text: string;
  private readonly start: number;
  private at: number;

  /** `start` is the span of the text's first byte. */
  constructor(text: string, start: number, at: number = 0) {
    this.text = text;
    this.start = start;
    this.at = at;
  }

  get span(): number {
    return this.start + this.at;
  }

  /** Skips blanks and comments, and says what comes next. */
  advance(commentsNest: boolean): "token" | "directive" | "end" {
    const { text } = this;
    while (this.at < text.length) {
      const byte = text.charCodeAt(this.at);
      if (isBlank(byte)) this.at++;
      else if (
        byte === code.openBrace ||
        (byte === code.openParenthesis && text.charCodeAt(this.at + 1) === code.star)
      ) {
        if (text.charCodeAt(this.at + (byte === code.openBrace ? 1 : 2)) === code.dollar) return "directive";
        this.comment(commentsNest);
      } else if (byte === code.slash && text.charCodeAt(this.at + 1) === code.slash) {
        while (this.at < text.length && !isLineEnd(text.charCodeAt(this.at))) this.at++;
      } else return text[this.at] === endOfFile ? "end" : "token";
    }
    return "end";
  }

  /** Takes a comment or directive, and gives what is between its brackets. */
  comment(commentsNest: boolean): string {
    const { text, at: first } = this;
    const [open, close] = text[first] === "{" ? ["{", "}"] : ["(*", "*)"];
    let depth = 1;
    for (let at = first + open.length; at < text.length; at++) {
      if (text[at] === close[0] && text.startsWith(close, at)) {
        if (--depth === 0) {
          this.at = at + close.length;
          return text.slice(first + open.length, at);
        }
        at += close.length - 1;
      } else if (commentsNest && text[at] === open[0] && text.startsWith(open, at) && !text.startsWith("(*)", at)) {
        depth++;
        at += open.length - 1;
      }
    }
    const hint =
      text.includes(close, first) && commentsNest ? `: comments nest, so each "${open}" needs a "${close}"` : "";
    return refuse("syntax", `this comment is never closed${hint}`, this.span);
  }

  /** Skips a little of the text that a conditional leaves out. It need not be tokens, but quotes hide directives. */
  skipExcluded(): void {
    if (this.text[this.at++] !== "'") return;
    while (this.at < this.text.length && !isLineEnd(this.text.charCodeAt(this.at))) {
      if (this.text[this.at++] === "'") return;
    }
  }

  /** Takes a token. A keyword is still a name, and so is `&begin`, with its ampersand. */
  token(previous: Token | undefined): Word {
    const { text, at } = this;
    const byte = text.charCodeAt(at);
    if (startsName(byte)) return this.nameOrUnicode();
    if (isDigit(byte)) return this.number();
    if (text[at] === "'" || text[at] === "#") return this.take("string", this.endOfString(at));
    if (text[at] === "^" && !endsOperand(previous) && this.isControlCharacter(at)) {
      return this.take("string", this.endOfString(at));
    }
    for (const symbol of symbolsByByte[byte] ?? []) {
      if (symbol.written.length > 1 && text[at + 1] !== symbol.written[1]) continue;
      this.at += symbol.written.length;
      return Word("symbol", symbol.text, this.start + at);
    }
    if (text[at] === "&" && startsName(text.charCodeAt(at + 1))) return this.take("name", this.endOfName(at + 1));
    if (digitsAfter[text[at]]) return this.take("integer", this.endOfInteger(at));
    return refuse("syntax", explainStray(text.slice(at, at + 3)), this.span);
  }

  private take(category: Category, end: number): Word {
    const word = Word(category, this.text.slice(this.at, end), this.start + this.at);
    this.at = end;
    return word;
  }

  private endOfName(first: number): number {
    let at = first + 1;
    while (continuesName(this.text.charCodeAt(at))) at++;
    return at;
  }

  private nameOrUnicode(): Word {
    const { text, at } = this;
    const end = this.endOfName(at);
    const isUnicode = end === at + 1 && (text[end] === "'" || text[end] === '"') && "Uu".includes(text[at]);
    return isUnicode ? this.take("unicode", this.endOfString(this.endOfQuoted(end))) : this.take("name", end);
  }

  private endOfInteger(first: number): number {
    const radixDigit = digitsAfter[this.text[first]];
    const digits = radixDigit ? first + 1 : first;
    let at = digits;
    while ((radixDigit ?? isDigit)(this.text.charCodeAt(at))) at++;
    if (at === digits) refuse("syntax", `expected digits after "${this.text[at - 1]}"`, this.start + at - 1);
    return at;
  }

  private number(): Word {
    const { text } = this;
    const whole = this.endOfInteger(this.at);
    let at = whole;
    if (text[at] === "." && !this.isDotASymbol(at)) {
      do at++;
      while (isDigit(text.charCodeAt(at)));
    }
    if (text[at] === "e" || text[at] === "E") {
      const exponent = text[at + 1] === "+" || text[at + 1] === "-" ? at + 2 : at + 1;
      if (isDigit(text.charCodeAt(exponent))) at = this.endOfInteger(exponent);
    }
    return this.take(at === whole ? "integer" : "real", at);
  }

  /** As in `1..9`, `(.1.)` and `1.ToString`, but not `1.` or `1.e3`. */
  private isDotASymbol(dot: number): boolean {
    const next = this.text[dot + 1];
    return next === "." || next === ")" || (startsName(this.text.charCodeAt(dot + 1)) && next !== "e" && next !== "E");
  }

  /** `^M` and `^[` are, but `^Node` is not. The parser takes `^T` apart again where it wants a type. */
  private isControlCharacter(caret: number): boolean {
    const byte = this.text.charCodeAt(caret + 1);
    if (this.text[caret + 1] === "&" || this.text[caret + 1] === "^") return false;
    return byte > code.space && !(startsName(byte) && continuesName(this.text.charCodeAt(caret + 2)));
  }

  private endOfString(first: number): number {
    for (let at = first; ; ) {
      if (this.text[at] === "'") at = this.endOfQuoted(at);
      else if (this.text[at] === "#") at = this.endOfInteger(at + 1);
      else if (this.text[at] === "^" && this.isControlCharacter(at)) at += 2;
      else return at;
    }
  }

  private endOfQuoted(open: number): number {
    const { text } = this;
    for (let at = open + 1; at < text.length && !isLineEnd(text.charCodeAt(at)); at++) {
      if (text[at] === text[open] && text[++at] !== text[open]) return at;
    }
    return refuse("syntax", `this string has no closing quote (${text[open]}) on its line`, this.start + open);
  }
}
