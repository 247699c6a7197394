/** The four managed string kinds, with text that is not ASCII. */
import type { Draft } from "../draft.ts";
import { type Feature, giving, type StatementRule } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, branch, type Lines, performed, writeLine } from "../text.ts";
import { IntegerType, smallInteger } from "./integers.ts";
import { char, uChar, wideChar } from "./ordinals.ts";
import { aShortStringType, ShortStringType } from "./short-strings.ts";
import { TextType, textStatements, textValues } from "./strings.ts";

export class StringType extends TextType {
  override readonly isManaged = true;
}

export const ansiString = new StringType("AnsiString", char);
const utf8String = new StringType("UTF8String", char);
const unicodeString = new StringType("UnicodeString", wideChar);
const uString = new StringType("UString", uChar);

/** fpc has no UString, and converts to and from UTF8String by its own rules. */
const wideKinds = ({ dialect }: Draft): StringType[] =>
  dialect.portable ? [unicodeString] : [unicodeString, unicodeString, uString, uString, utf8String];

export const aStringType = (draft: Draft): StringType =>
  draft.typeOf(
    StringType,
    () => draft.dice.pick([ansiString, ...(draft.has("wide-strings") ? wideKinds(draft) : [])]),
    4,
  );

const someType = ({ draft }: Scope): StringType => aStringType(draft);

const printing =
  (rule: StatementRule): StatementRule =>
  (scope) =>
    scope.here.effects === "none" ? undefined : rule(scope);

/** A write through a pointer, which no cached answer may outlive. */
function poke(scope: Scope): Lines {
  const target = scope.flat.target(ansiString);
  const isAscii =
    scope.draft.dialect.portable || scope.here.effects === "none" ? [] : writeLine([`StringIsAscii(${target})`]);
  const write = assignment(`PChar(${target})^`, scope.value(char));
  return branch(`${target} <> ''`, [performed("UniqueString", target), ...isAscii, write, ...isAscii]);
}

/** A change to a copy must not show in its original. */
function changeCopy(scope: Scope): Lines {
  const type = someType(scope);
  const [original, copy] = [scope.flat.target(type), scope.hidden("c", type.name)];
  const change = scope.dice.pick([
    assignment(`${copy}[2]`, type.element.constant(scope.dice)),
    assignment(`${copy}[Length(${copy})]`, type.element.constant(scope.dice)),
    assignment(`${copy}[1]`, type.element.constant(scope.dice)),
    assignment(copy, `${copy} + ${type.constant(scope.dice)}`),
    performed("Delete", copy, "1", "1"),
    performed("SetLength", copy, "1"),
  ]);
  const built = assignment(original, `${original} + ${type.spell("ok")}`);
  return [built, assignment(copy, original), change, ...scope.print(type, copy)];
}

/** In UTF-16 and UTF-32, no byte of these letters is above 127. */
function looksAscii(scope: Scope): Lines | undefined {
  const { dice, draft } = scope;
  if (draft.dialect.portable) return undefined;
  const type = dice.pick([unicodeString, uString]);
  const name = scope.hidden("c", type.name);
  return [assignment(name, type.spell(`a${dice.pick(["Ā", "Ж"])}`)), ...writeLine([applied("StringIsAscii", name)])];
}

/** What a block's header says. */
function inspect(scope: Scope): Lines | undefined {
  const type = someType(scope);
  if (scope.draft.dialect.portable) return undefined;
  const [value, copy] = [scope.but({ depth: 2 }).varying(type), scope.hidden("c", type.name)];
  // Threads that run side by side never print, so no count depends on the schedule.
  const queries = ["StringElementSize", "StringIsAscii", "StringRefCount"];
  return [assignment(copy, value), ...writeLine(queries.map((query) => applied(query, copy)))];
}

const throughPChar = ({ draft }: Scope, text: string): string =>
  applied("AnsiString", draft.dialect.mode.convertsPChars ? applied("PChar", text) : text);

export const managedStrings: Feature = {
  name: "strings",
  type: aStringType,
  values: [
    ...textValues(StringType, someType),
    (scope, type) =>
      type === ansiString
        ? scope.dice.either(
            () => applied(scope.dice.pick(["UpCase", "LowerCase"]), scope.source(type)),
            () => applied("StringOfChar", scope.value(char), smallInteger(scope, 0, 4)),
            () => applied("AnsiString", scope.source(aShortStringType(scope.draft))),
            () => throughPChar(scope, scope.source(type)),
            () => applied("Concat", scope.source(type), type.constant(scope.dice)),
          )
        : undefined,
    ...giving(ShortStringType, (scope) => scope.source(ansiString)),
    ...giving(IntegerType, (scope) =>
      applied("StrLen", applied("PChar", scope.dice.percent(70) ? scope.source(ansiString) : "'text'")),
    ),
  ],
  statements: [
    ...textStatements(StringType, someType),
    poke,
    changeCopy,
    changeCopy,
    printing(inspect),
    printing(looksAscii),
  ],
};

const transcoded = (scope: Scope, type: StringType): string | undefined =>
  scope.draft.dialect.portable
    ? undefined
    : applied(type.name, scope.varying(scope.dice.pick([ansiString, ...wideKinds(scope.draft)])));

const aWideType = ({ dice, draft }: Scope): StringType => dice.pick(wideKinds(draft));

export const wideStrings: Feature = {
  name: "wide-strings",
  type: (draft) => (draft.dice.percent(85) ? aStringType(draft) : draft.dice.pick(wideKinds(draft)).element),
  values: [...textValues(StringType, aWideType), ...giving(StringType, transcoded)],
  statements: [
    ...textStatements(StringType, aWideType),
    changeCopy,
    changeCopy,
    printing(inspect),
    printing(looksAscii),
    printing(looksAscii),
  ],
};
