/** What the course's exercises on the kit do not reach. */
import { expect, test } from "vitest";
import { Binary, Branch, Move } from "../../languages/generated/Selected.ts";
import { mapRoutines } from "../graph.ts";
import { openIr, prove, withPlugins } from "../index.ts";
import { selectWith, virtualsOf, withHomes } from "../x86.ts";

const routineWith = (lines: string) => `after leave-ssa\nroutine F(p: i64, x: i64): i64\nb0:\n${lines}\n`;
const opened = (lines: string, replace: string, run) =>
  openIr(routineWith(lines), { target: "x86_64-linux", changes: [withPlugins([{ name: "mine", replace, run }])] });
const tiled = (lines: string, tiles) => opened(lines, "select-instructions", (program) => selectWith(program, tiles));

const subtract = ({ operator, type, left, right }, to, { register }) =>
  operator === "sub" ? [Move(type, to, register(left)), Binary("sub", type, to, register(right))] : undefined;

test.each([
  ["its one reader", "a: i64 := i64[p]", "Load"],
  ["a second reader", "a: i64 := i64[p]\nb: i64 := a + p", "Register"],
  ["a store", "a: i64 := i64[p]\ni64[p] := x", "Register"],
  ["a division", "a: i64 := i64[p]\nq: i64 := p sdiv x", "Register"],
  ["a new value for its operand", "a: i64 := p + 8\np: i64 := x", "Register"],
  ["the end of its block", "a: i64 := p + 8\ngoto b1\nb1:", "Register"],
])("an instruction followed by %s", async (_, lines, kind) => {
  const kinds: string[] = [];
  const start = tiled(`${lines}\nx: i64 := a - x\nreturn x`, (tree, to, context) => {
    if (tree.operator === "sub") kinds.push(tree.left.kind);
    return subtract(tree, to, context);
  });
  const { passes } = await prove(start, { pass: "mine" });
  expect(passes.flatMap(({ routines }) => routines)).toMatchObject([{ name: "F", status: "proved" }]);
  expect(new Set(kinds)).toEqual(new Set([kind]));
});

test.each([
  ["must give a list of instructions", ({ kind }, to) => (kind === "Binary" ? Move("i64", to, to) : undefined)],
  ["in the middle of a block", ({ kind }) => (kind === "Binary" ? [Branch("e", 1, 2)] : undefined)],
  ["ends with an ending", ({ kind }) => (kind === "Branch" ? [] : undefined)],
  ["takes a subtree", (tree, _, { register }) => register(tree.address)],
  ["takes a subtree", (tree, to, { register }) => [Move("i64", to, register(tree))]],
])("a tile is told: %s", (message, tiles) => {
  const start = tiled("a: i64 := p + x\nif a > x goto b1 else b2\nb1:\nreturn p\nb2:\nreturn x", tiles);
  expect(() => start.after("mine")).toThrow(message);
});

test("a home must be one of the choices", () => {
  const r11 = 11;
  const allInR11 = (routine) => withHomes(routine, new Map([...virtualsOf(routine).keys()].map((key) => [key, r11])));
  const start = opened("return x", "allocate-registers", (program) => mapRoutines(program, allInR11));
  expect(() => start.after("mine")).toThrow("in F, the home 11 is not among the choices for an i64");
});
