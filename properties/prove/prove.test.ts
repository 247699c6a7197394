/** Which passes are proved, and that nothing a pass does goes by in silence. */
import { describe, expect, test } from "vitest";
import { stageFromText } from "../../passes/graph/testing/text.ts";
import { loadSolver } from "../../tools/host/z3.ts";
import { openText, type Plugin, type Settings, WrongCall, withMutant, withPlugins } from "../../tools/index.ts";
import { edited, withFaulty } from "../testing/pascal.ts";
import { prove, proveAgainst } from "./prove.ts";

const solver = await loadSolver();
const source = `var g: LongInt = 5;
function F(x: LongInt): LongInt; noinline; begin
  F := x * 8 + g end;
procedure Unused; begin end;
begin g := F(g) end.`;

const open = (settings: Settings = {}) => openText(source, { target: "x86_64-linux", level: 0, ...settings });
const plugged = (...plugins: Plugin[]) => open({ changes: [withPlugins(plugins)] });
const notable = ({ passes }) =>
  passes.flatMap(({ routines }) => routines.filter(({ status }) => status !== "unchanged" && status !== "proved"));

test.each([
  ["x86_64-linux", ["select-instructions"]],
  ["wasm32-wasi", ["merge-loop-entries", "recover-structure", "stackify"]],
] as const)("for %s, the passes from convert-to-ssa on are proved", (target, last) => {
  const report = prove(open({ target, optimise: ["simplify-algebra"] }), solver);
  expect(report).toMatchObject({ ok: true, blamed: null });
  expect(report.passes.map(({ name }) => name)).toEqual(["convert-to-ssa", "simplify-algebra", "leave-ssa", ...last]);
  expect(report.passes[1].routines).toContainEqual({ name: "F", status: "proved" });
  expect(report.passes[1].routines).toContainEqual({ name: "Unused", status: "unchanged" });
});

test("a wrong pass is blamed, and the later ones are held to their own input", () => {
  const wrong = (node) => (node.kind === "Int" && node.value === 8 ? { ...node, value: 9 } : undefined);
  const report = prove(withFaulty("convert-to-ssa", source, wrong, { level: 0 }), solver);
  expect(report).toMatchObject({ ok: false, blamed: "convert-to-ssa" });
  expect(notable(report)).toMatchObject([{ name: "F", counterexample: { file: "program.pas", line: 3 } }]);
  expect(report.passes.at(-1).name).toBe("select-instructions");
});

test("the solver finds a value that no routine names", () => {
  const [before, after] = ["return 0", "y: i32 := x * 1234567\nz: i32 := y = 7654321\nreturn z"].map((body) =>
    stageFromText(`routine F(x: i32): i32\nb0:\n${body}\n`),
  );
  const [{ counterexample }] = notable(proveAgainst(before, after, "after", solver));
  expect(Math.imul(Number(counterexample.arguments[0].value), 1234567)).toBe(7654321);
});

describe("a plug-in", () => {
  const editing = (change): Plugin => ({
    name: "edit",
    after: "convert-to-ssa",
    run: (program) => edited(program, change),
  });
  const ofDefinitions = (change) =>
    editing((node) =>
      node.kind === "Program" ? { ...node, definitions: node.definitions.flatMap(change) } : undefined,
    );
  const takesOne = { parameters: [0], registerTypes: ["i32"], registerNames: ["x"] };

  test.each([
    ["Unused", "removed", (each) => (each.name === "Unused" ? [] : each)],
    ["Copy", "added", (each) => (each.name === "Unused" ? [each, { ...each, name: "Copy" }] : each)],
    ["Unused", "parameters", (each) => (each.name === "Unused" ? { ...each, ...takesOne } : each)],
    ["g", "static data has been changed", (each) => (each.name === "g" ? { ...each, bytes: "\x06" } : each)],
  ])("leaves %s unknown, with the reason: %s", (name, reason, change) => {
    const report = prove(plugged(ofDefinitions(change)), solver, { pass: "edit" });
    expect(report).toMatchObject({ ok: false, blamed: null });
    expect(notable(report)).toEqual([{ name, status: "unknown", reason: expect.stringContaining(reason) }]);
  });

  test("that gives an ill-typed program is blamed", () => {
    const report = prove(
      plugged(editing((node) => (node.kind === "Binary" ? { ...node, type: "f32" } : undefined))),
      solver,
    );
    expect(report.blamed).toBe("edit");
    expect(report.passes.at(-1)).toEqual({ name: "edit", routines: [], fault: expect.stringContaining("well-typed") });
  });

  test("before the graph is reported as not covered", () => {
    const report = prove(plugged({ name: "early", after: "elaborate", run: (program) => program }), solver);
    expect(report).toMatchObject({ ok: false, blamed: null });
    expect(report.passes[0]).toEqual({ name: "early", routines: [], reason: expect.any(String) });
  });

  test.each([
    ["mul", { ok: true, blamed: null, suspects: [] }],
    ["add", { ok: false, blamed: null, suspects: ["mark", "unmark"] }],
  ])("with a form of its own is proved together with the one that removes it, as %s", (operator, conclusion) => {
    const fields = { to: "result", type: "string", left: "operand", right: "operand" };
    const mark = {
      name: "mark",
      after: "convert-to-ssa",
      to: { name: "Marked", add: { Instruction: { Product: fields } } },
      run: (program) =>
        edited(program, ({ operator, ...node }) => (operator === "mul" ? { ...node, kind: "Product" } : undefined)),
    };
    const lower = (node) => (node.kind === "Product" ? { ...node, kind: "Binary", operator } : undefined);
    const unmark = { name: "unmark", after: "mark", run: (program) => edited(program, lower) };
    const report = prove(plugged(mark, unmark), solver, { pass: "mark" });
    expect(report).toMatchObject({ ...conclusion, passes: [{ name: "unmark", chain: ["mark", "unmark"] }] });
  });
});

test("a built-in pass whose output is ill typed is blamed, and the prover never sees it", () => {
  const wrong = (node) => (node.kind === "Binary" ? { ...node, type: "f32" } : undefined);
  const { blamed, passes } = prove(withFaulty("leave-ssa", source, wrong, { level: 0 }), solver);
  expect([blamed, passes.at(-1).fault]).toEqual(["leave-ssa", expect.stringContaining("graph-well-typed")]);
});

test("so is one before the pass that is asked for", () => {
  const wrong = (node) => (node.kind === "Binary" ? { ...node, type: "f32" } : undefined);
  const start = withFaulty("build-cfg", source, wrong, { level: 0 });
  expect(prove(start, solver, { pass: "select-instructions" }).blamed).toBe("build-cfg");
});

test("a mutant of a pass that is not covered is not passed over", () => {
  const { ok, passes } = prove(open({ changes: [withMutant("byref-extra-load")] }), solver);
  expect([ok, passes[0].name]).toEqual([false, "pass-by-address"]);
});

test("a call that asks for nothing is wrong", () => {
  expect(() => prove(open(), solver, { pass: "elaborate" })).toThrow(
    /: convert-to-ssa, leave-ssa, select-instructions$/,
  );
  expect(() => prove(open(), solver, { only: () => false })).toThrow(WrongCall);
  expect(() => prove(open().after("allocate-registers"), solver)).toThrow(/no later pass is proved/);
});
