/** Classes of source bytes, by their codes. Past the end of a text the code is NaN, which is in no class. */
import { hex } from "./utf8.ts";

export const code = {
  lineFeed: 10,
  carriageReturn: 13,
  space: 32,
  dollar: 36,
  openParenthesis: 40,
  star: 42,
  slash: 47,
  openBrace: 123,
} as const;

/** With which some editors start a file in UTF-8. */
export const byteOrderMark = "\xef\xbb\xbf";

/** Ctrl-Z, with which DOS editors end a file. */
export const endOfFile = "\x1a";

export const isBlank = (byte: number): boolean => byte === code.space || (byte >= 9 && byte <= 13);

export const isLineEnd = (byte: number): boolean => byte === code.lineFeed || byte === code.carriageReturn;

export const isDigit = (byte: number): boolean => byte >= 48 && byte <= 57;

export const startsName = (byte: number): boolean => ((byte | 32) >= 97 && (byte | 32) <= 122) || byte === 95;

export const continuesName = (byte: number): boolean => startsName(byte) || isDigit(byte);

/** The digits that may follow each radix sign. */
export const digitsAfter: Readonly<Record<string, ((byte: number) => boolean) | undefined>> = {
  $: (byte) => isDigit(byte) || ((byte | 32) >= 97 && (byte | 32) <= 102),
  "&": (byte) => byte >= 48 && byte <= 55,
  "%": (byte) => byte === 48 || byte === 49,
};

/** What word processors and web pages put into pasted code, in UTF-8 and in Windows-1252. */
const strays: readonly (readonly [RegExp, string])[] = [
  [/^(\xe2\x80[\x98-\x9f]|[\x91-\x94]|\xc2?\xb4|`)/, "this is a typographic quote; write a plain apostrophe (')"],
  [/^(\xc2?\xa0|\xe2\x80[\x80-\x8a\xaf])/, "this is a non-breaking or typographic space; write a plain space"],
  [/^(\xe2\x80[\x8b-\x8f]|\xef\xbb\xbf)/, "there is an invisible character here (zero-width, or a BOM); delete it"],
  [/^(\xe2\x80[\x90-\x95]|\xe2\x88\x92|[\x96\x97])/, "this is a typographic dash; write a plain minus sign (-)"],
  [/^[\x80-\xff]/, "a character outside ASCII may stand only in a string or a comment"],
  [/^"/, "strings are written in single quotes, as in 'text'"],
  [/^\}/, 'this "}" closes no comment'],
  [/^!=/, 'Pascal has no "!="; write "<>"'],
];

/** Why the text that starts here is no token. */
export function explainStray(text: string): string {
  const known = strays.find(([pattern]) => pattern.test(text));
  if (known) return known[1];
  const byte = text.charCodeAt(0);
  return `unexpected ${byte > code.space && byte < 127 ? `character "${text[0]}"` : `byte ${hex(byte)}`}`;
}
