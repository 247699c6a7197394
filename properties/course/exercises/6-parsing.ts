import { type Binary, type Expr, forEachNode, type Node } from "../../../languages/generated/AnySyntax.ts";
import { Syntax } from "../../../languages/generated/Syntax.ts";
import { plainText } from "../../../languages/kit/listing.ts";
import { type Node as AnyNode, mapChildren } from "../../../languages/kit/node.ts";
import { showExpr } from "../../../languages/pascal/print/expressions.ts";
import { anInteger } from "../../generator/features/integers.ts";
import type { Scope } from "../../generator/scope.ts";
import type { Demand, Exercise } from "../exercise.ts";

const fromLeaves = (root: AnyNode, change: (node: Node) => Node): Node =>
  change(mapChildren(Syntax.traversal, root as Node, (child) => fromLeaves(child, change)));

/** Keeps the order of the tokens, and nothing of their grouping: each operator takes all that is to its right. */
function leaningRight(node: Binary): Expr {
  const { left } = node;
  if (left.kind === "Binary") return { ...left, right: leaningRight({ ...node, left: left.right }) };
  if (left.kind === "Unary") return { ...left, operand: leaningRight({ ...node, left: left.operand }) };
  return node;
}

function bracketed(node: Expr): string {
  if (node.kind === "Binary") return `(${bracketed(node.left)} ${node.operator} ${bracketed(node.right)})`;
  return node.kind === "Unary" ? `(${node.operator} ${bracketed(node.operand)})` : plainText(showExpr(node));
}

/** Every operation, outer ones first. A parser is free to drop the parentheses that it has obeyed. */
function operationsIn(program: AnyNode): string[] {
  const found: string[] = [];
  const bare = fromLeaves(program, (node) => (node.kind === "Parenthesized" ? node.value : node));
  forEachNode(bare, (node) => (node.kind === "Binary" || node.kind === "Unary") && found.push(bracketed(node)));
  return found;
}

/** A run alone would miss `a + (b + c)`, and whatever is never reached. */
const groupedAsPascal: Demand = (before, after) => {
  const [expected, actual] = [operationsIn(before.program), operationsIn(after.program)];
  const wrong = expected.findIndex((operation, index) => operation !== actual[index]);
  return wrong < 0 ? undefined : `${expected[wrong]} is read as ${actual[wrong] ?? "no operation"}`;
};

/** Integers with no parentheses around their operators, which the generator otherwise puts nearly everywhere. */
function chain(scope: Scope): string {
  const { dice } = scope;
  const factor = (): string => dice.pick(["", "", "", "-", "+", "not ", "- not "]) + anInteger(scope.but({ depth: 1 }));
  const link = (): string =>
    dice.percent(70)
      ? `${dice.pick(["+", "-", "or", "xor", "*", "and"])} ${factor()}`
      : `${dice.pick(["div", "mod", "shl", "shr"])} ${dice.between(2, 7)}`;
  return [factor(), ...dice.several(1, 5, link)].join(" ");
}

function printChain(scope: Scope): string[] | undefined {
  const { dice, here } = scope;
  if (here.effects === "none") return undefined;
  const relation = dice.pick(["=", "<>", "<", "<=", ">", ">="]);
  return [`WriteLn(${dice.percent(50) ? chain(scope) : `${chain(scope)} ${relation} ${chain(scope)}`});`];
}

const printing = (...expressions: string[]): string => `var a, b, c, d: LongInt; p, q: Boolean;
begin
  a := 29; b := 7; c := 3; d := 2; p := True; q := False;
${expressions.map((expression) => `  WriteLn(${expression});\n`).join("")}end.
`;

export const parsing: Exercise = {
  name: "6-parsing",
  title: "Parsing by precedence",
  pass: "parse",
  position: "after",
  prepare: (program) => fromLeaves(program, (node) => (node.kind === "Binary" ? leaningRight(node) : node)),
  demand: groupedAsPascal,
  tests: [
    {
      name: "products-first",
      hint: "`*`, `/`, `div` and `mod` bind tighter than `+` and `-`, on either side of them.",
      program: printing("a + b * c", "a * b + c", "a - b div c", "a + b mod c", "Trunc(a - b / d)"),
    },
    {
      name: "left-to-right",
      hint: "Operators of one level group from the left, so a right operand may hold only tighter ones.",
      program: printing("a - b - c", "a div b * c", "a - b + c - d"),
    },
    {
      name: "up-and-down",
      hint: "After a tighter operator, go on with the looser ones. The level may rise or fall by more than one step.",
      program: printing("a - b * c - d", "a * b - c * d * a + b", "a < b * c + d", "a + b * c > d"),
    },
    {
      name: "parentheses",
      hint: "Inside parentheses, start again from the loosest level. Then consume the `)`.",
      program: printing("a * (b + c) - d", "a - (b - (c - d)) * c", "p and (a < b + c) or q"),
    },
    {
      name: "logic-and-shifts",
      hint: "Unlike C, Pascal puts `and`, `shl` and `shr` with `*`, and `or` and `xor` with `+`.",
      program: printing("p or q and q", "a and b = c", "a + b shl d", "a - b shr d", "a + b xor c * d", "a or b - c"),
    },
    {
      name: "comparisons-last",
      hint: "The comparisons, `in` among them, are the loosest, and also group from the left.",
      program: printing("a - b >= c * d", "a <> b + c", "a <= b = q", "a - b in [c + d * 2]", "p = q in [q]"),
    },
    {
      name: "prefixes",
      hint: "`not` or a sign takes only the factor after it, which may have a prefix of its own.",
      program: printing("not p and q", "-a + b", "a * -b + c", "a - - not b * c", "+a - b"),
    },
    {
      name: "powers",
      hint: "`**` binds tighter than `*`, and a minus sign takes in the powers after it: `-a ** b` is `-(a ** b)`.",
      program: `uses Math;\n${printing("Trunc(b * c ** d)", "Trunc(c ** d ** d)", "Trunc(-c ** d * b)")}`,
    },
  ],
  randomPrograms: 8,
  features: [{ name: "operator-chains", statements: [printChain, printChain] }],
};
