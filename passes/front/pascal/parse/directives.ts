/** The words that may follow a declaration. None is reserved. */
import { words } from "../../../../languages/kit/words.ts";
import { publicDirective } from "../../../../languages/pascal/public-names.ts";
import { bytesOf } from "../literals.ts";
import type { Cursor } from "./cursor.ts";
import type { Level } from "./declarations.ts";

const hints = new Set(words("deprecated experimental platform unimplemented"));

/** All calls within a program use one convention, so these change nothing, but for what `safecall` does with exceptions. */
const conventions = new Set(
  words(
    "cdecl cppdecl far interrupt near oldfpccall pascal register safecall stdcall winapi sysv_abi_default sysv_abi_cdecl",
  ),
);

const plain = new Set(words("export forward inline iocheck local noinline noreturn overload"));

const ofMethods = new Set(words("abstract dynamic enumerator final override reintroduce static virtual"));

const unsupported = new Set(
  words("assembler compilerproc internconst internproc mwpascal nostackframe syscall varargs weakexternal"),
);

const tpLacks = ({ switches }: Cursor, modeSwitch: string): boolean =>
  switches.mode === "tp" && !switches.modeSwitches.includes(modeSwitch);

/** hints = {"deprecated" [string] | "experimental" | "library" | "platform" | "unimplemented"} */
export function hintDirectives(input: Cursor, given: Set<string> = new Set()): void {
  while (hints.has(input.word) || input.at("library")) {
    const hint = input.token.text.toLowerCase();
    if (given.has(hint)) input.fail(`"${hint}" is given twice; remove one`);
    if (tpLacks(input, "hintdirective")) input.fail(`mode tp has no "${hint}"; remove it`);
    given.add(hint);
    input.next();
    if (hint === "deprecated" && input.token.category === "string") input.next();
  }
}

function quotedName(input: Cursor): string {
  if (input.atName()) input.unsupported("constants as the names of symbols");
  if (input.token.category !== "string") input.expected("a name in quotes");
  return bytesOf(input.next().text);
}

/** What follows "external": ["name" string] */
export function externalName(input: Cursor): string | null {
  if (input.acceptWord("name")) return quotedName(input);
  return input.at(";") ? null : input.unsupported("external libraries");
}

/** What follows "public": ["name" string] */
export const publicName = (input: Cursor): string | null => (input.acceptWord("name") ? quotedName(input) : null);

/** routine-directives = {[";"] directive} ";", where directives may also be listed in brackets. `message` reads what follows that word. */
export function routineDirectives(
  input: Cursor,
  level: Level,
  message: () => unknown,
): { directives: string[]; external: string | null } {
  const inType = level === "member";
  const directives: string[] = [];
  let external: string | null = null;
  const givenHints = new Set<string>();
  const isDirective = (word: string): boolean =>
    [conventions, plain, ofMethods, unsupported].some((set) => set.has(word)) ||
    (inType ? word === "message" : /^(external|public|alias)$/.test(word));
  const directive = (): void => {
    const { word } = input;
    if (unsupported.has(word)) input.unsupported(`${word} routines`);
    if (!isDirective(word)) input.expected("a directive");
    if (word === "inline" && tpLacks(input, "allowinline")) input.fail('mode tp has no "inline"; remove it');
    input.next();
    if (level === "routine" && (word === "external" || word === "export"))
      input.fail(`a nested routine cannot be ${word}; move it out`);
    if (word === "external") external = externalName(input);
    if (word === "alias") input.expect(":");
    const given = word === "alias" ? quotedName(input) : word === "public" ? publicName(input) : null;
    if (word === "message") message();
    else if (given !== null) directives.push(publicDirective(given));
    else if (word === "enumerator") directives.push(`${word} ${input.identifier().name.toLowerCase()}`);
    else directives.push(word);
  };
  for (;;) {
    const isClosed = input.accept(";");
    if (inType && (input.at("end") || (isClosed && input.atDeclaredName()))) return { directives, external };
    if (input.accept("[")) {
      input.list(directive);
      input.expect("]");
    } else if (hints.has(input.word) || input.at("library")) hintDirectives(input, givenHints);
    else if (isDirective(input.word)) directive();
    else if (isClosed || (directives.length > 0 && input.at("begin"))) return { directives, external };
    else input.expect(";");
  }
}

/** After a procedural type: {[";"] convention}. The semicolon may instead end the declaration. */
export function typeDirectives(input: Cursor): string[] {
  const directives: string[] = [];
  for (;;) {
    const distance = input.at(";") ? 1 : 0;
    const { category, text } = input.peek(distance);
    const word = category === "name" ? text.toLowerCase() : "";
    const after = input.peekSymbol(distance + 1);
    const startsDeclaration = after === ":" || after === "," || (after === "=" && !/(decl|call)$/.test(word));
    if (!(conventions.has(word) || unsupported.has(word)) || (distance === 1 && startsDeclaration)) return directives;
    input.accept(";");
    if (unsupported.has(word)) input.unsupported(`${word} routines`);
    input.next();
    directives.push(word);
  }
}
