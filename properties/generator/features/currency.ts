/** Currency and Comp, among themselves and with other numbers. No operation gives much more than its larger operand. */
import type { Dice } from "../dice.ts";
import type { Draft } from "../draft.ts";
import { type Feature, giving } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, type Lines, writeLine } from "../text.ts";
import { type Printed, Type } from "../type.ts";
import { BooleanType, comparison } from "./basics.ts";
import { anInteger, IntegerType } from "./integers.ts";

class CountType extends Type {
  override readonly isScalar = true;

  constant(dice: Dice): string {
    return (dice.between(-4000, dice.pick([4000, 90000000])) / dice.pick([1, 100, 10000])).toFixed(4);
  }

  /** A constant would be folded with the reals around it, and be one of those. */
  override literal(): undefined {
    return undefined;
  }

  override print(_scope: Scope, place: string): Printed[] {
    return [`Int64(${place})`];
  }
}

const [money, comp] = [new CountType("Currency"), new CountType("Comp")];

const aCountType = ({ dice }: Draft): CountType => dice.pick([money, money, money, comp]);

const aSmallInteger = (scope: Scope): string => applied("SmallInt", anInteger(scope));

/** Through a real of each precision, since each is scaled in its own. */
function throughReal(scope: Scope): Lines {
  const real = scope.hidden("x", scope.dice.pick(["Single", "Double", "Extended"]));
  return [assignment(real, `${scope.varying(money)} / 7`), assignment(scope.target(money), real)];
}

function spelt(scope: Scope): Lines | undefined {
  const { dice, here, draft } = scope;
  if (here.effects === "none" || here.repeats > 1) return undefined;
  const format = dice.pick(["", `:${dice.between(0, 30)}`, `:${dice.between(0, 12)}:${dice.between(0, 5)}`]);
  return writeLine([scope.varying(aCountType(draft)) + format]);
}

export const currency: Feature = {
  name: "currency",
  type: aCountType,
  values: [
    ...giving(
      CountType,
      (scope, type) => `((${scope.varying(type)} + ${scope.varying(type)}) / 2)`,
      (scope, type) => `((${scope.varying(type)} - ${aSmallInteger(scope)}) * 3 / 4)`,
      (scope, type) => `(${scope.varying(type)} * ${scope.dice.pick(["0.175", "0.33333", "0.5"])})`,
      (scope, type) => `(${scope.varying(type)} / (Abs(${scope.varying(aCountType(scope.draft))}) + 1))`,
      (scope, type) => `(${scope.varying(type)} * Frac(${scope.source(money)}))`,
      (scope, type) => `(-${scope.varying(type)})`,
    ),
    ...giving(IntegerType, (scope) =>
      applied(scope.dice.pick(["Trunc", "Round"]), scope.varying(aCountType(scope.draft))),
    ),
    ...giving(BooleanType, (scope) => comparison(scope, aCountType(scope.draft))),
  ],
  statements: [
    (scope) => [assignment(scope.target(aCountType(scope.draft)), scope.varying(aCountType(scope.draft)))],
    (scope) => [assignment(scope.target(aCountType(scope.draft)), aSmallInteger(scope))],
    throughReal,
    spelt,
  ],
};
