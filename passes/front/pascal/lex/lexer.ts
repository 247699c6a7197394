/** Reads one module: the state that its directives change, and the loop that turns its files into tokens. */
import { Fault, type Switches, type Token, Word } from "../../../../languages/generated/Tokens.ts";
import { Refusal } from "../../../../languages/kit/diagnostics.ts";
import { defaultSwitches, keywordsOf } from "../../../../languages/pascal/modes.ts";
import { defaultOptions } from "../../../driver/options.ts";
import type { Setting } from "../../../driver/setting.ts";
import { byteOrderMark } from "../../shared/reading/characters.ts";
import { type FoundFile, openSource } from "../../shared/reading/files.ts";
import { limits, refuseOverLimit } from "../../shared/reading/limits.ts";
import { Conditionals } from "./conditionals.ts";
import { applyDirective } from "./directives.ts";
import { predefinedSymbols, type Symbols } from "./predefined.ts";
import { Scanner } from "./scanner.ts";

export class Lexer {
  readonly setting: Setting;
  readonly file: FoundFile;
  readonly tokens: Token[] = [];
  /** An entry for each place where the switches change, or a file starts or resumes. */
  readonly switches: Switches[] = [];
  readonly symbols: Symbols;
  readonly conditionals = new Conditionals();
  readonly pushed: Switches[] = [];
  /** Letter switches that are on but change nothing here; only {$ifopt} sees them. */
  readonly idleLetters = new Set(["G"]);
  readonly includePaths: string[];
  readonly unitPaths: string[];
  /** The files being read, innermost last. */
  readonly openFiles: FoundFile[] = [];
  current: Switches;
  expandsMacros = false;

  private keywords: ReadonlySet<string> = new Set();
  /** What each spelling has turned out to be, so that its tokens share one string. */
  private readonly spellings = new Map<string, Word>();
  private readonly stopsAtImplementation: boolean;
  private commentsNest = false;
  private isFinished = false;
  private depth = 0;
  private insertions = 0;
  /** While a macro is read, the span of its use, which all its tokens take. */
  private macroSpan = 0;

  constructor(setting: Setting, file: FoundFile, isMain: boolean = false) {
    const options = file.fromRuntime ? defaultOptions : setting.options;
    this.setting = setting;
    this.file = file;
    this.stopsAtImplementation = file.fromRuntime && !isMain;
    this.symbols = predefinedSymbols(setting.options, file.fromRuntime);
    this.includePaths = [...options.includePaths];
    this.unitPaths = [...options.unitPaths];
    const { rangeChecks, overflowChecks, assertions } = options;
    this.current = { ...defaultSwitches(options.mode), rangeChecks, overflowChecks, assertions };
    if (options.longStrings) this.change({ longStrings: true });
    this.adoptMode();
  }

  /** Reads up to `end.`, or up to the first fault. */
  run(usedAt: number): this {
    try {
      const end = this.readFile(this.file, usedAt);
      if (!this.isFinished) this.conditionals.expectAllClosed();
      this.tokens.push(Word("end", "", end));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.tokens.push(...error.diagnostics.map(({ code, message, span }) => Fault(code, message, span)));
    }
    return this;
  }

  change(switches: Partial<Switches>): void {
    const before = this.current;
    this.current = { ...before, ...switches };
    if (this.current.modeSwitches !== before.modeSwitches) this.adoptMode();
  }

  include(file: FoundFile, span: number): void {
    this.insert(span, () => this.readFile(file, span));
  }

  private adoptMode(): void {
    this.keywords = keywordsOf(this.current);
    this.spellings.clear();
    this.commentsNest = this.current.modeSwitches.includes("nestedcomments");
    for (const mode of ["OBJFPC", "DELPHI", "TP"]) this.symbols.delete(`FPC_${mode}`);
    if (this.current.mode !== "fpc") this.symbols.set(`FPC_${this.current.mode.toUpperCase()}`, null);
  }

  private insert(span: number, read: () => void): void {
    if (++this.depth > limits.includeDepth) {
      refuseOverLimit("includes or macros within one another; does one include itself?", limits.includeDepth, span);
    }
    if (++this.insertions > limits.insertions) refuseOverLimit("includes and macros", limits.insertions, span);
    read();
    this.depth--;
  }

  /** Gives the span at which reading stopped. */
  private readFile(file: FoundFile, usedAt: number): number {
    const { text, start } = openSource(this.setting, file, usedAt);
    const isMarked = text.startsWith(byteOrderMark);
    if (isMarked) this.change({ utf8: true });
    this.switches.push({ ...this.current, span: start });
    const scanner = new Scanner(text, start, isMarked ? byteOrderMark.length : 0);
    this.openFiles.push(file);
    this.read(scanner);
    this.openFiles.pop();
    return scanner.span;
  }

  private read(scanner: Scanner): void {
    while (!this.isFinished) {
      const next = scanner.advance(this.commentsNest);
      if (next === "end") return;
      if (next === "directive") this.directive(scanner);
      else if (this.conditionals.isExcluding) scanner.skipExcluded();
      else this.emit(scanner.token(this.tokens.at(-1)));
    }
  }

  private directive(scanner: Scanner): void {
    const before = this.current;
    const span = this.macroSpan || scanner.span;
    applyDirective(this, scanner.comment(this.commentsNest).slice(1), span);
    if (this.current !== before) this.switches.push({ ...this.current, span });
  }

  private emit(scanned: Word): void {
    const word = this.macroSpan ? Word(scanned.category, scanned.text, this.macroSpan) : scanned;
    if (this.tokens.length >= limits.tokens) refuseOverLimit("tokens in one module", limits.tokens, word.span);
    if (word.category === "name") this.emitName(word);
    else {
      const previous = word.text === "." ? this.tokens.at(-1) : undefined;
      if (previous?.kind === "Word" && previous.category === "keyword" && previous.text === "end")
        this.isFinished = true;
      this.tokens.push(word);
    }
  }

  private emitName({ text, span }: Word): void {
    const word = this.spellings.get(text) ?? this.classify(text);
    const macro = this.expandsMacros && word.category === "name" ? this.symbols.get(text.toUpperCase()) : undefined;
    if (typeof macro === "string") this.expand(macro, span);
    else this.tokens.push(Word(word.category, word.text, span));
    // The runtime is already compiled: a program needs only its interfaces.
    if (this.stopsAtImplementation && word.text === "implementation") this.isFinished = true;
  }

  private classify(spelling: string): Word {
    const lower = spelling.toLowerCase();
    const word = this.keywords.has(lower) ? Word("keyword", lower) : Word("name", spelling.replace("&", ""));
    this.spellings.set(spelling, word);
    return word;
  }

  private expand(macro: string, span: number): void {
    const outer = this.macroSpan;
    this.macroSpan = span;
    this.insert(span, () => this.read(new Scanner(macro, span)));
    this.macroSpan = outer;
  }
}
