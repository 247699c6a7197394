/** A language's invariants hold wherever a program in it comes from, and are all that later passes may assume. */
import { describe, expect, test } from "vitest";
import { builtin } from "../../languages/facts/builtin-types.ts";
import { targets } from "../../languages/facts/target.ts";
import { languageInvariants } from "../../languages/invariants.ts";
import { languageBreach } from "../../passes/driver/checking.ts";
import { Compilation } from "../../passes/driver/compilation.ts";
import { addPlugin } from "../../passes/driver/plugins/plugins.ts";
import { schemaFault } from "../../passes/driver/schemas.ts";
import { openText, verify } from "../../tools/index.ts";
import { Dice } from "../generator/dice.ts";
import { after, edited, withFaulty } from "../testing/pascal.ts";
import { laterFault, randomEdits } from "../testing/random-edits.ts";
import { guaranteeBreach } from "./index.ts";

const on = (kind, change) => (node) => (node.kind === kind ? { ...node, ...change(node) } : undefined);
const plugin = (where, run) => ({
  changes: [(plan) => addPlugin(plan, { name: "mine", ...where, run }, (work) => work())],
});

test("an invariant is inherited until a language drops it", () => {
  const has = (language) => languageInvariants(language).some(({ name }) => name === "single-assignment");
  expect(["Cfg", "Ssa", "Hoisted", "PhiFree"].map(has)).toEqual([false, true, true, false]);
});

test("a pass's guarantee binds its replacement, but not a plug-in that follows it", () => {
  const source = "procedure P; var n: Int64; begin n := 2; WriteLn(n + 3) end; begin P end.";
  const unfolded = after("convert-to-ssa", source).program;
  const breachOf = (where) => {
    const start = openText(source, { target: "x86_64-linux", ...plugin(where, () => unfolded) });
    const before = start.advanceTo(start.stepsThrough("mine") - 1);
    return languageBreach(before.next()) ?? guaranteeBreach(before, before.next());
  };
  expect(breachOf({ replace: "propagate-constants" })?.invariant).toBe("constants-folded");
  expect(breachOf({ after: "propagate-constants" })).toBeUndefined();
});

test.each([
  ["drops an argument", on("Call", ({ callee }) => callee.name === "Show" && { args: [] })],
  [
    "stores a Double in a LongInt",
    (node) => (node.value === 77 ? { ...node, kind: "Real", type: builtin.Double } : undefined),
  ],
])("a plug-in that %s in code that does not run is blamed", (_, change) => {
  const source = `var n: LongInt; procedure Show(x: LongInt); begin WriteLn(x) end;
    begin if ParamCount > 9 then begin n := 77; Show(n) end end.`;
  const start = openText(
    source,
    plugin({ after: "lower-sets" }, (program) => edited(program, change)),
  );
  expect(verify(start).blamed).toBe("mine");
});

test("a small constant in digits is the same constant to build-cfg", () => {
  const source = "var n: LongWord; begin n := 4000000000; if False then n := 1; WriteLn(n) end.";
  const inDigits = on("Int", ({ value }) => ({ value: String(value) }));
  const stage = withFaulty("allocate-frames", source, inDigits).after("build-cfg");
  expect(stage.program).toEqual(after("build-cfg", source).program);
});

const source = `{$mode objfpc}{$H+}
type TPair = record a: LongInt; b: Double end;
  TShape = class name: string; function Area(const scale: array of Int64): Int64; virtual; end;
const Names: array[0..1] of string = ('no', 'yes');
threadvar depth: Byte;
function TShape.Area(const scale: array of Int64): Int64; begin Result := scale[High(scale)] div Length(name) end;
function Sum(n: LongInt; var p: TPair): LongInt; noinline;
var i: LongInt; row: array of Word; short: string[9]; seen: set of Char;
  procedure Note; begin Inc(depth); p.b := Sqrt(p.b) end;
begin
  SetLength(row, n); Result := 0; short := 'a'; seen := [short[1]];
  for i := 0 to High(row) do
    case row[i] of 1: Note; 2, 3: Continue; 4: Break; 5: Result := Result * i + Ord('a' in seen) end;
end;
var pair: TPair; shape: TShape;
begin
  shape := TShape.Create;
  try with shape do name := name + Names[ParamCount]; WriteLn(Sum(ParamCount, pair), shape.Area([2])) finally shape.Free end
end.`;

const stagesFor = (target) => {
  const stages = [after("elaborate", source, { target })];
  while (!stages.at(-1).isFinished) stages.push(stages.at(-1).next());
  return stages;
};

describe("an edited program is refused", () => {
  const huge = () => ({ value: "1".repeat(30) });
  const first = (field) => (node) => ({ [field]: node[field].slice(0, 1) });
  const immediate = (value) => ({ kind: "Immediate", value, span: 0 });
  const routes = new Map();

  test.each([
    ["build-cfg", "graph-well-formed", on("Routine", () => ({ blocks: [] }))],
    ["build-cfg", "graph-well-formed", on("Switch", () => ({ targets: [] }))],
    ["build-cfg", "graph-well-formed", on("Slot", () => ({ align: 0 }))],
    ["build-cfg", "graph-well-typed", on("Int", huge)],
    ["build-cfg", "graph-well-typed", on("Load", () => ({ offset: 2 ** 40 }))],
    ["build-cfg", "graph-well-typed", on("Call", ({ name }) => name.startsWith("System.") && { args: [] })],
    ["build-cfg", "symbols-defined", on("SymbolAddress", () => ({ name: "nowhere" }))],
    [
      "build-cfg",
      "symbols-defined",
      on("Program", ({ definitions }) => ({ definitions: [...definitions, definitions[0]] })),
    ],
    ["build-cfg", "symbols-defined", on("Data", () => ({ size: 1 }))],
    ["hoist-invariants", "graph-well-formed", on("Phi", first("values"))],
    ["select-instructions", "x86-well-formed", on("Routine", () => ({ blocks: [], slots: [] }))],
    ["select-instructions", "x86-well-typed", on("Immediate", huge)],
    ["select-instructions", "x86-well-typed", on("Memory", () => ({ scale: 3 }))],
    ["select-instructions", "x86-well-typed", on("Invoke", first("types"))],
    ["select-instructions", "x86-registers-set-before-use", on("Receive", () => ({ parameters: [] }))],
    ["select-instructions", "x86-well-typed", on("Move", ({ type }) => type === "i8" && { from: immediate(300) })],
    ["allocate-registers", "x86-well-typed", on("Physical", () => ({ number: 32 }))],
    ["order-blocks", "x86-well-formed", on("JumpIf", () => ({ target: 9999 }))],
    ["encode", "x86-well-formed", on("Reference", () => ({ offset: 1e6 }))],
    ["recover-structure", "structure-well-typed", on("Int", huge)],
    ["recover-structure", "structure-well-typed", on("Br", () => ({ label: 999 }))],
    ["recover-structure", "structure-well-typed", on("Routine", () => ({ body: [] }))],
    ["stackify", "valid-trees", on("Int", ({ type }) => type === "i64" && huge())],
    ["stackify", "valid-trees", on("Call", first("args"))],
    ["share-locals", "valid-trees", on("Func", () => ({ parameterCount: 999 }))],
    ["encode-wasm", "valid-code", on("Code", ({ bytes }) => ({ bytes: `${bytes}\x0b` }))],
    ["encode-wasm", "valid-code", on("Code", () => ({ signature: "words" }))],
  ])("%#: after %s, by %s", (pass, invariant, change) => {
    const stage = targets
      .flatMap((target) => routes.get(target) ?? routes.set(target, stagesFor(target)).get(target))
      .find((each) => each.pass.name === pass);
    const program = edited(stage.program, change);
    expect(schemaFault(stage.builtInLanguage.name, program)).toBeUndefined();
    expect(languageBreach(new Compilation(stage.plan, program, stage.done))?.invariant).toBe(invariant);
  });
});

test.each(targets)("for %s, a random edit that its language accepts upsets none of the next passes", (target) => {
  const [stages, dice] = [stagesFor(target), new Dice(targets.indexOf(target))];
  const counts = { accepted: 0, refused: 0 };
  for (const [index, original] of stages.entries()) {
    expect(languageBreach(original)).toBeUndefined();
    for (const { stage, edit } of randomEdits(original, dice, 4)) {
      const isRefused = languageBreach(stage) !== undefined;
      counts[isRefused ? "refused" : "accepted"]++;
      if (!isRefused) expect(laterFault(stage, stages[index + 5]?.pass.name), edit).toBeUndefined();
    }
  }
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(30);
});
