/** Write with widths, Str and Val. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, bare, type Lines, performed } from "../text.ts";
import type { Type } from "../type.ts";
import { boolean } from "./basics.ts";
import { anInteger, anIntegerType, longInt, smallInteger } from "./integers.ts";
import { ansiString, aStringType } from "./managed-strings.ts";
import { anEnumType, char } from "./ordinals.ts";
import { aRealType, double } from "./reals.ts";
import { aShortStringType } from "./short-strings.ts";

const width = (scope: Scope): string => (scope.dice.percent(70) ? `:${smallInteger(scope, 0, 9)}` : "");

/** What both Write and Str take. */
function formatted(scope: Scope): string {
  const { dice, draft, here } = scope;
  const integer = (): string => `${bare(anInteger(scope))}${width(scope)}`;
  const real = (): string =>
    `${scope.source(aRealType(draft))}${dice.percent(80) ? `:${dice.below(9)}:${dice.below(4)}` : ""}`;
  return dice.either(
    integer,
    here.repeats === 1 ? real : integer,
    () => `${scope.source(dice.percent(50) ? boolean : anEnumType(draft))}${width(scope)}`,
  );
}

function write(scope: Scope): Lines | undefined {
  const { dice, draft, here } = scope;
  if (here.effects === "none") return undefined;
  const text = (): string =>
    `${scope.source(
      dice.either<Type>(
        () => char,
        () => ansiString,
        () => aShortStringType(draft),
      ),
    )}${width(scope)}`;
  return [
    performed(
      dice.pick(["Write", "WriteLn"]),
      ...dice.several(1, 3, () => (dice.percent(35) ? text() : formatted(scope))),
    ),
  ];
}

function str(scope: Scope): Lines {
  const short = scope.dice.percent(50) ? aShortStringType(scope.draft) : undefined;
  // fpc's Str writes past the end of a ShortString that is too small.
  const type = short && (short.capacity >= 40 || !scope.draft.dialect.portable) ? short : aStringType(scope.draft);
  // fpc empties the string before it evaluates the value, so the value must not read it.
  const text = scope.hidden("c", type.name);
  return [performed("Str", formatted(scope), text), assignment(scope.target(type), text)];
}

function val(scope: Scope): Lines {
  const { dice, draft } = scope;
  const isReal = dice.percent(20);
  const [type, code] = [isReal ? double : anIntegerType(draft), scope.hidden("n", "LongInt")];
  const texts = isReal ? ["2.5", "-0.125", "1e3", "1.5x"] : ["12", " 7", "$1F", "12x", "", "%101", "99", "x"];
  const parsed = performed("Val", `'${dice.pick(texts)}'`, scope.flat.target(type), code);
  return [parsed, ...scope.print(longInt, code)];
}

export const formatting: Feature = { name: "formatting", statements: [write, write, str, val] };
