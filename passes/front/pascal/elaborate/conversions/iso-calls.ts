/** Calls of the unit that ISO's mode switches use without naming it. Its contract is `runtime/iso7185/compiler-calls.inc`. */

import type { Mode } from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import type { Value } from "../../../shared/constants/values.ts";
import type { Context } from "../context.ts";
import { entityIn } from "../symbols/names.ts";
import { callRoutine } from "./calls.ts";

const isoUnit = "Iso7185";

export const unitsImpliedBy = (mode: Mode): string[] =>
  mode === "iso" ? [isoUnit] : mode === "extendedpascal" ? [isoUnit, "ExtPas"] : [];

export function callIso(cx: Context, name: string, values: readonly Value[]): Value {
  const entity = entityIn(cx.impliedUnit(isoUnit), name.toLowerCase(), true);
  if (entity?.kind !== "routines") throw new Error(`${isoUnit}.${name} is not a routine`);
  return callRoutine(cx, entity.overloads, values);
}

export const performIso = (cx: Context, name: string, values: readonly Value[]): tree.Stmt =>
  tree.Evaluate(exprOf(cx, callIso(cx, name, values)));
