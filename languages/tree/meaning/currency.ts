/** Amounts of Currency, with the roundings that fpc's programs make on the x87. */

import type { CurrencyOperator } from "../../generated/AnyTree.ts";
import type { Quantity } from "../../kit/ids.ts";
import * as x87 from "../../reals/arithmetic.ts";
import { type Extended, fromInteger, fromNumber, toNumber } from "../../reals/extended.ts";

const perUnit = 10000;
const unit = fromInteger(BigInt(perUnit));

/** `size` is that of the real's type. */
export function amountOf(real: Extended, size: Quantity): Extended {
  if (size > 8) return x87.multiply(real, unit);
  const amount = toNumber(real) * perUnit;
  return fromNumber(size === 4 ? Math.fround(amount) : amount);
}

export const worthOf = (amount: Extended): Extended => x87.divide(amount, unit);

export const ofAmounts: Readonly<Record<CurrencyOperator, x87.Operation>> = {
  add: x87.add,
  sub: x87.subtract,
  mul: (a, b) => x87.divide(x87.multiply(a, b), unit),
  div: (a, b) => x87.multiply(x87.divide(a, b), unit),
};
