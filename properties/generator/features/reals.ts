/** Singles, Doubles and Extendeds. No operation gives much more than its larger operand, so no loop makes one overflow. */
import type { Dice } from "../dice.ts";
import type { Draft } from "../draft.ts";
import { type Feature, giving } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, type Lines, writeLine } from "../text.ts";
import { type Printed, Type } from "../type.ts";
import { BooleanType, comparison } from "./basics.ts";
import { anInteger, IntegerType } from "./integers.ts";

export class RealType extends Type {
  override readonly isScalar = true;

  /** Eighths are Singles, and tenths are Extendeds. */
  constant(dice: Dice): string {
    const value = dice.between(-40, dice.pick([40, 9000])) / dice.pick([1, 2, 8, 8, 10]);
    return value.toFixed(3).replace(/0{1,2}$/, "");
  }

  override literal(dice: Dice): string {
    const constant = this.constant(dice);
    return constant.startsWith("-") ? `(${constant})` : constant;
  }

  /** Formatting a real takes thousands of operations, so it is left to the feature that tests formatting. */
  override print(_scope: Scope, place: string): Printed[] {
    return [`Round(${place} * 65536)`];
  }
}

export const double = new RealType("Double");
export const single = new RealType("Single");
export const extended = new RealType("Extended");

export const aRealType = ({ dice }: Draft): RealType => dice.pick([double, double, single, extended]);

function fromInteger(scope: Scope, type: RealType): string {
  const { dice, draft } = scope;
  const width = dice.pick([
    "ShortInt",
    "Word",
    "LongInt",
    "LongWord",
    ...(draft.dialect.portable && type !== extended ? [] : ["Int64", "QWord"]),
  ]);
  const scale = width.endsWith("64") || width === "QWord" ? "4294967296" : "4";
  return `(${applied(width, anInteger(scope))} / (Abs(${scope.source(type)}) + ${scale}))`;
}

function elementary(scope: Scope, type: RealType): string | undefined {
  if (scope.here.repeats > 2) return undefined;
  const value = scope.varying(type);
  // The last bit of these depends on whose processor runs fpc's program.
  const inexact = scope.draft.dialect.portable ? [] : [`Ln(Abs(${value}) + 1)`, `ArcTan(${value})`];
  return scope.dice.pick([`Frac(${value})`, `Int(${value})`, `(${value} * 0.1)`, ...inexact]);
}

const huge: Readonly<Record<string, string>> = { Single: "3e38", Double: "1e308", Extended: "1e4932" };

/** Statements of which one meets an error, somewhere inside a formula. They leave an infinity or a NaN in `odd`. */
function failing(scope: Scope, type: RealType, odd: string): Lines {
  const [big, zero] = [scope.hidden("x", type.name), scope.hidden("x", type.name)];
  const some = `(Abs(${scope.source(type)}) + 2)`;
  const formula = scope.dice.pick([
    `${some} * ${big} - ${big}`,
    `1 + ${some} / ${zero}`,
    `${zero} / ${zero} * ${some}`,
    `Sqrt(-${some})`,
    `${some} / (${big} + ${big})`,
    `${big} * ${big} * ${zero}`,
  ]);
  return [assignment(big, huge[type.name]), assignment(zero, "0"), assignment(odd, formula)];
}

/** With errors masked, a NaN is neither below, equal to nor above anything. */
function masked(scope: Scope): Lines | undefined {
  if (scope.here.effects === "none" || scope.here.repeats > 2) return undefined;
  const type = aRealType(scope.draft);
  const [odd, other] = [scope.hidden("x", type.name), scope.source(type)];
  const relation = (): string => `${odd} ${scope.dice.pick(["=", "<>", "<", "<=", ">", ">="])} ${other}`;
  return [
    "Set8087CW($137F); SetMXCSR($1F80);",
    ...failing(scope, type, odd),
    ...writeLine([relation(), `not (${relation()})`, `Trunc(${odd})`]),
    `if ${relation()} then WriteLn('yes') else WriteLn('no');`,
    "Set8087CW($1372); SetMXCSR($1900);",
  ];
}

/** Once the x87 has rounded anything, fpc reports every error of a Single or a Double as an invalid operation. */
export const aFailingType = (draft: Draft): RealType => (draft.dialect.portable ? extended : aRealType(draft));

function unmasked(scope: Scope): Lines {
  const type = aFailingType(scope.draft);
  const odd = scope.hidden("x", type.name);
  return [...failing(scope, type, odd), ...writeLine([`${odd} > 0`])];
}

export const reals: Feature = {
  name: "reals",
  type: aRealType,
  values: [
    ...giving(
      RealType,
      (scope, type) => `((${scope.varying(type)} + ${scope.value(type)}) * 0.5)`,
      (scope, type) => `((${scope.value(type)} - ${scope.varying(aRealType(scope.draft))}) / 2)`,
      (scope, type) => `(${scope.value(type)} / (${applied("Abs", scope.varying(type))} + 1))`,
      (scope, type) => `Sqrt(Abs(${scope.varying(type)} * ${scope.value(type)}))`,
      (scope) => `(-${scope.varying(aRealType(scope.draft))})`,
      fromInteger,
      elementary,
    ),
    ...giving(IntegerType, (scope) =>
      applied(scope.dice.pick(["Trunc", "Round"]), scope.varying(aRealType(scope.draft))),
    ),
    ...giving(BooleanType, (scope) => comparison(scope, aRealType(scope.draft))),
  ],
  statements: [
    (scope) => [assignment(scope.target(aRealType(scope.draft)), scope.varying(aRealType(scope.draft)))],
    (scope) => [
      assignment(
        scope.target(aRealType(scope.draft)),
        applied(scope.dice.pick(["LongInt", "LongWord"]), anInteger(scope)),
      ),
    ],
    masked,
  ],
  endings: [unmasked],
};
