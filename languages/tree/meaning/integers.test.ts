import fc from "fast-check";
import { expect, test } from "vitest";
import { wrapTo } from "../../facts/representation.ts";
import { toWord } from "../../machine/word.ts";
import { exactly, integerOperation } from "./integers.ts";

const nearPowerOfTwo = fc
  .tuple(fc.bigInt(0n, 64n), fc.bigInt(-3n, 3n), fc.constantFrom(1n, -1n))
  .map(([exponent, offset, sign]) => sign * (1n << exponent) + offset);
const integer = fc.oneof(
  nearPowerOfTwo,
  fc.bigInt(-70n, 70n),
  fc.bigInt(-(2n ** 53n), 2n ** 53n),
  fc.bigInt(0n, 2n ** 64n),
);

test.each(Object.keys(exactly))("%s on numbers is the exact operation, wrapped", (operator) => {
  const property = fc.property(fc.constantFrom(8, 16, 32, 64), fc.boolean(), integer, integer, (bits, signed, x, y) => {
    const scalar = { real: false, bits, signed };
    const [a, b] = [wrapTo(scalar, x), wrapTo(scalar, y)];
    fc.pre(!["div", "mod"].includes(operator) || (b !== 0n && a !== -(2n ** 63n)));
    const expected = toWord(wrapTo(scalar, exactly[operator](a, b, bits)));
    expect(integerOperation(operator, scalar)(toWord(a), toWord(b))).toBe(expected);
  });
  fc.assert(property, { numRuns: 3000, seed: 1 });
});
