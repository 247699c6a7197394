/** Singles and Doubles. No operation gives much more than its larger operand, so no loop makes one overflow. */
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

  /** Eighths are exact, so fpc does not compute with them in 80 bits. */
  constant(dice: Dice): string {
    return (dice.between(-40, dice.pick([40, 9000])) / dice.pick([1, 2, 8])).toFixed(3).replace(/0{1,2}$/, "");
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

export const aRealType = ({ dice }: Draft): RealType => dice.pick([double, double, single]);

function fromInteger(scope: Scope, type: RealType): string {
  const { dice, draft } = scope;
  const width = dice.pick([
    "ShortInt",
    "Word",
    "LongInt",
    "LongWord",
    ...(draft.dialect.portable ? [] : ["Int64", "QWord"]),
  ]);
  const scale = width.endsWith("64") || width === "QWord" ? "4294967296" : "4";
  return `(${applied(width, anInteger(scope))} / (Abs(${scope.source(type)}) + ${scale}))`;
}

/** fpc computes these in 80 bits. */
function elementary(scope: Scope, type: RealType): string | undefined {
  if (scope.draft.dialect.portable || scope.here.repeats > 2) return undefined;
  const value = scope.varying(type);
  return scope.dice.pick([
    `Frac(${value})`,
    `Int(${value})`,
    `(${value} * 0.1)`,
    `Ln(Abs(${value}) + 1)`,
    `ArcTan(${value})`,
  ]);
}

/** Overflow gives infinity, where fpc stops; and a NaN is neither below, equal to nor above anything. */
function unordered(scope: Scope): Lines | undefined {
  if (scope.draft.dialect.portable || scope.here.effects === "none") return undefined;
  const [odd, other] = [scope.hidden("x", "Double"), scope.source(double)];
  const relation = (): string => `${odd} ${scope.dice.pick(["=", "<>", "<", "<=", ">", ">="])} ${other}`;
  return [
    assignment(odd, `(Abs(${other}) + 2) * 1e308`),
    ...(scope.dice.percent(70) ? [assignment(odd, `${odd} - ${odd}`)] : []),
    ...writeLine([relation(), `not (${relation()})`]),
    `if ${relation()} then WriteLn('yes') else WriteLn('no');`,
  ];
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
    unordered,
  ],
};
