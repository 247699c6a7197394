/**
 * LongInt(Int64(a) + Int64(b))  =>  a + b        Int64(a) < 10  =>  a < 10
 *
 * Pascal computes in 64 bits, but the low half of a sum, difference or product depends only on the low halves of its
 * operands. Where nothing else is used, the widening can go. This comes after `insert-checks`, since a check needs the
 * whole result, and as early as that allows, so that later passes have fewer nodes to walk.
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

/** A LongInt holds whatever is left of a value under such a mask. */
const isSmallMask = (mask: Expr): boolean =>
  mask.kind === "Int" && Number(mask.value) >= 0 && Number(mask.value) < 2 ** 31;

export const narrowArithmetic = rewritingPass({
  name: "narrow-arithmetic",
  summary: "Computes only the low bits where only they are used.",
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

    /** Whether a value is made of narrower ones, so that taking its low half saves conversions instead of adding one. */
    function isWidened(value: Expr): boolean {
      if (value.kind === "Binary")
        return keepsLowBits.has(value.operator) && isWidened(value.left) && isWidened(value.right);
      return value.kind === "Int" || (value.kind === "Convert" && widthOf(types, value.value.type) <= 32);
    }

    function fitsLongInt(value: Expr): boolean {
      if (value.kind === "Int") return value.value === (Number(value.value) | 0);
      if (value.kind === "Binary") return value.operator === "and" && isSmallMask(value.right) && isWidened(value.left);
      const widened = value.kind === "Convert" && scalarOf(types[value.value.type]);
      return !!widened && !widened.real && widened.bits <= (widened.signed ? 32 : 16);
    }

    return {
      Convert: (node) => (cuts(types, node.value, node.type) ? convert(lowHalf(node.value), node.type) : node),
      Compare(node) {
        const { relation, left, right, type } = node;
        // Negative values are in another order as QWords, but are still equal or not.
        const isEquality = relation === "eq" || relation === "ne";
        const isWide = left.type === builtin.Int64 || (isEquality && widthOf(types, left.type) === 64);
        const narrows = isWide && fitsLongInt(left) && fitsLongInt(right);
        return narrows ? Compare(relation, lowHalf(left), lowHalf(right), type) : node;
      },
    };
  },
});
