/** What each {$directive} does. One that is in no table here changes nothing in a program's meaning, and is ignored. */

import { sourcePageNamed } from "../../../../languages/facts/code-pages.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import {
  inMode,
  inSourcePage,
  knownModeSwitches,
  unsupportedModeSwitches,
  withModeSwitch,
} from "../../../../languages/pascal/modes.ts";
import { modes } from "../../../driver/options.ts";
import { textOfBytes } from "../../shared/reading/utf8.ts";
import { conditionHolds } from "./conditions.ts";
import { permit } from "./forbidden.ts";
import { checkIdleDirective } from "./idle-directives.ts";
import { addPaths, include } from "./includes.ts";
import type { Lexer } from "./lexer.ts";
import { checkNameLength } from "./scanner.ts";
import { applyLetters, applySwitch, isLetterList, isOn, isPastHeading, optionHolds } from "./switch-directives.ts";

export interface Directive {
  /** In lower case. */
  readonly name: string;
  readonly argument: string;
  /** The argument's first word, in lower case. */
  readonly word: string;
  readonly span: number;
}

type Handler = (lexer: Lexer, directive: Directive) => void;

const table = (handlers: Readonly<Record<string, Handler>>): ReadonlyMap<string, Handler> =>
  new Map(Object.entries(handlers));

/** These count even in text that is left out. */
const conditionals = table({
  ifdef: (lexer, it) => lexer.conditionals.if(() => lexer.symbols.has(symbolOf(it)), it.span),
  ifndef: (lexer, it) => lexer.conditionals.if(() => !lexer.symbols.has(symbolOf(it)), it.span),
  ifopt: (lexer, it) => lexer.conditionals.if(() => optionHolds(lexer, it), it.span),
  if: (lexer, it) => lexer.conditionals.if(() => conditionHolds(lexer, it), it.span),
  elseif: (lexer, it) => lexer.conditionals.elseIf(() => conditionHolds(lexer, it), it.span),
  else: (lexer, { span }) => lexer.conditionals.else(span),
  endif: (lexer, { span }) => lexer.conditionals.endIf(span),
  ifend: (lexer, { span }) => lexer.conditionals.endIf(span),
});

const commands = table({
  define,
  undef: (lexer, it) => lexer.symbols.delete(symbolOf(it)),
  macro: (lexer, it) => {
    lexer.expandsMacros = isOn(it);
  },
  i: include,
  include,
  includepath: (lexer, it) => addPaths(lexer, lexer.includePaths, it),
  unitpath: (lexer, it) => addPaths(lexer, lexer.unitPaths, it),
  mode: inHeading(mode),
  modeswitch: inHeading(modeSwitch),
  codepage: inHeading(codePage),
  goto: permit,
  coperators: permit,
  push: (lexer) => lexer.pushed.push(lexer.current),
  pop,
  error: stop,
  fatal: stop,
  stop,
  message: (lexer, it) => {
    if (it.word === "error" || it.word === "fatal") stop(lexer, { ...it, argument: it.argument.slice(5).trim() });
  },
  l: unsupported,
  link: unsupported,
  linklib: unsupported,
  excessprecision: (lexer, it) => isOn(it) && unsupported(lexer, it),
  codealign: (lexer, it) => /record|(var|local|const)min/i.test(it.argument) && unsupported(lexer, it),
});

/** `text` is what follows the dollar sign. */
export function applyDirective(lexer: Lexer, text: string, span: number): void {
  const [name] = text.toLowerCase().split(/\W/, 1);
  const argument = text.slice(name.length).trim();
  const directive = { name, argument, word: argument.toLowerCase().split(/\W/, 1)[0], span };
  const conditional = conditionals.get(name);
  if (conditional) conditional(lexer, directive);
  else if (lexer.conditionals.isExcluding) return;
  else if (isLetterList(text)) applyLetters(lexer, text, span);
  else {
    checkIdleDirective(lexer, directive);
    lexer.warnings.apply(directive);
    (commands.get(name) ?? applySwitch)(lexer, directive);
  }
}

function symbolOf({ name, word, span }: Directive): string {
  checkNameLength(word, span);
  return word.toUpperCase() || refuse("directive", `{$${name}} needs the name of a symbol`, span);
}

function define(lexer: Lexer, directive: Directive): void {
  const rest = directive.argument.slice(directive.word.length).trimStart();
  lexer.symbols.set(symbolOf(directive), lexer.expandsMacros && rest.startsWith(":=") ? rest.slice(2) : null);
}

/** fpc ignores these directives once the uses clause or the declarations have begun. */
function inHeading(handler: Handler): Handler {
  return (lexer, directive) => {
    if (!isPastHeading(lexer)) handler(lexer, directive);
  };
}

function mode(lexer: Lexer, directive: Directive): void {
  const { word, span } = directive;
  if (word === "macpas") unsupported(lexer, directive);
  const chosen = word === "default" ? "fpc" : modes.find((name) => name === word);
  if (!chosen) refuse("directive", `there is no mode "${word}"; the modes are ${modes.join(", ")}`, span);
  if (lexer.hasChosenMode) refuse("directive", "the mode is already chosen; a module has one {$mode}", span);
  lexer.hasChosenMode = true;
  lexer.change(inMode(lexer.current, chosen));
}

function modeSwitch(lexer: Lexer, directive: Directive): void {
  const { word, argument } = directive;
  const state = argument.slice(word.length).trim();
  const on = !/^(-|off)/i.test(state);
  if (on && unsupportedModeSwitches.includes(word)) unsupported(lexer, directive);
  if (knownModeSwitches.includes(word)) lexer.change(withModeSwitch(lexer.current, word, on));
}

function codePage(lexer: Lexer, directive: Directive): void {
  const [name] = directive.argument.replaceAll("'", "").split(/\s/, 1);
  lexer.change(withModeSwitch(lexer.current, "systemcodepage", false));
  lexer.change(inSourcePage(sourcePageNamed(name) ?? unsupported(lexer, directive)));
}

function pop(lexer: Lexer, { span }: Directive): void {
  const saved = lexer.pushed.pop() ?? refuse("directive", "this {$pop} follows no {$push}", span);
  // These belong to the whole module, so fpc does not bring them back.
  const { mode, modeSwitches, utf8, codePage, minRealSize } = lexer.current;
  lexer.change({ ...saved, mode, modeSwitches, utf8, codePage, minRealSize });
}

const quotable = (bytes: string): string => textOfBytes(bytes).replace(/\p{Cc}+/gu, " ");

function stop(_: Lexer, { argument, span }: Directive): never {
  return refuse("user-error", quotable(argument) || "the program stops its own compilation here", span);
}

function unsupported(_: Lexer, { name, argument, span }: Directive): never {
  return refuse("unsupported", `the directive {$${name} ${quotable(argument)}} is not supported`, span);
}
