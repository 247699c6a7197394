/** How well an argument fits a parameter. */

import type { Value } from "../../../shared/constants/values.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { isArray, type Parameter, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { differInName, isBitpacked, sameBounds } from "../rules/identity.ts";
import { ancestryCost, cost, costIf } from "../rules/ranks.ts";
import { conversionCost, elementsCost } from "./costs.ts";

export const changesArgument = ({ passing }: Parameter): boolean => passing === "var" || passing === "out";

/** Mode tp lets any integer variable stand for one of its size. */
const isInterchangeable = (cx: Context, from: Type, to: Type): boolean =>
  (cx.switches.mode === "tp" && from.kind === "integer") || (sameBounds(from, to) && !differInName(cx, from, to));

function variableCost(cx: Context, from: Type, to: Type): number {
  if (from === to) return cost.exact;
  if (from.kind === "string" && to.kind === "string" && to.raw && !from.raw) return cost.never;
  if (sameType(from, to)) return costIf(isInterchangeable(cx, from, to), cost.equal);
  if (from.kind === "record") return ancestryCost(from, to);
  if (from.kind === "pointer" && to.kind === "pointer") {
    return to.target.kind === "void" || from.target.kind === "void" ? cost.easy : cost.never;
  }
  if (from.kind === "short" && to.kind === "short")
    return to.open ? cost.equal : costIf(!cx.switches.strictVarStrings, cost.easy);
  if (from.kind === "file" && to.kind === "file")
    return from.of === "items" && to.of !== "text" && !to.element ? cost.easy : cost.never;
  return cost.never;
}

function openArrayCost(cx: Context, value: Value, element: Type, changes: boolean): number {
  const { type } = value;

  if (isArray(type) && !isBitpacked(type) && sameType(type.element, element) && sameBounds(type.element, element))
    return type.kind === "open" ? cost.equal : cost.equal + 0.5;
  if (changes) return value.kind === "variable" && sameType(type, element) ? cost.fair : cost.never;
  if (value.kind === "list") return elementsCost(cx, value, element) + 0.5;
  if (value.kind === "text" && element.kind === "char")
    return (value.type.element.size === 4) === (element.size === 4) ? cost.fair : cost.never;
  // The runtime passes a string as its characters.
  if (cx.inRuntime && (type.kind === "string" || type.kind === "short") && sameType(type.element, element))
    return cost.lossy;
  return costIf(sameType(type, element) || (type.kind === "nil" && element.kind === "pointer"), cost.lossy);
}

/** Whether an untyped parameter can refer to it. A constant number has no size of its own. */
const hasAddress = ({ kind, type }: Value): boolean =>
  kind === "ordinal" ? type.kind === "char" : kind !== "real" && kind !== "list" && kind !== "slice";

export function argumentCost(cx: Context, value: Value, parameter: Parameter): number {
  const { type } = parameter;
  const changes = changesArgument(parameter);
  if (type.kind === "open" && type.ofConst && value.kind === "list") {
    return value.items.some(({ high }) => high) ? cost.never : cost.fair;
  }
  if (type.kind === "open") return openArrayCost(cx, value, type.element, changes);
  if (changes && value.kind !== "variable") return cost.never;
  if (type.kind === "void") return hasAddress(value) ? 2 * cost.remote : cost.never;
  if (changes && value.type.kind === "void") return type.kind === "short" && type.open ? cost.never : cost.remote;
  return changes || type.kind === "file" ? variableCost(cx, value.type, type) : conversionCost(cx, value, type);
}
