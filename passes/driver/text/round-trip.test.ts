/** Text loses nothing: at every stage, reading it gives the snapshot that was written. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { targets } from "../../../languages/facts/target.ts";
import { Dice } from "../../../properties/generator/dice.ts";
import { runsNow } from "../../../properties/testing/effort.ts";
import { edited } from "../../../properties/testing/pascal.ts";
import { randomEdits } from "../../../properties/testing/random-edits.ts";
import { build, generate, generateModula, irOf, openIr, openText, show, snapshotOf } from "../../../tools/index.ts";
import { languageBreach } from "../checking.ts";
import { Compilation } from "../compilation.ts";

function* stagesOf(start: Compilation) {
  for (let stage = start.after("elaborate"); ; stage = stage.nextTaken()) {
    yield stage;
    if (stage.isFinished) return;
  }
}

function expectRoundTrip(stage: Compilation, what = stage.pass?.name) {
  const reopened = openIr(irOf(stage));
  const [before, after] = [stage, reopened].map(snapshotOf);
  // `toEqual` explains a difference well, but is slow to find that there is none.
  if (JSON.stringify(after) !== JSON.stringify(before)) expect(after, what).toEqual(before);
  expect(reopened.done, what).toBe(stage.done);
  return reopened;
}

/** A plain listing loses numbers and spans, but no code. */
function expectListingReads(stage: Compilation) {
  const { target } = stage.plan.setting.options;
  const count = (text: string) => text.match(/^ {2}(?!\S+ \w+ := (-?\d+|@.*)$)/gm)?.length;
  const listing = show(stage);
  expect(count(show(openIr(`language ${stage.language.name}\n${listing}`, { target })))).toBe(count(listing));
}

/** Every nth stage is also built. */
function expectEveryStage(start: Compilation, nth: number) {
  const stages = [...stagesOf(start)];
  const executable = Buffer.from(build(stages[stages.length - 1]));
  for (const [index, stage] of stages.entries()) {
    const reopened = expectRoundTrip(stage);
    if (stage.language.family === "Graph") expectListingReads(stage);
    if (index % nth === 0) expect(executable.equals(build(reopened)), stage.pass?.name).toBe(true);
  }
}

const odd = `{$mode objfpc}{$H+}\r
{ café: "quoted" \\ ; source "x" }
uses Math;
type Pair = record bits, NaN: LongInt end;
operator + (const a, b: Pair): Pair; begin Result.bits := a.bits + b.NaN end;
function neg(const call: array of Byte): Int64; overload; noinline; begin Result := Length(call) end;
function neg(Infinity: Int64): Int64; overload; noinline; begin Result := Infinity xor Low(Int64) end;
threadvar t: QWord;
var s: string; x: Double; e: Extended; p: Pair;
begin
  t := High(QWord); x := -0.0; e := 0.1; e := e + Double(0.1); s := 'it''s'#0#255#10'; "'; p := p + p;
  WriteLn(t, neg([1]), neg(9007199254740993), x, e, s, NaN, -Infinity, 1e300, Single(1.1), p.bits)
end.`;

describe.each(targets)("for %s", (target) => {
  const settings = { target, defines: ["A B", "é"], rangeChecks: true };

  test.runIf(runsNow(target === targets[0]))("odd names, bytes and numbers", () => {
    expectEveryStage(openText(odd, settings, "ödd name.pas"), 9);
  });

  test.runIf(runsNow(false))("random programs in Pascal and in Modula-2", () => {
    const roundTrips = fc.property(fc.nat(), fc.constantFrom(0, 1, 2), (seed, level) => {
      expectEveryStage(openText(generate(seed, {}, { target }), { target, level }), 7);
      expectEveryStage(openText(generateModula(seed), { target, level }, "m.mod"), 7);
    });
    fc.assert(roundTrips, { seed: 1, numRuns: 2, endOnFailure: true });
  });

  test.runIf(runsNow(false))("well-typed programs that no pass would give", () => {
    let count = 0;
    for (const stage of stagesOf(openText(odd, settings))) {
      const attempts = stage.language.family === "Graph" ? 40 : 4;
      for (const { stage: changed, edit } of randomEdits(stage, new Dice(stage.done), attempts)) {
        if (languageBreach(changed)) continue;
        expectRoundTrip(changed, edit);
        count++;
      }
    }
    expect(count).toBeGreaterThan(100);
  });
});

test("any names of registers, slots and symbols", () => {
  const source = `function F(a, b: Int64): Int64; noinline; var u, v: array[0..3] of Byte;
    begin u[a] := 1; v[b] := u[b]; if a < b then a := -a; F := a * b + v[1] end; begin F(1, 2) end.`;
  const words =
    "a a.1 a.2 %1 %3 %03 b1 neg and u if call slot copy NaN i32 routine data source registers constant F(a) #";
  const name = fc.oneof(fc.constantFrom("", ...words.split(" ")), fc.string({ unit: "binary", maxLength: 4 }));
  const stages = ["build-cfg", "convert-to-ssa", "leave-ssa"].map((pass) => openText(source).after(pass));
  const roundTrips = fc.property(fc.constantFrom(...stages), name, fc.infiniteStream(name), (stage, symbol, names) => {
    const program = edited(stage.program, (node) => {
      const renamed = node.kind === "Slot" ? names.next().value : node.name === "F" ? symbol : node.name;
      const registerNames = node.registerNames?.map(() => names.next().value);
      return { ...node, ...(renamed === undefined ? {} : { name: renamed }), ...(registerNames && { registerNames }) };
    });
    expectRoundTrip(new Compilation(stage.plan, program, stage.done));
  });
  fc.assert(roundTrips, { seed: 1, numRuns: runsNow(true) ? 150 : 1500 });
});
