/**
 * LongInt(Int64(a) + Int64(b))  =>  a + b        a mod 8 = 0  =>  a and 7 = 0
 *
 * Pascal computes in 64 bits, but the low half of a sum, difference or product depends only on the low halves of its
 * operands. Where nothing else is kept, the widening can go, and later passes have fewer nodes to walk.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { scalarOf, type Types } from "../../../languages/facts/representation.ts";
import {
  Binary,
  type BinaryOperator,
  Compare,
  type Expr,
  Narrowed,
  Unary,
} from "../../../languages/generated/Narrowed.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { convert, int } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

const keepsLowBits: ReadonlySet<BinaryOperator> = new Set(["add", "sub", "mul", "and", "or", "xor"]);

/** The width of an ordinal in bits; 0 for anything else. */
function widthOf(types: Types, type: TypeId): number {
  const scalar = scalarOf(types[type]);
  return scalar && !scalar.real ? scalar.bits : 0;
}

/** Whether a conversion cuts a 64-bit ordinal to 32 bits or fewer. */
const cuts = (types: Types, value: Expr, type: TypeId): boolean =>
  widthOf(types, value.type) === 64 && widthOf(types, type) > 0 && widthOf(types, type) <= 32;

export const narrowArithmetic = rewritingPass({
  name: "narrow-arithmetic",
  summary: "Computes only the low bits where only they are kept.",
  to: Narrowed,
  rules({ types }) {
    /** The low half of a 64-bit ordinal, as a LongInt. */
    function lowHalf(value: Expr): Expr {
      const type = builtin.LongInt;
      if (value.kind === "Int")
        return int(typeof value.value === "number" ? value.value | 0 : BigInt.asIntN(32, BigInt(value.value)), type);
      if (value.kind === "Binary" && keepsLowBits.has(value.operator)) {
        return Binary(value.operator, lowHalf(value.left), lowHalf(value.right), type, value.span);
      }
      if (value.kind === "Unary" && (value.operator === "neg" || value.operator === "complement")) {
        return Unary(value.operator, lowHalf(value.value), type, value.span);
      }
      if (value.kind !== "Convert") return convert(value, type);
      return types[value.value.type].kind === "IntegerType" && widthOf(types, value.value.type) === 64
        ? lowHalf(value.value)
        : convert(value.value, type);
    }

    function fitsLongInt(value: Expr): boolean {
      if (value.kind === "Int") return value.value === (Number(value.value) | 0);
      const widened = value.kind === "Convert" && scalarOf(types[value.value.type]);
      return !!widened && !widened.real && widened.bits <= (widened.signed ? 32 : 16);
    }

    /** Whether a power of two divides a value shows in its low bits, whatever its sign. */
    function lowBitsFor(remainder: Expr): Expr | null {
      if (remainder.kind !== "Binary" || remainder.operator !== "mod" || remainder.right.kind !== "Int") return null;
      const divisor = Number(remainder.right.value);
      if (divisor < 1 || divisor > 2 ** 30 || (divisor & (divisor - 1)) !== 0) return null;
      const { left, type, span } = remainder;
      const mask = Binary("and", left, int(divisor - 1, type), type, span);
      return widthOf(types, type) === 64 ? lowHalf(mask) : mask;
    }

    return {
      Convert: (node) => (cuts(types, node.value, node.type) ? convert(lowHalf(node.value), node.type) : node),
      Compare(node) {
        const { relation, left, right, type } = node;
        const testsForZero = (relation === "eq" || relation === "ne") && right.kind === "Int" && right.value === 0;
        const lowBits = testsForZero && lowBitsFor(left);
        if (lowBits) return Compare(relation, lowBits, int(0, lowBits.type), type);
        const narrows = left.type === builtin.Int64 && fitsLongInt(left) && fitsLongInt(right);
        return narrows ? Compare(relation, lowHalf(left), lowHalf(right), type) : node;
      },
    };
  },
});
