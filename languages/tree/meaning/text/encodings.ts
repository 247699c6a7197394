/** Conversions between UTF-8, UTF-16 and code points, named by their elements' width. See `docs/reference/text.md`. */
import { maxCodePoint } from "../../../facts/builtin-types.ts";

/** A byte that starts no valid sequence is carried as this lone surrogate plus the byte. */
const escapeBase = 0xdc00;
const replacement = 0xfffd;
/** The least code point that needs 1, 2, 3 and 4 bytes. */
const leastOfLength = [0, 0x80, 0x800, 0x10000];

export const isEscape = (point: number): boolean => point >= escapeBase + 0x80 && point <= escapeBase + 0xff;

export const bytesOf = (text: string): number[] => Array.from(text, (byte) => byte.charCodeAt(0));

export const textOf = (bytes: readonly number[]): string => bytes.map((byte) => String.fromCharCode(byte)).join("");

export function transcode(elements: readonly number[], from: number, to: number): readonly number[] {
  if (from === to) return elements;
  const points = from === 1 ? fromUtf8(elements) : from === 2 ? fromUtf16(elements) : elements;
  const valid = points.map((point) => (point > maxCodePoint ? replacement : point));
  return to === 4 ? valid : valid.flatMap(to === 1 ? toUtf8 : toUtf16);
}

function fromUtf8(bytes: readonly number[]): number[] {
  const points: number[] = [];
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes[at];
    const length = Math.clz32(~(lead << 24));
    const rest = bytes.slice(at + 1, at + length);
    const point = rest.reduce((high, byte) => (high << 6) | (byte & 0x3f), lead & (0x7f >> length));
    const isSequence =
      length >= 2 && length <= 4 && rest.length === length - 1 && rest.every((byte) => byte >> 6 === 2);
    const isValid = isSequence && point >= leastOfLength[length - 1] && point <= maxCodePoint && !isEscape(point);
    points.push(isValid ? point : lead < 0x80 ? lead : escapeBase + lead);
    at += isValid ? length : 1;
  }
  return points;
}

function toUtf8(point: number): number[] {
  if (point < 0x80 || isEscape(point)) return [point & 0xff];
  const following = leastOfLength.findLastIndex((least) => point >= least);
  const lead = ((0xff80 >> following) & 0xff) | (point >> (6 * following));
  return [
    lead,
    ...Array.from({ length: following }, (_, index) => 0x80 | ((point >> (6 * (following - 1 - index))) & 0x3f)),
  ];
}

const fromUtf16 = (units: readonly number[]): number[] =>
  Array.from(textOf(units), (point) => point.codePointAt(0) ?? 0);

const toUtf16 = (point: number): number[] =>
  String.fromCodePoint(point)
    .split("")
    .map((unit) => unit.charCodeAt(0));
