/** Plug-ins that define forms between two of their passes. */
import { describe, expect, test } from "vitest";
import { Ssa } from "../../../languages/generated/Ssa.ts";
import { Typed } from "../../../languages/generated/Typed.ts";
import { Coverage, coverageOf } from "../../../properties/fuzz/coverage.ts";
import { about } from "../../../tools/explorer/engine/about.ts";
import { Trace } from "../../../tools/explorer/engine/trace.ts";
import {
  defineLanguage,
  evaluate,
  openText,
  type Plugin,
  passes,
  show,
  showDot,
  snapshotOf,
  stats,
  transform,
  verify,
  withPlugins,
} from "../../../tools/index.ts";

const source = "var n: LongInt; begin n := ParamCount + 7; if n > 2 then WriteLn(n * n) end.";
const open = (plugins: Plugin[], more = {}) => openText(source, { changes: [withPlugins(plugins)], ...more });

/** A pass into a language, and one out of it. */
function pair(base, after: string, add, find, lower): Plugin[] {
  const to = defineLanguage(base, { name: "Mine", add });
  return [
    { name: "find", after, to, run: (program) => transform(to, program, (node) => find(node) || node) },
    { name: "lower", after: "find", run: (program) => transform(to, program, (node) => lower(node) || node) },
  ];
}

const squares = (operator = "mul", more = {}) =>
  pair(
    Ssa,
    "number-values",
    { Instruction: { Square: { to: "result", type: ["i32", "i64"], value: "operand" } } },
    ({ operator, left, right, to, type, span }) =>
      operator === "mul" &&
      left === right &&
      ["i32", "i64"].includes(type) && { kind: "Square", to, type, value: left, span, ...more },
    ({ kind, to, type, value, span }) =>
      kind === "Square" && { kind: "Binary", to, operator, type, left: value, right: value, span },
  );

describe("an instruction", () => {
  test("is listed, printed and drawn", () => {
    expect(
      passes({ changes: [withPlugins(squares())] }).filter(({ from, to }) => [from, to].includes("Mine")),
    ).toMatchObject([
      { name: "find", from: "Numbered", invariants: [] },
      { name: "lower", to: "Numbered" },
    ]);
    const stage = open(squares()).after("find");
    expect(show(stage)).toMatch(/: i64 := Square\{type: "i64"\}\(%\d+\)\n/);
    expect(showDot(stage)).toContain(":= Square{");
  });

  test("is not run or stored, and says so", () => {
    const stage = open(squares()).after("find");
    expect(() => evaluate(stage)).toThrow("a program in Mine cannot be run");
    expect(() => snapshotOf(stage)).toThrow("a program in Mine cannot be stored");
    expect(stats(stage.after("lower")).passes[0].operations).toBeGreaterThan(0);
    expect(evaluate(stage.after("lower")).stdout).toBe("49\n");
  });

  test("is verified once it is gone, and a fault is then either pass's", () => {
    const sound = verify(open(squares()).after("reuse-loads"));
    expect([sound.ok, sound.passes[2], sound.passes[3].status]).toEqual([
      true,
      { name: "find", status: "not-runnable" },
      "agrees",
    ]);
    for (const operator of ["add", "fdiv"])
      expect(verify(open(squares(operator)).after("reuse-loads"))).toMatchObject({
        ok: false,
        blamed: null,
        suspects: ["find", "lower"],
      });
  });

  test("must fit its schema, and must be gone after the second pass", () => {
    expect(() => open(squares("mul", { value: "x" })).image()).toThrow(
      /find failed: .* in Mine: .*value: must be integer/,
    );
    const [find, lower] = squares();
    expect(() => open([find, { ...lower, run: (program) => program }]).image()).toThrow(
      /lower failed: .*Square is not allowed/,
    );
  });

  test("never reaches a pass that does not know it", () => {
    const [find, lower] = squares();
    expect(() => open([find])).toThrow("a plug-in must come after it");
    const other: Plugin = { name: "other", after: "number-values", run: (program) => program };
    const names = (start) => start.plan.steps.flatMap(({ pass, isPlugin }) => (isPlugin ? pass.name : []));
    expect(names(open([find, other, lower]))).toEqual(["find", "lower", "other"]);
    expect(names(open([find, lower], { optimise: ["find", "inline", "find"] }))).toEqual([
      "find",
      "lower",
      "find",
      "lower",
    ]);
  });

  test("is counted by fuzz, and explained by the explorer", () => {
    const start = open(squares());
    const coverage = new Coverage(start.plan);
    coverage.add([coverageOf(start.program, start.after("find"))]);
    expect(coverage.passes.find(({ pass }) => pass === "find")).toMatchObject({
      language: "Mine",
      forms: { Square: 1, Routine: 1 },
    });
    expect(new Trace(start).overview().passes.find(({ id }) => id === "find")).toMatchObject({
      isReached: true,
      isRunnable: false,
    });
    expect(about(start.after("number-values"), start.after("find")).grammar).toContain("+ Instruction ::= Square(");
  });
});

test("an expression is printed as a call", () => {
  const plugins = pair(
    Typed,
    "elaborate",
    { Expr: { Times: { left: "Expr", right: "Expr", type: "type" } } },
    ({ kind, operator, ...rest }) => operator === "mul" && { kind: "Times", ...rest },
    (node) => node.kind === "Times" && { ...node, kind: "Binary", operator: "mul" },
  );
  expect(show(open(plugins).after("find"))).toContain("WriteLn(System.Output, Times(Int64(n), Int64(n)));");
  expect(evaluate(open(plugins).after("lower")).stdout).toBe("49\n");
});

test("a form that holds statements is printed in an outline", () => {
  const plugins = pair(
    Typed,
    "elaborate",
    { Stmt: { Once: { body: "Stmt" } } },
    (node) => node.kind === "Write" && { kind: "Once", body: node, span: node.span },
    (node) => node.kind === "Once" && node.body,
  );
  expect(show(open(plugins).after("find"), "main")).toMatch(/: Once\n +body: Write\{/);
  expect(evaluate(open(plugins).after("lower")).stdout).toBe("49\n");
});

test.each([
  [{ name: "Ssa", add: {} }, "Ssa is built in"],
  [{ name: "Mine", add: { Instruction: { Copy: {} } } }, "the form Copy of Mine needs another name"],
  [{ name: "Mine", add: { Instruction: { Nop: { of: "Expr" } } } }, "Expr, which is no sort or terminal"],
  [{ name: "Mine", add: { Instruction: { Nop: { span: "int" } } } }, "every node has one"],
  [{ name: "Mine", add: {}, remove: ["While"] }, "names the form While"],
])("the language %j is a wrong call", (to, message) => {
  const [find, lower] = squares();
  expect(() => open([{ ...find, to }, lower])).toThrow(message);
});
