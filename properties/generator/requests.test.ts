/** What plug-ins do to random programs. */
import { expect, test } from "vitest";
import { Compilation } from "../../passes/driver/compilation.ts";
import { analyse, Editor, mapRoutines } from "../../tools/graph.ts";
import { evaluate, generate, openText, type Plugin, withPlugins } from "../../tools/index.ts";
import { Dice } from "./dice.ts";
import { anEdge } from "./edges.ts";
import { longInt } from "./features/integers.ts";

const settingsFor = (more = {}) => {
  const plugin: Plugin = { name: "mine", after: "elaborate", run: (program) => program, ...more };
  return { changes: [withPlugins([plugin])] };
};

/** How many of twenty programs match. */
const matching = (pattern: RegExp, more = {}, kind = {}) =>
  Array.from({ length: 20 }, (_, seed) => generate(seed, kind, settingsFor(more))).filter((text) => pattern.test(text))
    .length;

test("the edges of a type are its ends, those of narrower types, and the powers of two with their neighbours", () => {
  const dice = new Dice(1);
  const drawn = new Set(Array.from({ length: 20_000 }, () => anEdge(dice, longInt)));
  const powers = Array.from({ length: 32 }, (_, exponent) => 1n << BigInt(exponent));
  const edges = powers.flatMap((power) => [power - 1n, power, power + 1n]).flatMap((value) => [value, -value]);
  expect(drawn).toEqual(
    new Set([...edges, longInt.high - 1n].filter((value) => longInt.low <= value && value <= longInt.high)),
  );
});

test("a constant that is asked for becomes an operand", () => {
  const operand = /(\*|div|mod|\+|-|[<>=]) \(?-1234567\b/;
  expect(matching(operand)).toBe(0);
  expect(matching(operand, { constants: [-1234567] })).toBeGreaterThan(15);
});

test("programs aim at the pass that a plug-in follows or replaces, unless another is named", () => {
  const withCase = /^\s*case /m;
  expect(matching(withCase, { after: "lower-case" })).toBeGreaterThan(14);
  expect(matching(withCase, { after: undefined, replace: "lower-case" })).toBeGreaterThan(14);
  expect(matching(withCase, { after: "lower-case" }, { pass: "mine" })).toBeGreaterThan(14);
  expect(matching(withCase, { after: "lower-case" }, { pass: "lower-sets" })).toBeLessThan(8);
  expect(matching(withCase, { features: ["cases"] })).toBeGreaterThan(14);
});

test("a feature's expressions and statements are in programs that run", () => {
  const feature = {
    expression: (writer, type) =>
      type === "LongInt" ? `{e}LongInt(${writer.expression(type)}) xor ${writer.constant(type)}` : undefined,
    statement: (writer) =>
      `{s}for ${writer.variable("Byte")} := 1 to ${writer.between(1, 4)} do begin ${writer.statements()} Inc(${writer.target("Word")}) end`,
  };
  const programs = [1, 2, 3, 4, 5].map((seed) => generate(seed, {}, settingsFor({ features: [feature] })));
  expect(programs.join()).toMatch(/\{e\}/);
  expect(programs.join()).toMatch(/\{s\}/);
  for (const text of programs) expect(evaluate(openText(text).after("elaborate")).ending.kind).toBe("exited");
});

test.each([
  ["nothing", /asks for the feature nothing; there are .*loops/],
  [{ statement: () => "Nowhere := 1" }, /plug-in mine failed: with its features, .* is refused:\n.*Nowhere/],
  [{ statement: (writer) => writer.target("Real") }, /plug-in mine failed: .*Real is not one of/],
  [{ statement: () => 1 }, /plug-in mine failed: .*must return a string/],
])("a faulty feature is reported as the plug-in's: %#", (feature, message) => {
  expect(() => matching(/./, { features: [feature] })).toThrow(message);
});

/** Each gives a comparison's replacement, which is right for all but a few values. */
const rareFaults = {
  "the least integer as a bound": (node, { integerOf }, editor) =>
    node.relation === "lt" &&
    integerOf(node.right) !== undefined && {
      ...node,
      relation: "le",
      right: editor.integer(node.type, integerOf(node.right) - 1n),
    },
  "a counter that wraps": (node, { definitions, integerOf }) => {
    const inputs = definitions[node.left]?.values ?? [];
    const rises = (value) =>
      definitions[value]?.operator === "add" &&
      definitions[value].left === node.left &&
      integerOf(definitions[value].right) > 0n;
    const isStart = inputs.length === 2 && inputs.some(rises) && inputs.includes(node.right);
    return isStart && ["ge", "lt"].includes(node.relation) && { ...node, left: node.right };
  },
};

test.each(Object.entries(rareFaults))("a fault with %s shows within a hundred programs", (_, fault) => {
  const planted = (routine) => {
    const [editor, analysis] = [new Editor(routine), analyse(routine)];
    for (const [block, { end }] of routine.blocks.entries())
      if (["i32", "i64"].includes(end.type)) editor.setEnd(block, fault(end, analysis, editor) || end);
    return editor.finish();
  };
  const shows = (seed) => {
    const sound = openText(generate(seed, {}, settingsFor({ after: "simplify-algebra" }))).after("simplify-algebra");
    const faulty = new Compilation(sound.plan, mapRoutines(sound.program, planted), sound.done);
    return evaluate(sound).stdout !== evaluate(faulty, { fuel: 1e7 }).stdout;
  };
  expect([...Array(100).keys()].some(shows)).toBe(true);
});
