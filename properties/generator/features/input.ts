/** Reading text that is often not what was asked for, from standard input and from a file. Any text will do. */
import type { Dice } from "../dice.ts";
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, type Lines, performed, writeLine } from "../text.ts";
import type { Type } from "../type.ts";
import { anIntegerType } from "./integers.ts";
import { ansiString } from "./managed-strings.ts";
import { char } from "./ordinals.ts";
import { aRealType } from "./reals.ts";
import { aShortStringType } from "./short-strings.ts";

const words = ["7", "12", "-3", "300", "70000", "+5", "$1F", "2.5", "1e3", "x", "4y", "-", "no"];

const someLines = (dice: Dice, most: number): string[] =>
  dice.several(1, most, () => dice.several(0, 4, () => dice.pick(words) + dice.pick([" ", " ", "  ", "\t"])).join(""));

/** A standard input for any program. Its last line may have no end. */
export const someInput = (dice: Dice): string =>
  someLines(dice, 12)
    .map((line) => (dice.percent(60) ? line.trimEnd() : line))
    .join(dice.pick(["\n", "\n", "\r\n"])) + dice.pick(["\n", ""]);

const readableType = ({ draft, dice }: Scope): Type =>
  dice.either<Type>(
    () => anIntegerType(draft),
    () => anIntegerType(draft),
    () => aRealType(draft),
    () => dice.pick([char, ansiString, aShortStringType(draft)]),
  );

/** The error is either asked for or caught, and then the variables show what became of them. */
function read(scope: Scope, file: readonly string[]): Lines {
  const { dice, draft } = scope;
  const targets = dice
    .several(1, 2, () => readableType(scope))
    .map((type) => ({ type, text: scope.flat.target(type) }));
  const reading = performed(dice.pick(["Read", "ReadLn"]), ...file, ...targets.map(({ text }) => text));
  const end = applied(dice.pick(["Eof", "Eoln", "SeekEoln"]), ...file);
  const shown = writeLine([...targets.flatMap(({ type, text }) => type.print(scope, text)), end]);
  if (draft.units.has("SysUtils") && dice.percent(60))
    return [`try ${reading} except on EInOutError do Write('bad ') end;`, ...shown];
  const code = scope.hidden("n", "LongInt");
  return [`{$I-} ${reading} {$I+}`, assignment(code, "IOResult"), `Write(${code}, ' ');`, ...shown];
}

const mayRead = ({ here }: Scope): boolean => !here.frame.parent && here.repeats <= 3;

function fromFile(scope: Scope): Lines | undefined {
  if (!mayRead(scope)) return undefined;
  const file = scope.hidden("x", "Text");
  return [
    `Assign(${file}, 'nanopas-generated.tmp'); Rewrite(${file});`,
    ...someLines(scope.dice, 3).map((line) => performed("WriteLn", file, `'${line.replaceAll("\t", "'#9'")}'`)),
    performed("Reset", file),
    ...scope.dice.several(1, 3, () => read(scope, [file])).flat(),
    `Close(${file}); Erase(${file});`,
  ];
}

/** ReadStr into an array of characters, which may be too small, and then into a WideChar. */
function fromString(scope: Scope): Lines | undefined {
  const { dice, draft } = scope;
  if (!mayRead(scope)) return undefined;
  const first = dice.below(2);
  const row = scope.hidden("a", draft.define("TLetters", `array[${first}..${first + 3}] of Char`));
  const next = scope.hidden("c", "WideChar");
  return [
    assignment(row, "'....'"),
    performed("ReadStr", `'${dice.several(0, 3, () => dice.pick(words)).join(" ")}'`, row, next),
    ...writeLine([0, 1, 2, 3].map((at) => `Ord(${row}[${first + at}])`).concat(`Ord(${next})`)),
  ];
}

const fromInput = (scope: Scope): Lines | undefined => (mayRead(scope) ? read(scope, []) : undefined);

export const input: Feature = { name: "input", statements: [fromInput, fromInput, fromFile, fromString] };
