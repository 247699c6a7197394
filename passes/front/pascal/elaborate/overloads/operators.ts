/** Finding overloaded operators. Each is a routine under a name that no program can spell, such as `operator +`. */

import type { Value } from "../../../shared/constants/values.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { ShortString } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { methodsOf } from "../names/members.ts";
import { cost } from "../rules/ranks.ts";
import { entityIn, outwards } from "../symbols/names.ts";
import type { Routine } from "../symbols/routines.ts";
import { argumentCost } from "./arguments.ts";
import { builtinCost } from "./costs.ts";

/** Those of the records involved, and all that are in scope. */
export function operatorsFor(cx: Context, symbol: string, types: readonly Type[]): Routine[] {
  const key = `operator ${symbol}`;
  const ofRecords = types.flatMap((type) => (type.kind === "record" && type.of ? methodsOf(type.of, key) : []));
  const inScope = [...outwards(cx.scope)].flatMap(({ names }) => {
    const entity = entityIn(names, key, false);
    return entity?.kind === "routines" ? entity.overloads : [];
  });
  return [...new Set([...ofRecords, ...inScope])];
}

/** The conversion operator that fits best, with its cost. Only built-in conversions may lead up to it. */
export function conversionFor(cx: Context, symbol: string, value: Value, to: Type): [Routine, number] | null {
  // An explicit operator must give the very type, but any short string can be assigned to another.
  const isToShort = symbol === ":=" && to.kind === "short";
  const fitting = operatorsFor(cx, symbol, [value.type, to]).flatMap((routine): [Routine, number][] => {
    const { parameters, result } = routine.signature;
    if (isToShort ? result.kind !== "short" : !sameType(result, to)) return [];
    const [{ type }] = parameters;
    const total = type.kind === "open" ? argumentCost(cx, value, parameters[0]) : builtinCost(cx, value, type);
    return total < cost.never ? [[routine, total + (result.name === to.name ? 0 : 1 / 4096)]] : [];
  });
  // Among several short strings only a full one counts, even if another has just the capacity that is wanted.
  const rivals =
    isToShort && fitting.length > 1
      ? fitting.filter(([{ signature }]) => signature.result.size === ShortString.size)
      : fitting;
  return rivals.toSorted(([, a], [, b]) => a - b).at(0) ?? null;
}
