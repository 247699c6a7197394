/** The description of a procedural type. It lists the parameters that fpc passes unseen, since programs count on that. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { integerOf } from "../../../shared/types/standard.ts";
import { isObjectReference, type Parameter, type RoutineType, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { defaultConvention } from "../symbols/conventions.ts";
import { descriptionOf, publicNameOf } from "./naming.ts";

function parameter(cx: Context, name: string, type: Type, ...flags: string[]): tree.DescribedParameter {
  if (type.kind === "void") return tree.DescribedParameter(name, flags, "$formal", null);
  const all = isObjectReference(type) ? [...flags, "address"] : flags;
  return tree.DescribedParameter(name, all, publicNameOf(type), descriptionOf(cx, type));
}

function writtenParameter(
  cx: Context,
  { name, passing, type }: Parameter,
  hasHigh: boolean,
): tree.DescribedParameter[] {
  const flags = passing === "value" ? [] : [passing];
  const own =
    type.kind === "open"
      ? parameter(cx, name, type.element, ...flags, "array", "reference")
      : parameter(cx, name, type, ...flags);
  const isOpen = type.kind === "open" || (type.kind === "short" && type.open);
  if (!isOpen || !hasHigh) return [own];
  return [own, parameter(cx, `$high${name.toUpperCase()}`, integerOf(cx.words.size, true), "const", "hidden", "high")];
}

const isReturnedInParameter = (cx: Context, type: Type): boolean =>
  cx.isManaged(type) || type.kind === "short" || type.kind === "array" || type.size > 16;

export function routineDetails(cx: Context, type: RoutineType): tree.Details {
  const { signature, ofObject, nested, convention = defaultConvention } = type;
  const { result } = signature;
  const { Pointer } = cx.words;
  const hasHigh = !convention.endsWith("decl");
  const parameters = [
    ...(ofObject ? [parameter(cx, "$self", Pointer, "hidden", "self")] : []),
    ...(isReturnedInParameter(cx, result) ? [parameter(cx, "$result", result, "var", "hidden", "result")] : []),
    ...signature.parameters.flatMap((written) => writtenParameter(cx, written, hasHigh)),
    ...(nested ? [parameter(cx, "$parentfp", Pointer, "hidden")] : []),
  ];
  const described = result.kind === "void" ? null : descriptionOf(cx, result);
  return tree.RoutineDetails(convention, parameters, publicNameOf(result), described);
}
