/** The directives that only set a switch: {$R+,Q-}, {$rangechecks on}, {$packenum 1}. */
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import type { Directive } from "./directives.ts";
import type { Lexer } from "./lexer.ts";

const flags = [
  { letter: "B", name: "booleval", field: "completeBooleans" },
  { letter: "C", name: "assertions", field: "assertions" },
  { letter: "H", name: "longstrings", field: "longStrings" },
  { letter: "I", name: "iochecks", field: "ioChecks" },
  { letter: "J", name: "writeableconst", field: "writableConstants" },
  { letter: "M", name: "typeinfo", field: "publishing" },
  { letter: "P", name: "openstrings", field: "openStrings" },
  { letter: "Q", name: "overflowchecks", field: "overflowChecks" },
  { letter: "R", name: "rangechecks", field: "rangeChecks" },
  { letter: "T", name: "typedaddress", field: "typedAddresses" },
  { letter: "V", name: "varstringchecks", field: "strictVarStrings" },
  { letter: "X", name: "extendedsyntax", field: "extendedSyntax" },
  { letter: null, name: "pointermath", field: "pointerMath" },
  { letter: null, name: "zerobasedstrings", field: "zeroBasedStrings" },
  { letter: null, name: "scopedenums", field: "scopedEnums" },
  { letter: null, name: "bitpacking", field: "bitPacking" },
] as const;

const alignments = { 1: 1, 2: 2, 4: 4, 8: 8, 16: 16, 32: 32 };
const enumSizes = { 1: 1, 2: 2, 4: 4, normal: 4, default: 4 };

const sizes = [
  { names: ["packrecords"], field: "packRecords", values: { ...alignments, c: 0, normal: 0, default: 0 } },
  { names: ["align", "a"], field: "packRecords", values: { ...alignments, on: 4, off: 1 } },
  { names: ["packenum", "minenumsize", "z"], field: "packEnum", values: { ...enumSizes, on: 4, off: 1 } },
  { names: ["packset"], field: "packSet", values: { 1: 1, 2: 2, 4: 4, 8: 8, fixed: 0, normal: 0, default: 0 } },
  { names: ["minfpconstprec"], field: "minRealSize", values: { 32: 4, 64: 8, default: 4 } },
] as const;

export function isOn({ name, argument, word, span }: Directive): boolean {
  if (word === "on" || argument.startsWith("+")) return true;
  if (word === "off" || argument.startsWith("-")) return false;
  return refuse("directive", `{$${name}} needs "on" or "off"`, span);
}

export const isPastHeading = ({ tokens }: Lexer): boolean =>
  tokens.some(
    (token) => token.kind === "Word" && token.category === "keyword" && !/^(program|unit|interface)$/.test(token.text),
  );

/** {$P} holds for a whole module, so fpc ignores one that comes after the heading. */
function setFlag(lexer: Lexer, { field }: (typeof flags)[number], isSet: boolean): void {
  if (field !== "openStrings" || !isPastHeading(lexer)) lexer.change({ [field]: isSet });
}

export function applySwitch(lexer: Lexer, directive: Directive): void {
  const { name, word, span } = directive;
  const flag = flags.find((flag) => flag.name === name);
  if (flag) setFlag(lexer, flag, isOn(directive));
  if (name === "calling") lexer.change({ calling: word === "default" ? "register" : word });
  if (name === "interfaces") {
    if (!/^(com|corba|default)$/.test(word)) refuse("directive", "{$interfaces} needs com, corba or default", span);
    lexer.change({ countedInterfaces: word !== "corba" });
  }
  const size = sizes.find(({ names }) => names.some((other) => other === name));
  if (!size) return;
  const value = new Map(Object.entries(size.values)).get(word);
  if (value === undefined) refuse("directive", `{$${name}} needs one of ${Object.keys(size.values).join(", ")}`, span);
  lexer.change({ [size.field]: value });
}

export const isLetterList = (text: string): boolean => /^([a-z][+-]|[az]\d)/i.test(text);

export function applyLetters(lexer: Lexer, text: string, span: number): void {
  for (const item of text.toUpperCase().split(",")) {
    const [, letter, state] = /^([A-Z])([+-]|\d+)/.exec(item) ?? [];
    if (!letter) return;
    const flag = flags.find((flag) => flag.letter === letter);
    if (flag) setFlag(lexer, flag, state === "+");
    else if (letter === "A" || letter === "Z") {
      const word = state === "+" ? "on" : state === "-" ? "off" : state;
      applySwitch(lexer, { name: letter.toLowerCase(), argument: word, word, span });
    } else if (state === "+") lexer.idleLetters.add(letter);
    else lexer.idleLetters.delete(letter);
  }
}

/** The condition of {$ifopt R+}. */
export function optionHolds(lexer: Lexer, { argument, span }: Directive): boolean {
  const [, letter, state] = /^([A-Z])([+-])/.exec(argument.toUpperCase()) ?? [];
  if (!letter) refuse("directive", "{$ifopt} needs a switch, as in {$ifopt R+}", span);
  const flag = flags.find((flag) => flag.letter === letter);
  return (flag ? lexer.current[flag.field] : lexer.idleLetters.has(letter)) === (state === "+");
}
