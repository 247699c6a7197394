/** Reals as fpc reads them, which is always into an Extended. `docs/reference/text.md` gives the rules. */
import { type Extended, indefinite, infinity, signed } from "../../../reals/extended.ts";
import { fromDecimal } from "../../../reals/literals.ts";
import type { Parsed } from "./parse-ordinal.ts";

export function parseReal(text: string): Parsed<Extended> {
  const [, lead = "", sign = "", rest = ""] = /^( *([+-]?))(.*)/s.exec(text) ?? [];
  if (/^inf$/i.test(rest)) return { value: signed(sign === "-", infinity), code: 0 };
  if (/^nan$/i.test(rest)) return { value: indefinite, code: 0 };
  const [number = "", whole = "", fraction = "", exponent = ""] =
    /^(\d*)(?:\.(\d*))?(?:e([+-]?\d*))?/i.exec(rest) ?? [];
  if (number !== rest || /^$|e$/i.test(rest)) return { value: 0n, code: lead.length + number.length + 1 };
  const scale = (Number(exponent) || 0) - fraction.length;
  return { value: fromDecimal(sign === "-", BigInt(whole + fraction), scale), code: 0 };
}
