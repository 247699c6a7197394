/** Integers and members of enumerations as fpc reads them. `docs/reference/text.md` gives the rules. */

import type { EnumMember } from "../../../generated/AnyTree.ts";
import type { Quantity } from "../../../kit/ids.ts";

export const longestNumber = 255;

/** `code` is 0, or the position from 1 at which parsing stopped; the value is then 0. */
export interface Parsed<T> {
  readonly value: T;
  readonly code: number;
}

const bases: Readonly<Record<string, number>> = { "": 10, "%": 2, "&": 8 };

/** The value is in 64 bits, not yet cut to the variable's size. */
export function parseInteger(text: string, size: Quantity, signed: boolean): Parsed<bigint> {
  const [, lead = "", sign = "", prefix = "", digits = ""] = /^([ \t]*([+-]?)([$%&x]|0x|))([^\0]*)/i.exec(text) ?? [];
  const stoppedAt = (offset: Quantity): Parsed<bigint> => ({ value: 0n, code: offset + 1 });
  const [base, isNegative] = [bases[prefix] ?? 16, sign === "-"];
  if (digits === "") return stoppedAt(lead.length);
  if (isNegative && !signed) return stoppedAt(Math.min(lead.length + digits.search(/[^0]|$/), text.length - 1));

  const limit = signed && base === 10 ? 2n ** 63n - (isNegative ? 0n : 1n) : 2n ** 64n - 1n;
  let magnitude = 0n;
  for (const [index, character] of [...digits].entries()) {
    const digit = Number.parseInt(character, base);
    if (Number.isNaN(digit)) return stoppedAt(lead.length + index);
    magnitude = magnitude * BigInt(base) + BigInt(digit);
    if (magnitude > limit) return stoppedAt(lead.length + index);
  }
  if (!signed) return { value: magnitude, code: 0 };
  const isPattern = base !== 10 && !isNegative && magnitude >> BigInt(8 * size) === 0n;
  return { value: BigInt.asIntN(isPattern ? 8 * size : 64, isNegative ? -magnitude : magnitude), code: 0 };
}

const upper = (text: string): string => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());

export function parseMember(text: string, members: readonly EnumMember[]): Parsed<number> {
  const start = text.search(/[^ ]|$/);
  const word = upper(text.slice(start));
  const found = members.find(({ name }) => upper(name) === word);
  if (found) return { value: found.value, code: 0 };
  let matched = 0;
  while (matched < word.length && members.some(({ name }) => upper(name).startsWith(word.slice(0, matched + 1))))
    matched++;
  return { value: 0, code: start + matched + 1 };
}
