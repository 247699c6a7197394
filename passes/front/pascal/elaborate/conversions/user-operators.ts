/** Calls of overloaded operators. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { Bool } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { argumentCost } from "../overloads/arguments.ts";
import { chooseOverload } from "../overloads/choose.ts";
import { conversionFor, operatorsFor } from "../overloads/operators.ts";
import { cost } from "../rules/ranks.ts";
import type { Routine } from "../symbols/routines.ts";
import { argumentsFor, calleeOf, valueOfCall } from "./calls.ts";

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

/** Of operators that differ only in their results, as LogicalOr and BitwiseOr may, fpc takes the first. */
const isHiddenBy = ({ signature: later }: Routine, { signature: earlier }: Routine): boolean =>
  !sameType(later.result, earlier.result) &&
  later.parameters.every(({ type }, at) => type === earlier.parameters[at].type);

export function overloadedOperation(
  cx: Context,
  symbol: string,
  operands: readonly Value[],
  isWanted: (result: Type) => boolean = () => true,
): Value | null {
  const types = operands.map(({ type }) => type);
  const fitting = operatorsFor(cx, symbol, types).filter(
    ({ signature: { parameters, result } }) =>
      parameters.length === operands.length &&
      isWanted(result) &&
      operands.every((operand, at) => argumentCost(cx, operand, parameters[at]) < cost.never),
  );
  const visible = fitting.filter(
    (routine, at) => !fitting.slice(0, at).some((earlier) => isHiddenBy(routine, earlier)),
  );
  return visible.length > 0 ? applied(cx, symbol, chooseOverload(cx, visible, operands), operands) : null;
}

export function overloadedConversion(cx: Context, symbol: string, value: Value, to: Type): Value | null {
  const found = conversionFor(cx, symbol, value, to);
  return found && applied(cx, symbol, found[0], [value]);
}
