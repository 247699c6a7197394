/**
 * A literal's symbol follows from its content alone. So a routine's code does not depend on what else is in the program,
 * and units that are compiled apart agree on their literals. No source language has a `$` in its names.
 */
import type { Quantity } from "../../../languages/kit/ids.ts";

export interface Literal {
  /** Its first bytes; zeros follow up to its size. */
  readonly bytes: string;
  readonly size: Quantity;
}

const longestHint = 24;

/** FNV-1a, 64 bits. Each product is split into 32-bit halves, since a bigint for each byte is slow. */
export function hashOf(text: string): string {
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (let at = 0; at < text.length; at++) {
    const mixed = (low ^ text.charCodeAt(at)) >>> 0;
    const product = mixed * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (mixed << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
}

/** `string$Hello_world`, for a short text of letters, digits and spaces. Null for any other. */
export const spelledSymbol = (text: string): string | null =>
  text.length <= longestHint && /^[A-Za-z0-9 ]+$/.test(text) ? `string$${text.replaceAll(" ", "_")}` : null;

/** `string$Hello_world$` and a hash. The words that `hint` starts with are there only for the reader. */
export function hashedSymbol(kind: "string" | "bytes", hint: string, { bytes, size }: Literal): string {
  const words = hint.slice(0, longestHint).match(/[A-Za-z0-9]{2,}/g);
  return [kind, ...(words ? [words.join("_")] : []), hashOf(`${size}:${bytes}`)].join("$");
}

/** The whole content, which no other literal can share: for one whose hash collides with another's. */
export const exactSymbol = ({ bytes, size }: Literal): string =>
  `exact$${size}$${bytes.replace(/[^A-Za-z0-9]/g, (byte) => `_${byte.charCodeAt(0).toString(16).padStart(2, "0")}`)}`;
