/** Real arithmetic. It is done in the more precise of the real operands' types: an integer does not widen it. */
import * as tree from "../../../languages/generated/Typed.ts";
import type { Context } from "../context.ts";
import { fail } from "../core/errors.ts";
import { exprOf } from "../core/nodes.ts";
import { Double } from "../core/standard.ts";
import type { RealType } from "../core/types.ts";
import { computed, real, realOf, type Value } from "../core/values.ts";
import { toReal } from "./convert.ts";

const exactly = {
  add: (a: number, b: number): number => a + b,
  sub: (a: number, b: number): number => a - b,
  mul: (a: number, b: number): number => a * b,
  div: (a: number, b: number): number => a / b,
};

export function commonReal({ type: a }: Value, { type: b }: Value): RealType {
  if (a.kind !== "real") return b.kind === "real" ? b : Double;
  return b.kind === "real" && b.precision > a.precision ? b : a;
}

export function realOperation(cx: Context, operator: keyof typeof exactly, left: Value, right: Value): Value {
  const type = commonReal(left, right);
  const [a, b] = [realOf(left), realOf(right)];
  if (a !== null && b !== null) {
    const checks = cx.switches.rangeChecks || cx.switches.overflowChecks;
    if (operator === "div" && b === 0 && checks) fail("division-by-zero", "the divisor is always zero");
    return real(exactly[operator](a, b), type);
  }
  const make = operator === "div" && !b ? tree.Divide : tree.Binary;
  return computed(
    make(operator, exprOf(cx, toReal(cx, left, type)), exprOf(cx, toReal(cx, right, type)), cx.id(type)),
    type,
  );
}
