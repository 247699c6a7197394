import { expect, test } from "vitest";
import * as x from "../../../../languages/generated/Selected.ts";
import { realBytes } from "../../../../languages/reals/literals.ts";
import { rax, rcx, rdx } from "../../../../languages/x86/registers.ts";
import { runsNow, shareOf } from "../../../testing/effort.ts";
import { liftRoutine } from "../index.ts";
import { expectSameAtEdges } from "../testing/edge-values.ts";

const [a, b, r] = [0, 1, 2].map((number) => x.Virtual(number, "i64", ""));
const narrow = x.Virtual(3, "i32", "");
const reals = { f32: [4, 5].map((n) => x.Virtual(n, "f32", "")), f64: [6, 7].map((n) => x.Virtual(n, "f64", "")) };
const bitsOf = { f32: "i32", f64: "i64" };
const slot = (offset = 0) => x.Memory(x.SlotBase(0), null, 1, null, offset);
const pooled = (name, offset = 0) => x.Memory(null, null, 1, `real.${name}`, offset);

const pool = [
  x.Data("real.f32(1.5)", 4, 4, realBytes(1.5, 4), []),
  x.Data("real.f64(-0)", 8, 8, realBytes("-0", 8), []),
  x.Data("real.f64(NaN)", 8, 8, realBytes("NaN", 8), []),
  x.Data("real.f80(0.1)", 16, 16, realBytes("0.1", 10), []),
  x.Data("real.f64(sign)", 16, 16, realBytes("-0", 8), []),
];

/** Before `body`, r is a, the reals have the bits of a and b, and so have the two halves of the slot. */
const routineOf = (name, body, end = x.Return("i64", r), ...more) =>
  x.Routine(
    name,
    [x.Slot("s", 16, 16)],
    [
      x.Block(
        0,
        [
          x.Receive([a, b]),
          x.Move("i64", r, a),
          x.Move("i64", slot(), a),
          x.Move("i64", slot(8), b),
          ...["f32", "f64"].flatMap((type) =>
            [a, b].map((from, n) => x.Convert("bits", type, reals[type][n], bitsOf[type], from)),
          ),
          ...body,
        ],
        end,
      ),
      ...more,
    ],
  );

const caseOf = (name, body, real) => ({ name, real, routine: (symbol) => routineOf(symbol, body) });
const resultFrom = (type) => x.Convert("bits", bitsOf[type], r, type, reals[type][0]);
const realCase = (name, type, body) => caseOf(name, [...body, resultFrom(type)], type);

const conditions = ["e", "ne", "l", "ge", "le", "g", "b", "ae", "be", "a"];
/** Gathers every condition into the bits of r. */
const allConditions = [
  x.Move("i64", r, x.Immediate(0)),
  ...conditions.flatMap((condition) => [
    x.SetIf(condition, narrow),
    x.Convert("unsigned", "i32", narrow, "i8", narrow),
    x.Convert("unsigned", "i64", b, "i32", narrow),
    x.Lea("i64", r, x.Memory(b, r, 2, null, 0)),
  ]),
];
const returning = (value) => x.Block(0, [], x.Return("i64", x.Immediate(value)));

const integerCases = (type) => [
  ...["add", "sub", "mul", "and", "or", "xor"].map((op) => caseOf(op, [x.Binary(op, type, r, b)])),
  ...["shl", "shr", "sar"].map((op) => caseOf(op, [x.Move("i32", rcx, b), x.Binary(op, type, r, rcx)])),
  ...["neg", "not"].map((op) => caseOf(op, [x.Unary(op, type, r)])),
  caseOf("sub from memory", [x.Binary("sub", type, slot(), b), x.Move("i64", r, slot())]),
  caseOf("mov", [x.Move(type, r, x.Immediate(-5))]),
  caseOf("imul", [x.Scale(type, r, b, -7)]),
  caseOf("lea", [x.Lea(type, r, x.Memory(a, b, 8, null, -9))]),
  ...["cmp", "test"].map((op) => caseOf(op, [x.Compare(op, type, a, b), ...allConditions])),
  caseOf("cmov", [x.Compare("cmp", type, a, b), x.MoveIf("l", type, r, slot(8))]),
  ...["signed", "unsigned"].flatMap((sign) =>
    (type === "i32" ? ["i8", "i16"] : ["i8", "i16", "i32"]).flatMap((part) =>
      [a, slot()].map((from) => caseOf(`${sign} ${part}`, [x.Convert(sign, type, r, part, from)])),
    ),
  ),
  ...[
    ["mul", x.Clear(rdx)],
    ["imul", x.Clear(rdx)],
    ["div", x.Clear(rdx)],
    ["idiv", x.SpreadSign(type)],
    ...(type === "i32"
      ? [
          ["div", x.SpreadSign(type)],
          ["idiv", x.Clear(rdx)],
        ]
      : []),
  ].flatMap(([op, setRdx]) =>
    [rax, rdx].map((half) =>
      caseOf(`wide ${op} after ${setRdx.kind}`, [
        x.Move(type, rax, a),
        setRdx,
        x.Wide(op, type, b),
        x.Move("i64", r, half),
      ]),
    ),
  ),
];

const realCases = (type, [p, q] = reals[type], other = type === "f32" ? "f64" : "f32") => [
  ...["add", "sub", "mul", "div"].map((op) => realCase(op, type, [x.Binary(op, type, p, q)])),
  ...["and", "or", "xor", "equal"].map((op) => caseOf(op, [x.Binary(op, type, p, q), resultFrom(type)])),
  caseOf("xor with a mask", [x.Binary("xor", type, p, pooled("f64(sign)")), resultFrom(type)]),
  caseOf("ucomis", [x.Compare("cmp", type, p, q), ...allConditions]),
  realCase("clear", type, [x.Clear(p)]),
  realCase("sqrt", type, [x.Convert("sqrt", type, p, type, q)]),
  realCase("resize", type, [x.Convert("resize", type, p, other, reals[other][0])]),
  ...["i32", "i64"].map((from) => realCase(`itof ${from}`, type, [x.Convert("itof", type, p, from, a)])),
  ...["trunc", "round"].map((op) => caseOf(op, [x.Convert(op, "i64", r, type, p)])),
  realCase("fld and fstp", type, [x.X87Load(other, slot()), x.X87Store(type, false, slot()), x.Move(type, p, slot())]),
];

const x87Case = (name, body) =>
  realCase(name, "f64", [...body, x.X87Store("f64", false, slot()), x.Move("f64", reals.f64[0], slot())]);
const loadBoth = [x.X87Load("f64", slot()), x.X87Load("f64", slot(8))];

const cases = [
  ...["i32", "i64"].flatMap((type) => integerCases(type).map((each) => ({ ...each, name: `${type} ${each.name}` }))),
  ...["f32", "f64"].flatMap((type) => realCases(type).map((each) => ({ ...each, name: `${type} ${each.name}` }))),
  ...["i8", "i16"].map((type) => caseOf(`store ${type}`, [x.Move(type, slot(1), b), x.Move("i64", r, slot())])),
  ...["add", "sub", "mul", "div"].map((op) => x87Case(`x87 ${op}`, [...loadBoth, x.X87Operate(op)])),
  ...["neg", "abs", "sqrt"].map((op) => x87Case(`x87 ${op}`, [loadBoth[0], x.X87Operate(op)])),
  x87Case("fild", [x.X87Load("i64", slot())]),
  ...["f32(1.5)", "f64(-0)", "f64(NaN)", "f80(0.1)"].map((name) =>
    x87Case(name, [x.X87Load(name.slice(0, 3), pooled(name))]),
  ),
  ...["f64(-0)", "f64(NaN)"].map((name) =>
    caseOf(name, [x.Move("f64", reals.f64[0], pooled(name)), resultFrom("f64")]),
  ),
  caseOf("a part of a constant", [x.Convert("signed", "i64", r, "i16", pooled("f80(0.1)", 6))]),
  ...[false, true].map((truncates) =>
    caseOf("fistp", [loadBoth[0], x.X87Store("i64", truncates, slot()), x.Move("i64", r, slot())]),
  ),
  caseOf("fucomip", [...loadBoth, x.X87Compare(), ...allConditions]),
  ...conditions.map((condition) => ({
    name: `j${condition} after ucomisd`,
    routine: (symbol) =>
      routineOf(symbol, [x.Compare("cmp", "f64", ...reals.f64)], x.Branch(condition, 1, 2), returning(1), returning(0)),
  })),
  {
    name: "jump table",
    routine: (symbol) =>
      routineOf(
        symbol,
        [x.Binary("and", "i64", r, x.Immediate(1))],
        x.JumpTable(r, [2, 1]),
        returning(7),
        returning(8),
      ),
  },
];

test("each instruction is lifted to what the processor computes at the edges", () => {
  const rows = expectSameAtEdges("select-instructions", "x86_64-linux", shareOf(cases, 9), pool);
  expect(rows).toContainEqual(expect.stringMatching(/div.*error 200$/));
});

const flagsSet = x.Compare("cmp", "i64", a, b);

test.runIf(runsNow(true)).each([
  ["the flags are read", [x.MoveIf("e", "i64", r, b)]],
  ["the flags are read", [flagsSet, x.Clear(r), x.MoveIf("e", "i64", r, b)]],
  ["the flags are read", [flagsSet, x.Invoke(null, x.SymbolAddress("G"), [], []), x.MoveIf("e", "i64", r, b)]],
  ["8 bytes of virtual register 2 are read, but 1", [flagsSet, x.SetIf("e", r)]],
  ["only a part of virtual register 3", [flagsSet, x.SetIf("e", narrow)]],
  ["8 bytes of virtual register 3 are read, but 4", [x.Move("i64", narrow, a), x.Move("i64", r, narrow)]],
  ["physical register 0 is read", [x.Clear(rax), x.Invoke(null, x.SymbolAddress("G"), [], []), x.Move("i64", r, rax)]],
  ["all 128 bits", [x.Move("i64", rax, a), x.Clear(rdx), x.Wide("idiv", "i64", b)]],
  ["all 128 bits", [x.Move("i64", rax, a), x.SpreadSign("i64"), x.Move("i64", rax, b), x.Wide("idiv", "i64", b)]],
  ["all 128 bits", [x.Move("i64", rax, a), x.SpreadSign("i32"), x.Wide("idiv", "i64", b)]],
  ["not empty at the end of a block", [loadBoth[0]]],
  ["empty stack", [x.X87Operate("neg")]],
  ["stack overflows", Array(9).fill(loadBoth[0])],
  ["other than to load", [x.Move("i64", pooled("f64(-0)"), a)]],
  ["may go outside", [x.Binary("xor", "f64", reals.f64[0], pooled("f64(-0)"))]],
  ["given a segment", [x.Lea("i64", r, x.Memory(x.ThreadBase(), null, 1, null, 8))]],
  ["converted to an i32", [x.Convert("trunc", "i32", r, "f64", reals.f64[0])]],
])("what no graph stands for is refused: %s", (reason, body) => {
  const routine = routineOf("F", body);
  expect(liftRoutine(routine, x.Program("p", [...pool, routine]), "Selected").reason).toContain(reason);
});
