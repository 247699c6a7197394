/** Strict UTF-8, for the `U` literals of every source language. TextDecoder cannot say where or why bytes are wrong. */
import { refuse } from "../../../../languages/kit/diagnostics.ts";

const leastForLength = [0, 0, 0x80, 0x800, 0x10000];

export const hex = (value: number): string => `$${value.toString(16).toUpperCase().padStart(2, "0")}`;

function refuseBytes(reason: string, span: number): never {
  return refuse("invalid-utf8", `this literal is not valid UTF-8: ${reason}; save the file as UTF-8`, span);
}

/** Why a number is not a code point that text may hold, or null if it is one. */
export function codePointFault(point: number): string | null {
  if (point > 0x10ffff) return `${hex(point)} is above the last code point, $10FFFF`;
  return point >= 0xd800 && point <= 0xdfff ? `${hex(point)} is a surrogate` : null;
}

/** The code points of `bytes`, which holds one character for each byte. */
export function decodeUtf8(bytes: string, span: number): number[] {
  const points: number[] = [];
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes.charCodeAt(at++);
    if (lead < 0x80) {
      points.push(lead);
      continue;
    }
    if (lead < 0xc0 || lead >= 0xf8) refuseBytes(`the byte ${hex(lead)} cannot start a character`, span);
    const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    let point = lead & (0x7f >> length);
    for (let count = 1; count < length; count++) {
      const next = bytes.charCodeAt(at++);
      if ((next & 0xc0) !== 0x80) refuseBytes(`the sequence that starts with ${hex(lead)} is cut off`, span);
      point = (point << 6) | (next & 0x3f);
    }
    if (point < leastForLength[length]) refuseBytes(`${length} bytes are an overlong form of ${hex(point)}`, span);
    const fault = codePointFault(point);
    if (fault) refuseBytes(fault, span);
    points.push(point);
  }
  return points;
}

/** Source bytes as text, for a file's name or a message. */
export const textOfBytes = (bytes: string): string =>
  new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));

/** Text as UTF-8, with one character for each byte. */
export const bytesOfText = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
