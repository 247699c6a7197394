/**
 * Values too wide for an integer register, which machines store and copy in two parts. An Extended is a significand of
 * 64 bits below an exponent and sign of 16, and a vector is two halves of 64.
 */
import { folded } from "./compute.ts";
import type { Term } from "./term.ts";

export const vectorWidth = 128;

export const isWide = ({ width }: Term): boolean => width > 64;

export const halvesOf = (value: Term): readonly Term[] =>
  value.operator === "join" ? value.operands : [folded("low", 64, [value]), folded("high", value.width - 64, [value])];

export function joined([lower, upper]: readonly Term[]): Term {
  const [whole] = upper.operands;
  const width = lower.width + upper.width;
  const isWhole = upper.operator === "high" && lower.operator === "low" && lower.operands[0] === whole;
  return isWhole && whole.width === width ? whole : folded("join", width, [lower, upper]);
}
