/** Reads the words of a program as text. Blanks and comments may stand between any two, but a line's end is a word. */
import { refuse } from "../diagnostics.ts";
import type { SourceFile } from "../sources.ts";

/** With the no-break space, which a listing has when it is pasted from a page. */
const blanks = /[ \t]*(?:\xc2\xa0[ \t]*)*(?:(?:;|#|\/\/)[^\r\n]*)?/y;
const lineBreak = /[\r\n]/y;
const nextWord = /[\w$.%@\x80-\xff]{1,40}|[^\r\n]/y;
const byteOrderMark = "\xef\xbb\xbf";

/** A JSON string in ASCII, so that the text never depends on an encoding. */
export const stringLiteral = (text: string): string =>
  JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Every pattern that it is given must be sticky. */
export class Scanner {
  private readonly file: SourceFile;
  private offset = 0;

  constructor(file: SourceFile, offset: number = 0) {
    this.file = file;
    if (/^(\xff\xfe|\xfe\xff)/.test(file.text)) this.fail("this file is in UTF-16; save it as UTF-8");
    this.moveTo(offset === 0 && file.text.startsWith(byteOrderMark) ? byteOrderMark.length : offset);
  }

  /** The span of the next word. */
  get span(): number {
    return this.file.start + this.offset;
  }

  get isAtEnd(): boolean {
    return this.offset === this.file.text.length;
  }

  get isAtLineEnd(): boolean {
    return this.isAtEnd || this.sees(lineBreak);
  }

  sees(pattern: RegExp | string): boolean {
    return this.peek(pattern) !== undefined;
  }

  accept(pattern: RegExp | string): string | undefined {
    const word = this.peek(pattern);
    if (word !== undefined) this.moveTo(this.offset + word.length);
    return word;
  }

  /** Takes one of the words, if the pattern finds it next. */
  acceptOneOf<Word extends string>(words: readonly Word[], pattern: RegExp = /\w+/y): Word | undefined {
    const found = this.peek(pattern);
    const word = words.find((each) => each === found);
    if (word !== undefined) this.accept(word);
    return word;
  }

  expect(pattern: RegExp | string, what: string = `\`${pattern}\``): string {
    return this.accept(pattern) ?? this.expected(what);
  }

  /** A whole number that a Double holds exactly. */
  expectInteger(what: string, pattern: RegExp = /\d+\b/y): number {
    const { span } = this;
    const value = Number(this.expect(pattern, what));
    return Number.isSafeInteger(value) ? value + 0 : this.fail(`this is too large for ${what}`, span);
  }

  acceptString(): string | undefined {
    const { text } = this.file;
    if (text[this.offset] !== '"') return undefined;
    let end = this.offset + 1;
    for (; text[end] !== '"'; end += text[end] === "\\" ? 2 : 1)
      if (end >= text.length || text[end] === "\n" || text[end] === "\r") this.fail("this string does not end");
    try {
      const value: string = JSON.parse(text.slice(this.offset, end + 1).replaceAll("\t", "\\t"));
      this.moveTo(end + 1);
      return value;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return this.fail("this string has a control character, or an escape that JSON lacks");
    }
  }

  /** Items with commas between them, up to a closing bracket. */
  listUntil<T>(closing: string, item: () => T): T[] {
    const items: T[] = [];
    if (this.accept(closing)) return items;
    do items.push(item());
    while (this.accept(","));
    this.expect(closing, `\`,\` or \`${closing}\``);
    return items;
  }

  skipLineBreaks(): void {
    while (this.accept(lineBreak));
  }

  endLine(): void {
    if (!this.isAtLineEnd) this.expected("the end of the line");
    this.skipLineBreaks();
  }

  expected(what: string): never {
    if (this.sees("\x1b")) this.fail("this is a terminal's colour code; save the text without colours");
    const word = this.peek(nextWord)?.replace(/[^ -~]/g, "?");
    const found = word === undefined ? `the end of the ${this.isAtEnd ? "file" : "line"}` : `\`${word}\``;
    return this.fail(`expected ${what}, but found ${found}`);
  }

  fail(message: string, span: number = this.span): never {
    return refuse("syntax", message, span);
  }

  private peek(pattern: RegExp | string): string | undefined {
    if (typeof pattern === "string") return this.file.text.startsWith(pattern, this.offset) ? pattern : undefined;
    pattern.lastIndex = this.offset;
    return pattern.exec(this.file.text)?.[0];
  }

  private moveTo(offset: number): void {
    blanks.lastIndex = offset;
    blanks.test(this.file.text);
    this.offset = blanks.lastIndex;
  }
}
