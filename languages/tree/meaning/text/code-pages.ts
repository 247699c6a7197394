/** Between bytes and UTF-16, by a code page. A page that is not a single-byte one is read as UTF-8. */
import { upperHalfOf } from "../../../facts/code-pages.ts";
import { isEscape, transcode } from "./encodings.ts";

const questionMark = 0x3f;

export function unitsOfBytes(bytes: readonly number[], page: number): readonly number[] {
  const upperHalf = upperHalfOf(page);
  if (!upperHalf) return transcode(bytes, 1, 2);
  return bytes.map((byte) => (byte < 128 ? byte : upperHalf.charCodeAt(byte - 128)));
}

/** A code unit that the page lacks becomes a question mark. */
export function bytesOfUnits(units: readonly number[], page: number): readonly number[] {
  const upperHalf = upperHalfOf(page);
  if (!upperHalf) return transcode(units, 2, 1);
  return units.map((unit) => {
    if (unit < 128 || isEscape(unit)) return unit & 0xff;
    const at = upperHalf.indexOf(String.fromCharCode(unit));
    return at < 0 ? questionMark : 128 + at;
  });
}
