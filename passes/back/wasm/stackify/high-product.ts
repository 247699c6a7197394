/** The upper half of a 128-bit product, which WebAssembly lacks: long multiplication with 32-bit digits. */
import { toInteger } from "../../../../languages/facts/numbers.ts";
import { Binary, type BinaryOperator, type Expr, Int } from "../../../../languages/generated/Stackified.ts";

const digitMask = 0xffff_ffff;

/** `inLocal` computes a value into a new local, so that it can be used several times. */
export function highProduct(signed: boolean, left: Expr, right: Expr, inLocal: (value: Expr) => Expr): Expr {
  const operate = (operator: BinaryOperator, a: Expr, b: Expr): Expr => Binary("i64", operator, a, b);
  const low = (value: Expr): Expr =>
    value.kind === "Int"
      ? Int("i64", toInteger(BigInt.asUintN(32, BigInt(value.value))))
      : operate("and", value, Int("i64", digitMask));
  const high = (value: Expr, isSigned: boolean = signed): Expr => {
    if (value.kind !== "Int") return operate(isSigned ? "shr_s" : "shr_u", value, Int("i64", 32));
    return Int("i64", toInteger((isSigned ? BigInt(value.value) : BigInt.asUintN(64, BigInt(value.value))) >> 32n));
  };
  const [x, y] = [left, right].map((value) => (value.kind === "Int" ? value : inLocal(value)));
  const first = inLocal(operate("add", operate("mul", high(x), low(y)), high(operate("mul", low(x), low(y)), false)));
  const second = operate("add", operate("mul", low(x), high(y)), low(first));
  return operate("add", operate("add", operate("mul", high(x), high(y)), high(first)), high(second));
}
