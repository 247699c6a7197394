/** An Extended is a significand of 64 bits below an exponent and sign of 16, which machines store and copy apart. */
import { folded } from "./compute.ts";
import type { Term } from "./term.ts";

export const extendedWidth = 80;

export const halvesOf = (value: Term): readonly Term[] =>
  value.operator === "join" ? value.operands : [folded("low", 64, [value]), folded("high", 16, [value])];

export function joined([lower, upper]: readonly Term[]): Term {
  const [whole] = upper.operands;
  const isWhole = upper.operator === "high" && lower.operator === "low" && lower.operands[0] === whole;
  return isWhole ? whole : folded("join", extendedWidth, [lower, upper]);
}
