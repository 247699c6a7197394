import { type Extended, isOrdinary, isZero, partsOf } from "../../reals/extended.ts";

/**
 * The fuel for work that this interpreter does in one go, and that a later stage does in a loop or in the runtime. Each
 * is a thirtieth or more of what the later stage spends, so that lowering a form never looks like divergence.
 */
export const costs = {
  /** Initialising, counting or releasing one handle. */
  handle: 8,
  /** Converting one element of a string to another encoding. */
  transcodedElement: 24,
  /** Reading the selector, or a label, of a `case` on strings. */
  caseString: 4,
  /** Adding one member of a range to a set, or passing over a value that a set lacks. */
  setMember: 2,
  /** Comparing with one member of an enumeration, to find its name or its value. */
  enumMember: 4,
  /** Parsing one character of a number. */
  digit: 8,
  /** Converting between a real and its digits takes arithmetic on numbers as long as its exponent is large. */
  real(value: Extended): number {
    const bits = isZero(value) || !isOrdinary(value) ? 0 : Math.abs(partsOf(value).exponent + 63);
    return 100 + 4 * bits + Math.floor(bits ** 2 / 256);
  },
} as const;
