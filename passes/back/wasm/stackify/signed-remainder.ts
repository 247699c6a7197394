/** The remainder of the lowest integer by -1 must fault, but `rem_s` gives 0. So it is given a divisor of 0 instead. */
import { toInteger } from "../../../../languages/facts/numbers.ts";
import { Binary, type Expr, Int, Select, type ValueType } from "../../../../languages/generated/Stackified.ts";
import { widthOf } from "../../../../languages/graph/values.ts";

/** `inLocal` computes a value into a new local, so that it can be used several times. */
export function signedRemainder(type: ValueType, left: Expr, right: Expr, inLocal: (value: Expr) => Expr): Expr {
  const lowest = toInteger(-1n << BigInt(widthOf(type) - 1));
  const isWidened = left.kind === "Unary" && left.operator === "extend_i32_s";
  const cannotBe = (value: Expr, constant: number | string): boolean =>
    value.kind === "Int" && value.value !== constant;
  if (isWidened || cannotBe(left, lowest) || cannotBe(right, -1)) return Binary(type, "rem_s", left, right);

  const [dividend, divisor] = [left, right].map((value) =>
    value.kind === "Int" || value.kind === "LocalGet" ? value : inLocal(value),
  );
  const isLowest = Binary(type, "eq", dividend, Int(type, lowest));
  const overflows = Binary("i32", "and", isLowest, Binary(type, "eq", divisor, Int(type, -1)));
  return Binary(type, "rem_s", dividend, Select(Int(type, 0), divisor, overflows));
}
