/** Variants. They stay among themselves, and each step starts from values for which it cannot fail. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, type Lines, writeLine } from "../text.ts";
import { anInteger } from "./integers.ts";

/** Two operands, and the operators and the typecasts of their result that have a meaning for them. */
interface Step {
  readonly operands: readonly [string, string];
  readonly operators: readonly string[];
  readonly casts: readonly string[];
}

const relations = ["=", "<>", "<", "<=", ">", ">="];

function aWhole(scope: Scope): string {
  const type = scope.dice.pick(["ShortInt", "Byte", "SmallInt", "Word", "LongInt", "LongWord", "Int64"]);
  return applied(type, anInteger(scope));
}

const aSmall = (scope: Scope): string => applied("SmallInt", anInteger(scope));

const aTruth = (scope: Scope): string => applied("Odd", aSmall(scope));

function someStep(scope: Scope): Step {
  const { dice } = scope;
  const text = (): string => `'${dice.pick(["", "a", "ab", "B", "7"])}'`;
  const sums = ["+", "-", "*"];
  return dice.either<Step>(
    () => ({ operands: [aWhole(scope), aWhole(scope)], operators: sums, casts: ["Boolean"] }),
    () => ({
      operands: [aWhole(scope), aWhole(scope)],
      operators: ["and", "or", "xor", "shl", "shr"],
      casts: ["Int64", "Byte", "AnsiString"],
    }),
    () => ({
      operands: [aWhole(scope), `${dice.between(2, 70000)}`],
      operators: ["div", "mod"],
      casts: ["Int64", "SmallInt"],
    }),
    () => ({
      operands: [aSmall(scope), dice.pick(["0.25", "-2.5", "'4'"])],
      operators: [...sums, "/"],
      casts: ["LongInt"],
    }),
    () => ({
      operands: [aTruth(scope), aTruth(scope)],
      operators: ["and", "or", "xor"],
      casts: ["AnsiString", "Byte"],
    }),
    () => ({ operands: [text(), text()], operators: ["+"], casts: ["AnsiString", "ShortString"] }),
    () => ({ operands: [aWhole(scope), "Null"], operators: [...sums, "or"], casts: [] }),
  );
}

function mixVariants(scope: Scope): Lines | undefined {
  const { dice, here } = scope;
  if (here.effects === "none" || here.repeats > 1) return undefined;
  const [left, right, result] = ["v", "v", "v"].map((prefix) => scope.hidden(prefix, "Variant"));
  const { operands, operators, casts } = someStep(scope);
  const isText = operands[0].startsWith("'");
  const first = isText || dice.percent(70) ? left : `(${dice.pick(["-", "not "])}${left})`;
  return [
    assignment(left, operands[0]),
    assignment(right, operands[1]),
    assignment(result, `${first} ${dice.pick(operators)} ${right}`),
    ...writeLine([
      `TVarData(${result}).VType`,
      `${left} ${dice.pick(relations)} ${right}`,
      `${result} < ${left}`,
      ...casts.map((type) => applied(type, result)),
    ]),
  ];
}

export const variants: Feature = { name: "variants", statements: [mixVariants] };
