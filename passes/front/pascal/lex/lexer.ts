/** Reads one module: the state that its directives change, and the loop that turns its files into tokens. */

import { Fault, type Switches, type Token, Word } from "../../../../languages/generated/Tokens.ts";
import { Refusal } from "../../../../languages/kit/diagnostics.ts";
import { defaultSwitches, inSourcePage, keywordsOf } from "../../../../languages/pascal/modes.ts";
import { defaultOptions, modes } from "../../../driver/options.ts";
import type { Setting } from "../../../driver/setting.ts";
import { byteOrderMark } from "../../shared/reading/characters.ts";
import { type FoundFile, openSource } from "../../shared/reading/files.ts";
import { limits, refuseOverLimit } from "../../shared/reading/limits.ts";
import { Conditionals } from "./conditionals.ts";
import type { Oracle } from "./declarations.ts";
import { applyDirective } from "./directives.ts";
import { checkPermitted } from "./forbidden.ts";
import { predefinedSymbols, type Symbols } from "./predefined.ts";
import { checkNameLength, Scanner } from "./scanner.ts";
import { WarningSwitches } from "./warning-directives.ts";

/** A file or a macro that is being read. */
interface Input {
  readonly scanner: Scanner;
  /** A macro counts as part of the file that uses it. */
  readonly file: FoundFile;
  /** Within a macro, the span of its use, which all its tokens take; otherwise 0. */
  readonly macroSpan: number;
  /** For an include: its directive, and the switches there. */
  readonly from?: { readonly span: number; readonly switches: Switches };
}

export class Lexer {
  readonly setting: Setting;
  readonly file: FoundFile;
  readonly oracle: Oracle;
  readonly tokens: Token[] = [];
  /** An entry for each place where the switches change, or a file starts or resumes. */
  readonly switches: Switches[] = [];
  readonly symbols: Symbols;
  readonly conditionals = new Conditionals();
  readonly pushed: Switches[] = [];
  readonly warnings: WarningSwitches;
  /** Letter switches that are on but change nothing here; only {$ifopt} sees them. */
  readonly idleLetters = new Set(["G"]);
  readonly includePaths: string[];
  readonly unitPaths: string[];
  current: Switches;
  expandsMacros = false;
  hasChosenMode = false;
  /** Each token that is not allowed, with the directive that would allow it. */
  readonly forbidden = new Map<string, string>();

  private keywords: ReadonlySet<string> = new Set();
  /** What each spelling has turned out to be, so that its tokens share one string. */
  private readonly spellings = new Map<string, Word>();
  /** Innermost last. A stack of our own lets reading pause, even within an include. */
  private readonly inputs: Input[] = [];
  private readonly usedAt: number;
  private state: "new" | "reading" | "paused" | "done" = "new";
  private commentsNest = false;
  private hasFinalEnd = false;
  private isPastInterface = false;
  private insertions = 0;

  /** `usedAt` is the span of the name in a uses clause. */
  constructor(setting: Setting, file: FoundFile, oracle: Oracle, usedAt: number) {
    const options = file.fromRuntime ? defaultOptions : setting.options;
    this.setting = setting;
    this.file = file;
    this.oracle = oracle;
    this.usedAt = usedAt;
    this.warnings = new WarningSwitches(setting.remarks);
    this.symbols = predefinedSymbols(setting.options, file.fromRuntime);
    this.includePaths = [...options.includePaths];
    this.unitPaths = [...options.unitPaths];
    const { rangeChecks, overflowChecks, assertions } = options;
    this.current = { ...defaultSwitches(options.mode), rangeChecks, overflowChecks, assertions };
    if (options.codePage) this.change(inSourcePage(options.codePage));
    if (options.longStrings) this.change({ longStrings: true });
    this.adoptMode();
  }

  get currentFile(): FoundFile {
    return this.inputs.at(-1)?.file ?? this.file;
  }

  /** Reads up to `end.`, or up to the first fault. */
  readAll(): this {
    return this.read(false);
  }

  /** Reads only what a condition in another module can ask about. The implementation may in turn ask about that one. */
  readInterface(): this {
    return this.read(true);
  }

  change(switches: Partial<Switches>): void {
    const before = this.current;
    this.current = { ...before, ...switches };
    if (this.current.modeSwitches !== before.modeSwitches) this.adoptMode();
  }

  include(file: FoundFile, span: number): void {
    this.countInsertion(span);
    const from = { span, switches: this.current };
    this.inputs.push({ ...this.open(file, span), macroSpan: this.macroSpan, from });
  }

  private adoptMode(): void {
    this.keywords = keywordsOf(this.current);
    this.spellings.clear();
    this.commentsNest = this.current.modeSwitches.includes("nestedcomments");
    for (const name of ["UNICODE", "FPC_UNICODESTRINGS"])
      if (this.current.modeSwitches.includes("unicodestrings")) this.symbols.set(name, null);
    for (const mode of modes) this.symbols.delete(`FPC_${mode.toUpperCase()}`);
    if (this.current.mode !== "fpc") this.symbols.set(`FPC_${this.current.mode.toUpperCase()}`, null);
  }

  private get macroSpan(): number {
    return this.inputs[this.inputs.length - 1].macroSpan;
  }

  private countInsertion(span: number): void {
    if (this.inputs.length > limits.includeDepth) {
      refuseOverLimit("includes or macros within one another; does one include itself?", limits.includeDepth, span);
    }
    if (++this.insertions > limits.insertions) refuseOverLimit("includes and macros", limits.insertions, span);
  }

  private open(file: FoundFile, usedAt: number): Input {
    const { text, start } = openSource(this.setting, file, usedAt);
    const isMarked = text.startsWith(byteOrderMark);
    if (isMarked) this.change({ utf8: true });
    this.switches.push({ ...this.current, span: start });
    this.warnings.holdFrom(start);
    return { scanner: new Scanner(text, start, isMarked ? byteOrderMark.length : 0), file, macroSpan: 0 };
  }

  /** The switches that an include leaves go on in the file that included it. */
  private close(): void {
    const from = this.inputs.pop()?.from;
    if (from && from.switches !== this.current) this.switches.push({ ...this.current, span: from.span });
    if (from) this.warnings.holdFrom(from.span);
  }

  private read(pausesAfterInterface: boolean): this {
    if (this.state === "reading" || this.state === "done") return this;
    const isNew = this.state === "new";
    this.state = "reading";
    try {
      if (isNew) this.inputs.push(this.open(this.file, this.usedAt));
      const isAtEnd = this.scan(pausesAfterInterface);
      if (!isAtEnd && !this.hasFinalEnd) {
        this.state = "paused";
        return this;
      }
      if (isAtEnd) this.conditionals.expectAllClosed();
      while (this.inputs.length > 1) this.close();
      this.tokens.push(Word("end", "", this.inputs[0].scanner.span));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.tokens.push(...error.diagnostics.map(({ code, message, span }) => Fault(code, message, span)));
    }
    this.state = "done";
    return this;
  }

  /** True if it reaches the end of the module's file. */
  private scan(stopsAfterInterface: boolean): boolean {
    while (!this.hasFinalEnd && !(stopsAfterInterface && this.isPastInterface)) {
      const { scanner } = this.inputs[this.inputs.length - 1];
      const next = scanner.advance(this.commentsNest);
      if (next === "end") {
        if (this.inputs.length === 1) return true;
        this.close();
      } else if (next === "directive") this.directive(scanner);
      else if (this.conditionals.isExcluding) scanner.skipExcluded();
      else this.emit(scanner.token(this.tokens.at(-1)));
    }
    return false;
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
      checkPermitted(this, word, word.span);
      const previous = word.text === "." ? this.tokens.at(-1) : undefined;
      if (previous?.kind === "Word" && previous.category === "keyword" && previous.text === "end")
        this.hasFinalEnd = true;
      this.tokens.push(word);
    }
  }

  private emitName({ text, span }: Word): void {
    checkNameLength(text, span);
    const word = this.spellings.get(text) ?? this.classify(text);
    const macro = this.expandsMacros && word.category === "name" ? this.symbols.get(text.toUpperCase()) : undefined;
    checkPermitted(this, word, span);
    if (typeof macro === "string") this.expand(macro, span);
    else this.tokens.push(Word(word.category, word.text, span));
    if (word.text === "implementation") this.isPastInterface = true;
  }

  private classify(spelling: string): Word {
    const lower = spelling.toLowerCase();
    const word = this.keywords.has(lower) ? Word("keyword", lower) : Word("name", spelling.replace("&", ""));
    this.spellings.set(spelling, word);
    return word;
  }

  private expand(macro: string, span: number): void {
    this.countInsertion(span);
    this.inputs.push({ scanner: new Scanner(macro, span), file: this.currentFile, macroSpan: span });
  }
}
