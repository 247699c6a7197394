import { Dice } from "../../generator/dice.ts";
import type { Exercise, NamedTest } from "../exercise.ts";

/** Two variables of each type, and a value for them. */
const variables = [
  { names: ["i", "j"], type: "LongInt", value: "3" },
  { names: ["x", "y"], type: "Double", value: "1.5" },
  { names: ["p", "q"], type: "Boolean", value: "True" },
  { names: ["c", "d"], type: "Char", value: "'a'" },
  { names: ["s", "t"], type: "string", value: "'ab'" },
];

const operators = "+ - * / div mod shl shr and or xor = <> < <= > >=".split(" ");
const prefixes = ["+", "-", "not "];

/** It declares the variables that the statements use, with values, so that it runs if it is well typed. */
function programOf(...statements: string[]): string {
  const words = new Set(statements.join(" ").toLowerCase().split(/\W+/));
  const declarations = variables.flatMap(({ names, type, value }) =>
    names.filter((name) => words.has(name)).map((name) => `  ${name}: ${type} = ${value};\n`),
  );
  return `var\n${declarations.join("")}begin\n  ${statements.join(";\n  ")}\nend.\n`;
}

/** Both halves are in every test, so that a checker with one answer for everything passes none. */
const judging = (accepted: string[], rejected: string[]): Pick<NamedTest, "program" | "checked"> => ({
  program: programOf(...accepted),
  checked: [...accepted, ...rejected].map((statement) => programOf(statement)),
});

/** Which operands each operator takes, and what it gives for two of a kind. */
function everyOperation(): string[] {
  const statements = variables.flatMap(({ names: [left, alike] }) => {
    const pairs = variables.flatMap(({ names: [, right] }) => operators.map((each) => `${left} ${each} ${right}`));
    const uniform = [...prefixes.map((each) => each + left), ...operators.map((each) => `${left} ${each} ${alike}`)];
    // Any value can be compared with itself, so these are well typed just when their operations are.
    const compared = pairs.map((operation) => `p := (${operation}) = (${operation})`);
    return [...uniform.flatMap((operation) => [`${left} := ${operation}`, `q := ${operation}`]), ...compared];
  });
  return statements.map((statement) => programOf(statement));
}

/** Variables that go together, with the operators that mostly suit them: few statements would be well typed otherwise. */
const themes = [
  { names: ["i", "j"], operators: operators.slice(0, 11) },
  { names: ["i", "j", "x"], operators: operators.slice(0, 5) },
  { names: ["p", "q"], operators: operators.slice(8) },
  { names: ["c", "d", "s"], operators: ["+", "+", "<"] },
];

function randomStatement(dice: Dice): string {
  const theme = dice.pick(themes);
  const anyVariable = (): string => dice.pick(dice.pick(variables).names);
  function expression(depth: number): string {
    if (depth === 0) return dice.percent(92) ? dice.pick(theme.names) : anyVariable();
    const operand = (): string => expression(dice.below(depth));
    if (dice.percent(15)) return `(${dice.pick(prefixes)}${operand()})`;
    return `(${operand()} ${dice.pick(dice.percent(90) ? theme.operators : operators)} ${operand()})`;
  }
  const value = expression(dice.between(1, 3));
  if (dice.percent(15)) return dice.pick([`if ${value} then`, `while ${value} do`, `repeat until ${value}`]);
  return `${dice.percent(70) ? dice.pick(theme.names) : anyVariable()} := ${value}`;
}

function randomChecked(): string[] {
  const dice = new Dice(1);
  const programs = Array.from({ length: 150 }, () => programOf(randomStatement(dice)));
  return programs.sort((a, b) => a.length - b.length);
}

export const typing: Exercise = {
  name: "7-typing",
  title: "Checking types",
  pass: "decode-literals",
  position: "after",
  tests: [
    {
      name: "assignment",
      hint: "An integer may be assigned to a real, and a character to a string, but not the other way round.",
      ...judging(
        ["i := j", "x := i", "s := c", "p := Q"],
        ["i := x", "c := s", "p := i", "i := p", "s := i", "i := c"],
      ),
    },
    {
      name: "mixed-arithmetic",
      hint: "`+`, `-` and `*` give a real if either operand is one, and a sign keeps its operand's type.",
      ...judging(
        ["i := i + j * 2", "i := -i - j", "x := i * y", "x := -y - 1"],
        ["i := j + x", "i := x * j", "i := j - x", "i := -x", "i := j * 1.5", "p := p + q"],
      ),
    },
    {
      name: "division",
      hint: "`/` gives a real even of two integers. `div`, `mod` and the shifts take only integers.",
      ...judging(
        ["x := i / j", "i := i div j", "i := j mod 2", "i := j shl 1", "i := j shr 1"],
        ["i := i / j", "x := y div j", "x := i mod y", "x := y shl 1"],
      ),
    },
    {
      name: "logic",
      hint: "`not`, `and`, `or` and `xor` work on Booleans or on the bits of integers, and give what they take.",
      ...judging(
        ["p := not p and q", "i := not i or j", "p := p xor q", "i := i and j"],
        ["p := p and i", "p := i or j", "p := not i", "i := not p", "i := p xor q", "x := not y"],
      ),
    },
    {
      name: "comparisons",
      hint: "A comparison gives a Boolean, of two numbers, two texts or two Booleans, in either order.",
      ...judging(
        ["p := i < x", "p := x >= i", "p := c = s", "p := s > c", "p := p <= q"],
        ["p := i = c", "p := p <> i", "p := s < x", "i := i = j"],
      ),
    },
    {
      name: "texts",
      hint: "`+` joins characters and strings, and always gives a string. A literal of one byte is a character.",
      ...judging(
        ["s := c + d", "s := s + c + 'xy'", "c := 'x'", "s := ''"],
        ["c := c + d", "c := 'xy'", "c := ''", "s := s + i", "s := s - t"],
      ),
    },
    {
      name: "conditions",
      hint: "A condition must be a Boolean. No integer stands for one.",
      ...judging(
        ["if i < j then", "while not p do", "repeat until p or q"],
        ["if i then", "while i and j do", "repeat until s"],
      ),
    },
    {
      name: "deep-inside",
      hint: "Check the operands even where the operator alone tells you the result's type.",
      ...judging(
        ["p := (i + 1 < j) = not (x > 0)", "x := (i div 2) / (y + 1)"],
        ["p := (i + p) < j", "x := 1.5 / (y div 2)", "p := not (i < (j and p))", "if 0 < i and i < 9 then"],
      ),
    },
    {
      name: "every-operator",
      hint: "Each operator has the meanings that the page's table gives it, and no others.",
      program: programOf("i := i + j"),
      checked: everyOperation(),
    },
  ],
  randomPrograms: 3,
  randomChecked,
};
