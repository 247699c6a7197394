/** Parameter lists and results. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { fail } from "../../../shared/errors.ts";
import { OpenString, ShortString, Void } from "../../../shared/types/standard.ts";
import type { Parameter, ShortStringType, Signature, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { defaultValue } from "../expressions/compile-time.ts";
import { isVariant } from "../rules/variants.ts";
import { typeOf } from "./types.ts";

function shortParameter(cx: Context, named: ShortStringType, passing: Parameter["passing"]): Type {
  if (passing === "value") return named.open ? ShortString : named;
  const isConst = passing.startsWith("const");
  if (named.size < ShortString.size)
    return isConst ? { ...ShortString, name: named.name, declared: named.size } : named;
  return cx.switches.openStrings && !isConst ? OpenString : named;
}

export function parametersOf(cx: Context, groups: readonly syntax.Parameters[]): Parameter[] {
  const parameters = groups.flatMap(({ passing, names, type: written, initial, span }): Parameter[] => {
    const named = written ? typeOf(cx, written) : Void;
    const type = named.kind === "short" ? shortParameter(cx, named, passing) : named;
    if (type.kind === "file" && passing !== "var" && passing !== "out" && !cx.inRuntime)
      fail("invalid-type", "a file cannot be copied; make it a var parameter", span);
    if (initial && (passing === "var" || passing === "out")) {
      fail("invalid-default", `a ${passing} parameter needs a variable, so it can have no default value`, span);
    }
    if (initial && isVariant(type))
      fail("invalid-default", "a Variant is never a constant, so it can have no default value; use an overload", span);
    const value = initial && defaultValue(cx, initial, type);
    return names.map(({ name, span }) => ({ name, passing, type, initial: value, span }));
  });
  const keys = parameters.map(({ name }) => name.toLowerCase());
  const repeated = parameters.find((_, at) => keys.indexOf(keys[at]) < at);
  if (repeated) fail("duplicate", `there is already a parameter ${repeated.name}; choose another name`, repeated.span);
  const late = parameters.find(({ initial }, at) => !initial && parameters[at - 1]?.initial);
  if (late)
    fail("invalid-default", `${late.name} follows a parameter with a default value, so it needs one too`, late.span);
  return parameters;
}

export function signatureOf(cx: Context, node: syntax.Signature): Signature {
  return { parameters: parametersOf(cx, node.parameters), result: node.result ? typeOf(cx, node.result) : Void };
}
