/** The high half of a product, as a machine without that instruction gets it. The solver takes a minute to see this. */
import { shift } from "./bits.ts";
import { add, multiply } from "./sums.ts";
import type { Term } from "./term.ts";
import { extend, low } from "./widths.ts";

/** By columns, with digits of 32 bits. No column overflows 64 bits. */
export function highHalfByDigits(operator: "smulhi" | "umulhi", a: Term, b: Term): Term {
  const lowDigit = (value: Term): Term => extend("zext", low(value, 32), 64);
  const carry = (value: Term, isSigned: boolean = operator === "smulhi"): Term =>
    shift(isSigned ? "sar" : "shr", value, value.table.constant(64, 32));
  const units = multiply(lowDigit(a), lowDigit(b));
  const oneCross = add(multiply(carry(a), lowDigit(b)), carry(units, false));
  const bothCrosses = add(multiply(lowDigit(a), carry(b)), lowDigit(oneCross));
  return add(add(multiply(carry(a), carry(b)), carry(oneCross)), carry(bothCrosses));
}
