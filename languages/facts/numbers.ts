/** Numbers as programs hold them, so that a program in memory is exactly its JSON. */

import type { Quantity } from "../kit/ids.ts";

/** A number when that is exact, else decimal digits. `BigInt(integer)` reads both. */
export type Integer = number | string;

export function toInteger(value: bigint): Integer {
  const rounded = Number(value);
  return Number.isSafeInteger(rounded) ? rounded : value.toString();
}

/** A number, or the name of one that JSON lacks. `Number(real)` reads both. */
export function toReal(value: number): number | string {
  if (Object.is(value, -0)) return "-0";
  return Number.isFinite(value) ? value : String(value);
}

export const alignUp = (offset: Quantity, align: Quantity): number => Math.ceil(offset / align) * align;

/** The low `size` bytes of an integer, least significant first, one character each. */
export function littleEndian(value: Integer | bigint, size: Quantity): string {
  const bits = typeof value === "string" ? BigInt(value) : value;
  let bytes = "";
  for (let index = 0; index < size; index++) {
    const rest =
      typeof bits === "number" ? Math.floor(bits / 256 ** index) : Number((bits >> BigInt(8 * index)) & 255n);
    bytes += String.fromCharCode(rest & 255);
  }
  return bytes;
}

/** Bytes as text, one character each. (TextDecoder's "latin1" is really windows-1252.) */
export function latin1(bytes: Uint8Array): string {
  const mostArguments = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += mostArguments) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + mostArguments));
  }
  return text;
}

/** A Currency counts ten-thousandths. */
export const currencyScale = 10000;
