/** The interpreter notices a read of an unset variable, so it can tell whether the warnings hold of random routines. */
import { expect, test } from "vitest";
import { positionOf } from "../languages/kit/sources.ts";
import { harnessFor } from "../tools/host/harness.ts";
import { openText, warningsOf } from "../tools/index.ts";
import { Dice } from "./generator/dice.ts";
import { evaluate } from "./verify/evaluate.ts";

const firstSeed = Number(process.env.NANOPAS_SEED ?? 1);
const runs = Number(process.env.NANOPAS_RUNS ?? 300) / 5;

/** A function of nothing but control flow, with flags and repeated conditions. `Reach` prints its line. */
function randomProgram(dice: Dice) {
  const variable = () => dice.pick(["a", "b", "c", "Result"]);
  const small = () => dice.below(3);
  const value = () =>
    dice.either(
      small,
      small,
      small,
      () => "n",
      () => `${variable()} + 1`,
      () => "6 div n",
    );
  const test = () =>
    `(${dice.pick(["n", "m", "flag", "flag"])} ${dice.pick(["=", "<>", "<", ">="])} ${dice.pick([small(), small(), "m - 1"])})`;
  const condition = () => dice.either(test, test, () => `${test()} ${dice.pick(["and", "or", "and not"])} ${test()}`);

  // One warning covers all of a variable's reads. These are read once, so that each is a test of its own.
  const readOnce: string[] = [];
  const fresh = () => readOnce[readOnce.push(`v${readOnce.length}`) - 1];
  const change = () => `${dice.pick(["flag", "m", "n"])} := ${dice.pick([small(), "m + 1", "2 - n"])}`;

  function nearlySafe(between: string): string {
    const [name, first] = [fresh(), condition()];
    const second = dice.pick([first, first, condition()]);
    return dice.pick([
      `if ${first} then ${name} := 1;\n${between};\nif ${second} then Use(${name})`,
      `flag := 0; if ${first} then begin ${name} := 1; flag := 1 end;\n${between};\nif flag = 1 then Use(${name})`,
      `for i0 := 1 to m do ${name} := 1;\n${between};\nif m > ${small()} then Use(${name})`,
    ]);
  }

  function statements(depth: number, jumps: string[]): string {
    const inner = (more = jumps) => `begin\n${statements(depth - 1, more)}\nend`;
    const body = () => inner([...jumps, "Break", "Continue"]);
    const guarded = () => inner(jumps.filter((jump) => !jump.startsWith("goto")));
    const simple = [
      () => `${variable()} := ${value()}`,
      () => `${variable()} := ${small()}`,
      change,
      () => nearlySafe(change()),
      () => `begin ${variable()} := 1; flag := ${small()} end`,
      () => `if ${condition()} then Use(${variable()})`,
      () => `if ${condition()} then ${dice.pick(jumps)}`,
    ];
    const compound = [
      () => nearlySafe(inner()),
      () => `if ${condition()} then ${inner()} else ${inner()}`,
      () => `if ${condition()} then begin ${inner()}; ${dice.pick(jumps)} end`,
      () => `case ${dice.pick(["n", "flag"])} of 0: ${inner()}; 1..2: ${inner()} end`,
      () => `for i${depth} := ${small()} to ${dice.pick([1, "n", "m - 1"])} do ${body()}`,
      () => `while ${dice.pick([condition(), "True"])} do ${body()}`,
      () => `repeat ${body()} until ${dice.pick([condition(), "False"])}`,
      () => `try ${guarded()} except ${guarded()} end`,
      () => `try ${guarded()} finally ${variable()} := ${value()} end`,
    ];
    const one = () => dice.pick(depth > 0 && dice.percent(50) ? compound : simple)();
    const last = dice.percent(15) ? `;\n${dice.pick(jumps)};\nReach({$I %LINENUM%})` : "";
    return `${one()};\nReach({$I %LINENUM%});\n${one()}${last}`;
  }

  const part = () => statements(2, ["Exit", "raise TObject.Create", "goto 1", "goto 2"]);
  const start = dice.pick(["", "a := 0; b := 0; c := 0; Result := 0;", "a := 0; b := 0; c := 0;"]);
  const body = `flag := 0; ${start} ${nearlySafe(change())};\n${part()};\n1: ${part()};\n2: ${part()}`;
  return `{$mode objfpc}{$goto on}
    var steps: Integer = 0;
    procedure Use(x: Integer); begin if x = 99 then WriteLn end;
    procedure Reach(line: Integer); begin WriteLn(line); Inc(steps); if steps > 50 then Halt end;
    function F(n, m: Integer): Integer;
    label 1, 2;
    var a, b, c, flag, i0, i1, i2, ${readOnce.join(", ")}: Integer;
    begin ${body} end;
    var n, m: Integer;
    begin Read(n, m); Use(F(n, m)) end.`;
}

test("a run reads only those unset variables that were warned of, and reaches no line that was called unreachable", () => {
  const seen = { unsetReads: 0, unreachableLines: 0, unwarnedVariables: 0 };
  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const program = randomProgram(new Dice(seed));
    const typed = openText(program).after("elaborate");
    const warnings = warningsOf(typed);
    const warned = warnings
      .filter(({ code }) => code === "uninitialised")
      .map(({ message }) => message.replace("the result of F", "Result").split(" ")[0]);
    const unreachable = warnings
      .filter(({ code }) => code === "unreachable")
      .map(({ span }) => positionOf(typed.plan.setting.sources, span))
      .filter((position) => position?.lineText.startsWith("Reach"))
      .map((position) => String(position?.line));
    seen.unreachableLines += unreachable.length;
    seen.unwarnedVariables += (program.match(/Use\(v\d+\)/g) ?? []).filter(
      (use) => !warned.includes(use.slice(4, -1)),
    ).length;
    for (const input of ["0 0", "1 2", "2 1", "3 3"]) {
      const { ending, stdout } = evaluate(typed, harnessFor({ input, fuel: 20_000 }), { watchUndefined: true });
      const context = `seed ${seed}, input ${input}:\n${program}`;
      const [, unset] = /reads (\w+), which it has not/.exec(ending.kind === "inconclusive" ? ending.reason : "") ?? [];
      if (unset) {
        seen.unsetReads++;
        expect(warned, context).toContain(unset);
      }
      expect(
        stdout.split("\n").filter((line) => unreachable.includes(line)),
        context,
      ).toEqual([]);
    }
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(runs / 3);
});
