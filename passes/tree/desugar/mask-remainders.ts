/**
 * a mod 8 = 0  =>  a and 7 = 0
 *
 * Whether a power of two divides a value shows in its low bits, whatever its sign; the remainder itself does not. This
 * comes after `insert-checks`, when a `mod` can no longer fail, and before `narrow-arithmetic`, which narrows the mask.
 */

import { Binary, Compare, RemaindersMasked } from "../../../languages/generated/RemaindersMasked.ts";
import { int } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

const isSmallPowerOfTwo = (value: number): boolean => value >= 1 && value <= 2 ** 30 && (value & (value - 1)) === 0;

export const maskRemainders = rewritingPass({
  name: "mask-remainders",
  summary: "Tests with a mask whether a power of two divides a value.",
  to: RemaindersMasked,
  rules: () => ({
    Compare(test) {
      const { relation, left, right } = test;
      if (left.kind !== "Binary" || left.operator !== "mod" || left.right.kind !== "Int") return test;
      const divisor = Number(left.right.value);
      const isWithZero = (relation === "eq" || relation === "ne") && right.kind === "Int" && right.value === 0;
      if (!isWithZero || !isSmallPowerOfTwo(divisor)) return test;
      const lowBits = Binary("and", left.left, int(divisor - 1, left.type), left.type, left.span);
      return Compare(relation, lowBits, right, test.type);
    },
  }),
});
