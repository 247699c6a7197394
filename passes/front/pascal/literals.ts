/** What the text of a literal means. The scanner has already checked its shape. */

const radixPrefixes: Readonly<Record<string, string>> = { $: "0x", "&": "0o", "%": "0b" };

export const isDecimal = (text: string): boolean => !(text[0] in radixPrefixes);

/** `12`, `$FF`, `&17` or `%101`. */
export const valueOfDigits = (text: string): bigint =>
  BigInt(isDecimal(text) ? text : radixPrefixes[text[0]] + text.slice(1));

/** Quoted bytes, or one character by its number. fpc takes a number as wide if it is written too long for a byte. */
export type Piece = string | { readonly code: number; readonly wide: boolean };

const digitsInByte: Readonly<Record<string, number>> = { $: 2, "&": 3, "%": 8 };

/** The pieces of `'it''s'#13^J`. */
export function piecesOf(literal: string): Piece[] {
  const pieces: Piece[] = [];
  for (let at = 0; at < literal.length; ) {
    const first = literal[at];
    let end = at + 2;
    if (first === "^") {
      const code = literal.charCodeAt(at + 1);
      pieces.push({ code: (code >= 97 && code <= 122 ? code - 32 : code) ^ 64, wide: false });
    } else if (first === "#") {
      while (end < literal.length && !"#^'".includes(literal[end])) end++;
      const number = literal.slice(at + 1, end);
      const code = Number(valueOfDigits(number));
      const isLong = isDecimal(number) ? number.length > 3 : number.length - 1 > digitsInByte[number[0]];
      pieces.push({ code, wide: code > 255 || isLong });
    } else {
      end = literal.indexOf(first, at + 1) + 1;
      // A doubled quote ends one piece, which keeps it, and starts the next.
      pieces.push(literal.slice(at + 1, literal[end] === first ? end : end - 1));
    }
    at = end;
  }
  return pieces;
}

/** A string literal's bytes, for where only a name is wanted. */
export const bytesOf = (literal: string): string =>
  piecesOf(literal)
    .map((piece) => (typeof piece === "string" ? piece : String.fromCharCode(piece.code)))
    .join("");
