/** Every kind of loop. Each counts its rounds in a variable that its body cannot change. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, bare, indented, type Lines, performed, under } from "../text.ts";
import { OrdinalType } from "../type.ts";
import { anArrayType } from "./arrays.ts";
import { aCondition, boolean, jump } from "./basics.ts";
import { forIn } from "./elements.ts";
import { anIntegerType, IntegerType, int64, integerIn, longInt } from "./integers.ts";
import { ordinalIn, uChar } from "./ordinals.ts";
import { aSetType } from "./sets.ts";

/** Shows the round, so that a loop that runs once too often is seen; and often leaves it part of the way through. */
function body(scope: Scope, name: string, type: OrdinalType): Lines {
  const { dice, here } = scope;
  const inside = scope.exposing({ name, type, storage: "constant" });
  const leaving = dice.percent(40) ? "Continue;" : dice.pick(here.jumps.slice(-3));
  const early = dice.percent(45)
    ? [`if ${dice.pick(["", "", "not "])}Odd(${type.toOrdinal(name)}) then ${leaving}`]
    : [];
  const shown = here.effects !== "none" && dice.percent(75) ? [`Write(${type.toOrdinal(name)}, ' ');`] : [];
  return [...early, ...shown, ...inside.block(), ...(dice.percent(15) ? (jump(inside) ?? []) : [])];
}

/** fpc skips a loop that starts at an end of Int64. */
export const upsetsFpc = ({ draft }: Scope, low: bigint, high: bigint): boolean =>
  draft.dialect.portable && (low === int64.low || high === int64.high);

/** Often ends at the last value of the counter's type, and sometimes has no rounds. */
function counted(scope: Scope): Lines | undefined {
  const { dice } = scope;
  const rounds = dice.between(1, 4);
  const inside = scope.looping(rounds);
  const type = dice.percent(70)
    ? anIntegerType(scope.draft)
    : scope.someType((each) => each instanceof OrdinalType && each !== uChar);
  if (!inside || !(type instanceof OrdinalType)) return undefined;
  const isSmall = type instanceof IntegerType && dice.percent(50);
  const [low, high] = isSmall ? [1n, BigInt(rounds)] : type.window(dice, rounds);
  if (upsetsFpc(scope, low, high)) return undefined;
  const computed = (): string => (isSmall ? bare(integerIn(scope, low - 1n, high)) : ordinalIn(scope, type, low, high));
  const canCompute = isSmall || (type.high < 1n << 32n && type !== boolean);
  const ends = [low, high].map((end) => (canCompute && dice.percent(30) ? computed() : type.spell(end)));
  const range = dice.percent(65) ? ends.join(" to ") : ends.reverse().join(" downto ");
  const name = scope.hidden("i", type.name);
  return under(`for ${name} := ${range} do`, body(inside, name, type));
}

/** The bound is evaluated once, although the body changes it. */
function movingBound(scope: Scope): Lines | undefined {
  const inside = scope.looping(3);
  if (!inside) return undefined;
  const [name, bound] = [scope.hidden("i", "LongInt"), scope.hidden("n", "LongInt")];
  const loop = under(`for ${name} := 1 to ${bound} do`, [performed("Dec", bound), ...body(inside, name, longInt)]);
  return [assignment(bound, integerIn(scope, 2, 4)), ...loop];
}

function conditional(scope: Scope): Lines | undefined {
  const { dice } = scope;
  const rounds = dice.pick([0, 0, 1, 3, 3, 4]);
  const inside = scope.looping(Math.max(rounds, 1));
  if (!inside) return undefined;
  const name = scope.hidden("n", "LongInt");
  const also = (operator: string): string => (dice.percent(35) ? ` ${operator} ${aCondition(inside)}` : "");
  const round = [performed("Inc", name), ...body(inside, name, longInt)];
  const loop = dice.percent(60)
    ? under(`while (${name} < ${rounds})${also("and")} do`, round)
    : ["repeat", ...indented(round), `until (${name} >= ${rounds})${also("or")};`];
  return [assignment(name, "0"), ...loop];
}

function overCollection(scope: Scope): Lines | undefined {
  if (!scope.looping(6)) return undefined;
  const type = scope.dice.percent(50) ? aSetType(scope.draft) : anArrayType(scope.draft);
  return forIn(scope, scope.source(type), type.element);
}

export const loops: Feature = {
  name: "loops",
  statements: [counted, counted, counted, conditional, conditional, conditional, movingBound, overCollection],
};
