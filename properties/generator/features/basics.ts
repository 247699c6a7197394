/** Booleans, assignment, `if` and jumps: what every program has. */
import { type Feature, giving } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, branch, type Lines } from "../text.ts";
import { OrdinalType, type Type } from "../type.ts";
import { anInteger, anIntegerType, IntegerType } from "./integers.ts";

export class BooleanType extends OrdinalType {
  spell(ordinal: bigint): string {
    return ordinal === 0n ? "False" : "True";
  }
}

export const boolean = new BooleanType("Boolean", 0n, 1n);

/** Compares a value with another, or now and then with itself, where `<` and `<=` part ways. */
export function comparison(
  scope: Scope,
  type: Type,
  relations: readonly string[] = ["=", "<>", "<", "<=", ">", ">="],
): string {
  const left = scope.varying(type);
  return `(${left} ${scope.dice.pick(relations)} ${scope.dice.percent(15) ? left : scope.value(type)})`;
}

export const aCondition = (scope: Scope): string =>
  scope.but({ depth: Math.max(scope.here.depth, 2) }).varying(boolean);

function assign(scope: Scope): Lines {
  const type = scope.someType();
  const value = scope.value(type);
  const isNew = scope.dice.percent(20);
  return [
    assignment(
      scope.target(type, () => !isNew),
      value,
    ),
  ];
}

const choose = (scope: Scope): Lines | undefined =>
  scope.canNest ? branch(aCondition(scope), scope.block(), scope.dice.percent(50) ? scope.block() : []) : undefined;

export const jump = (scope: Scope): Lines | undefined =>
  scope.here.jumps.length > 0 ? branch(aCondition(scope), [scope.dice.pick(scope.here.jumps.slice(-3))]) : undefined;

const divisibility = (scope: Scope): string =>
  `(${anInteger(scope)} mod ${scope.dice.pick([2, 3, 4, 6, 256])} ${scope.dice.pick(["=", "<>"])} ${scope.dice.pick([0, 0, 1])})`;

export const basics: Feature = {
  name: "basics",
  values: giving(
    BooleanType,
    (scope) => comparison(scope, anIntegerType(scope.draft)),
    (scope) =>
      comparison(
        scope,
        scope.someType((type) => type instanceof OrdinalType),
      ),
    (scope) => (scope.dice.percent(50) ? applied("Odd", anInteger(scope)) : divisibility(scope)),
  ),
  statements: [assign, assign, assign, choose, jump],
};

export const logic: Feature = {
  name: "logic",
  type: () => boolean,
  values: [
    ...giving(
      BooleanType,
      (scope) => `(not ${scope.varying(boolean)})`,
      (scope) => `(${scope.varying(boolean)} and ${scope.value(boolean)})`,
      (scope) => `(${scope.varying(boolean)} or ${scope.value(boolean)})`,
      (scope) => `(${scope.varying(boolean)} ${scope.dice.pick(["xor", "=", "<>"])} ${scope.varying(boolean)})`,
    ),
    ...giving(IntegerType, (scope) => applied("Ord", scope.varying(boolean))),
  ],
  statements: [choose],
};
