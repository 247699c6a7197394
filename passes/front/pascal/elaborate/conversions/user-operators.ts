/** Overloaded operators. Each is a routine under a name that no program can spell, such as `operator +`. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { Bool, ShortString } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { argumentsFor, calleeOf, valueOfCall } from "../expressions/calls.ts";
import { builtinCost, cost } from "../rules/conversions.ts";
import { entityIn, outwards } from "../symbols/names.ts";
import type { Routine } from "../symbols/routines.ts";
import { argumentCost } from "./arguments.ts";
import { chooseOverload } from "./overloads.ts";

const delphiNames: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ implicit: ":=", negative: "-", positive: "+", logicalnot: "not", bitwisenot: "not" },
    ...{ add: "+", subtract: "-", multiply: "*", divide: "/", intdivide: "div", modulus: "mod" },
    ...{ equal: "=", notequal: "<>", lessthan: "<", lessthanorequal: "<=", greaterthan: ">", greaterthanorequal: ">=" },
    ...{ logicaland: "and", logicalor: "or", logicalxor: "xor", bitwiseand: "and", bitwiseor: "or", bitwisexor: "xor" },
    ...{ leftshift: "shl", rightshift: "shr" },
  }),
);

export const symbolOf = (name: string): string => delphiNames.get(name.toLowerCase()) ?? name.toLowerCase();

export const operatorName = (name: string): string => `operator ${symbolOf(name)}`;

export const isConversion = (name: string): boolean => name === "operator :=" || name === "operator explicit";

/** Those of the records involved, and all that are in scope. */
function operatorsFor(cx: Context, symbol: string, types: readonly Type[]): Routine[] {
  const key = `operator ${symbol}`;
  const tables = [
    ...types.flatMap((type) => (type.kind === "record" && type.of?.members) || []),
    ...Array.from(outwards(cx.scope), ({ names }) => names),
  ];
  const found = tables.flatMap((names) => {
    const entity = entityIn(names, key, false);
    return entity?.kind === "routines" ? entity.overloads : [];
  });
  return [...new Set(found)];
}

function applied(cx: Context, symbol: string, routine: Routine, operands: readonly Value[]): Value {
  const { signature } = routine;
  const args = argumentsFor(cx, signature, operands);
  return valueOfCall(
    cx,
    routine,
    tree.ApplyOperator(symbol, calleeOf(cx, routine), args, false, cx.id(signature.result)),
  );
}

/** `<>` from the result of an overloaded `=`, if that is a Boolean. */
export const inequalityFrom = (equal: Value): Value | null =>
  equal.kind === "computed" && equal.expr.kind === "ApplyOperator" && equal.type === Bool
    ? computed({ ...equal.expr, operator: "<>", negated: true }, Bool)
    : null;

export function overloadedOperation(cx: Context, symbol: string, operands: readonly Value[]): Value | null {
  const types = operands.map(({ type }) => type);
  const fitting = operatorsFor(cx, symbol, types).filter(
    ({ signature: { parameters } }) =>
      parameters.length === operands.length &&
      operands.every((operand, at) => argumentCost(cx, operand, parameters[at]) < cost.never),
  );
  return fitting.length > 0 ? applied(cx, symbol, chooseOverload(cx, fitting, operands), operands) : null;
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

export function overloadedConversion(cx: Context, symbol: string, value: Value, to: Type): Value | null {
  const found = conversionFor(cx, symbol, value, to);
  return found && applied(cx, symbol, found[0], [value]);
}
