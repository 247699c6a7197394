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
  let best: [Routine, number] | null = null;
  for (const routine of operatorsFor(cx, symbol, [value.type, to])) {
    const { parameters, result } = routine.signature;
    // Any short string is made by way of a full one, but not by an explicit operator.
    const isShort =
      symbol === ":=" && result.kind === "short" && to.kind === "short" && result.size === ShortString.size;
    if (!isShort && (!sameType(result, to) || (to.kind === "short" && symbol === ":="))) continue;
    const [{ type }] = parameters;
    const total = type.kind === "open" ? argumentCost(cx, value, parameters[0]) : builtinCost(cx, value, type);
    const ranked = total + (result.name === to.name ? 0 : 1 / 4096);
    if (ranked < (best?.[1] ?? cost.never)) best = [routine, ranked];
  }
  return best;
}
