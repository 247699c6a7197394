/** Calls of SysUtils, StrUtils and Math. They are statements, since each costs the interpreters thousands of operations. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { bare, type Lines } from "../text.ts";
import { anInteger, smallInteger } from "./integers.ts";
import { ansiString } from "./managed-strings.ts";
import { aRealType } from "./reals.ts";

/** By unit. In a call, `$s` is a string, `$n` an integer of any width, `$i` a LongInt, `$k` a count and `$x` a real. */
const calls: Readonly<Record<string, readonly string[]>> = {
  SysUtils: [
    ...[
      "IntToStr($n)",
      "IntToHex($i, $k)",
      "StrToIntDef($s, -1)",
      "StrToInt64(IntToStr($i))",
      "BoolToStr($i > 0, True)",
    ],
    ...[
      "UpperCase($s)",
      "LowerCase($s)",
      "Trim(' ' + $s)",
      "QuotedStr($s)",
      "CompareText($s, $s)",
      "CompareStr($s, $s)",
    ],
    ...["StringReplace($s, 'a', $s, [rfReplaceAll])", "ChangeFileExt($s, '.x')", "LastDelimiter('ab', $s)"],
    ...["Format('%5d|%-6s|%x', [$i, $s, $i])", "Format('%.*f %g', [$k, $x, $x])", "Format('%10.3e|%n', [$x, $x])"],
    ...["FloatToStr($x)", "FloatToStrF($x, ffFixed, 15, $k)", "FormatFloat('#,##0.00', $x)"],
    ...["FormatDateTime('yyyy-mm-dd ddd', Word($n))", "IsLeapYear(Word($n))"],
  ],
  StrUtils: [
    ...["ReverseString($s)", "DupeString($s, $k)", "PadLeft($s, $k)", "PadCenter($s, $k)", "MidStr($s, $k, $k)"],
    ...["PosEx('a', $s, $k)", "RPos('b', $s)", "StuffString($s, $k + 1, $k, $s)", "WordCount($s, ['a', 'c'])"],
    ...["ExtractWord($k, $s, ['b'])", "AnsiStartsText('A', $s)", "IndexStr($s, [$s, $s])", "IntToRoman(Byte($n))"],
  ],
  Math: [
    ...["Max($i, $i)", "Min(Int64($n), $i)", "Sign($i)", "EnsureRange($i, -5, 99)", "InRange($i, 0, 255)"],
    ...["Floor64($x)", "Ceil64($x)", "Sign($x)", "Max($x, $x)", "IntPower($x / 1024, $k)", "DegToRad($x)"],
    ...["RoundTo($x, -2)", "CompareValue($x, $x)", "SameValue($x, $x)", "Hypot($x, $x):0:6", "Log10(Abs($x) + 1):0:6"],
  ],
};

function callLibrary(scope: Scope): Lines | undefined {
  const { draft, dice, here } = scope;
  if (here.effects === "none" || here.repeats > 1) return undefined;
  const [unit, texts] = dice.pick(Object.entries(calls));
  const real = aRealType(draft);
  const operands: Readonly<Record<string, () => string>> = {
    s: () => scope.source(ansiString),
    n: () => bare(anInteger(scope)),
    i: () => `LongInt(${bare(anInteger(scope))})`,
    k: () => smallInteger(scope, 0, 6),
    x: () => scope.source(real),
  };
  draft.units.add(unit);
  return dice.several(1, 2, () => `WriteLn(${dice.pick(texts).replace(/\$(.)/g, (_, kind) => operands[kind]())});`);
}

export const library: Feature = { name: "library", statements: [callLibrary] };
