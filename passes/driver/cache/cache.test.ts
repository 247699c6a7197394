/** A build with the cache gives what one without it gives, and does little more than the edit needs. */
import { describe, expect, test } from "vitest";
import { runsNow, shareOf } from "../../../properties/testing/effort.ts";
import { builtPlainly, builtWith, cacheInMemory, openTexts, Project, validKinds } from "./testing/project.ts";

const isThorough = runsNow(false);
const firstSeed = Number(process.env.NANOPAS_SEED ?? (isThorough ? 100 : 1));
const runs = Number(process.env.NANOPAS_RUNS ?? (isThorough ? 6 : 1));
const variants = [{}, { target: "wasm32-wasi" }, {}, { debugInfo: true, level: 2 }, {}, { level: 0 }];

test.each(Array.from({ length: runs }, (_, run) => firstSeed + run))("random edits, from seed %i", async (seed) => {
  const [project, cache, settings] = [new Project(seed), cacheInMemory(), variants[seed % variants.length]];
  const edits = [];
  let reused = 0;
  for (let round = 0; round < 12; round++) {
    const { seen, work } = await builtWith(project.open(settings), cache);
    expect(seen, edits.join("; ")).toEqual((await builtPlainly(project.open(settings))).seen);
    if (seen.refusal) expect(seen.refusal).toMatch(/missing is not declared/);
    else reused += work.definitions - work.compiled;
    edits.push(project.edit());
  }
  expect(reused).toBeGreaterThan(0);
});

/** What the first user did for the whole program falls to the second, whose own text has not changed. */
test.each(shareOf(validKinds, 9))("the first of two routines loses and regains the piece %s", async (kind) => {
  const [project, cache] = [new Project(0), cacheInMemory()];
  project.routines.length = 4;
  for (const routine of project.routines) routine.pieces = [];
  const [first, , , second] = project.routines;
  const piece = project.pieceOf(kind);
  [first.pieces, second.pieces] = [[piece], [piece]];
  const withBoth = (await builtWith(project.open(), cache)).seen;
  expect(withBoth).toHaveProperty("image");
  first.pieces = [];
  expect((await builtWith(project.open(), cache)).seen).toEqual((await builtPlainly(project.open())).seen);
  first.pieces = [piece];
  expect((await builtWith(project.open(), cache)).seen).toEqual(withBoth);
});

describe.runIf(!isThorough)("after an edit", () => {
  const texts = {
    "main.pas": "uses Shapes;\nbegin\nWriteLn(Big(1), Twice(2), Alone(3))\nend.",
    "Shapes.pas": `unit Shapes; {$mode objfpc}
      interface
      const Extra = 1;
      function Small(x: Integer): Integer; function Twice(x: Integer): Integer;
      function Big(x: Integer): Integer; noinline; function Alone(x: Integer): Integer; noinline;
      implementation
      procedure Stop(x: Integer); noinline;
      begin
        WriteLn(x); Halt
      end;
      function Small(x: Integer): Integer;
      begin
        Result := 100 div x
      end;
      function Twice(x: Integer): Integer; noinline;
      begin Result := Small(x) * 2 end;
      function Big(x: Integer): Integer; var early, late: Integer;
      begin
        if x > 0 then late := 1 else Stop(x);
        Result := early + late + 3
      end;
      function Alone(x: Integer): Integer; begin Result := x + Extra end;
      end.`,
  };

  /** How many more definitions are elaborated and compiled than with no edit. */
  async function workAfter(from, to) {
    const cache = cacheInMemory();
    await builtWith(openTexts(texts), cache);
    const idle = (await builtWith(openTexts(texts), cache)).work;
    expect(idle).toMatchObject({ compiled: 0, elaborated: idle.definitions - 5 });
    const edited = { ...texts, "Shapes.pas": texts["Shapes.pas"].replace(from, to) };
    const { seen, work } = await builtWith(openTexts(edited), cache);
    expect(seen).toEqual((await builtPlainly(openTexts(edited))).seen);
    expect(seen.warnings).not.toEqual([]);
    return [work.elaborated - idle.elaborated, work.compiled];
  }

  test.each([
    ["lines that are added cost nothing", "implementation\n", "implementation\n\n{ A comment. }\n", [0, 0]],
    ["a routine is done again alone", "late + 3", "late +\n4", [1, 1]],
    ["one that is inlined takes its caller along", "100 div", "200 div", [1, 2]],
    ["a constant has every body elaborated, but only its users compiled", "Extra = 1", "Extra = 2", [5, 1]],
  ])("%s", async (_, from, to, work) => expect(await workAfter(from, to)).toEqual(work));

  test("errors are those of a plain build", async () => {
    const cache = cacheInMemory();
    await builtWith(openTexts(texts), cache);
    const edited = {
      ...texts,
      "Shapes.pas": texts["Shapes.pas"].replace("100 div", "\nnone div").replace("+ 3", "+ ''"),
    };
    const { seen } = await builtWith(openTexts(edited), cache);
    expect(seen.refusal.match(/error\[/g)).toHaveLength(2);
    expect(seen).toEqual((await builtPlainly(openTexts(edited))).seen);
  });

  test("a caller's warnings follow whether its callee returns", async () => {
    expect((await workAfter("; Halt", ""))[0]).toBe(1);
  });
});

test.runIf(!isThorough)("a late refusal names its true line", async () => {
  const names = Array.from({ length: 1001 }, (_, at) => `p${at}`);
  const many = `procedure Many(${names}: LongInt); noinline; begin WriteLn(p0) end;`;
  const textsWith = (more) => ({
    "main.pas": "uses U; begin end.",
    "U.pas": `unit U; interface implementation\n${more}\nend.`,
  });
  const [cache, settings] = [cacheInMemory(), { target: "wasm32-wasi" }];
  await builtWith(openTexts(textsWith(""), settings), cache);
  const { seen } = await builtWith(openTexts(textsWith(many), settings), cache);
  expect(seen.refusal).toMatch(/U.pas:2:\d+: error\[routine-too-large\]/);
});

test.runIf(!isThorough)("Modula-2's modules are cached too", async () => {
  const textsWith = (value) => ({
    "Main.mod": "MODULE Main; FROM Lib IMPORT Get; VAR n: INTEGER; BEGIN n := 5 DIV Get() END Main.",
    "Lib.def": "DEFINITION MODULE Lib; PROCEDURE Get(): INTEGER; END Lib.",
    "Lib.mod": `IMPLEMENTATION MODULE Lib;\nPROCEDURE Get(): INTEGER; BEGIN RETURN ${value} END Get;\nEND Lib.`,
  });
  const cache = cacheInMemory();
  await builtWith(openTexts(textsWith(1)), cache);
  const { seen, work } = await builtWith(openTexts(textsWith(2)), cache);
  expect(seen).toEqual((await builtPlainly(openTexts(textsWith(2)))).seen);
  expect(work.compiled).toBeLessThan(work.definitions);
});
