/**
 * 0FFH => 255    101C => the byte 65    "it's" => the bytes    U'é' => the code point $E9
 *
 * Source is bytes, and a plain literal keeps them. `U` literals go through the same strict decoder as Pascal's.
 * It comes after `parse`, so that a syntax tree can be printed as it was written, and before `elaborate`, which folds values.
 */

import { toInteger } from "../../../languages/facts/numbers.ts";
import {
  ByteText,
  CodePoints,
  type Expr,
  IntegerValue,
  ModulaDecoded,
  RealValue,
  type Rules,
} from "../../../languages/generated/ModulaDecoded.ts";
import { ModulaSyntax } from "../../../languages/generated/ModulaSyntax.ts";
import { refuse } from "../../../languages/kit/diagnostics.ts";
import { rewriterFor } from "../../../languages/kit/language.ts";
import { isOrdinary } from "../../../languages/reals/extended.ts";
import { fromLiteral, toLiteral } from "../../../languages/reals/literals.ts";
import { wholePass } from "../../driver/pass.ts";
import { decodeUtf8 } from "../shared/reading/utf8.ts";

const rules: Rules = {
  IntegerLiteral: ({ text, span }) => decodeInteger(text, span),
  RealLiteral: ({ text, span }) =>
    isOrdinary(fromLiteral(text))
      ? RealValue(toLiteral(fromLiteral(text)))
      : refuse("invalid-literal", "this number is too large for a LONGREAL", span),
  StringLiteral: ({ text }) => ByteText(text.slice(1, -1)),
  UnicodeLiteral: ({ text, span }) => CodePoints(decodeUtf8(text.slice(2, -1), span)),
};

export const decodeLiterals = wholePass({
  name: "decode-literals",
  summary: "Turns the text of each literal into its value, and checks that `U` literals are UTF-8.",
  from: ModulaSyntax,
  to: ModulaDecoded,
  run: (program) =>
    rewriterFor(
      ModulaDecoded,
      () => rules,
      (_, descend) => descend(),
    )<"program">(program),
});

function decodeInteger(text: string, span: number): Expr {
  const value = valueOfDigits(text);
  if (value === null)
    refuse("invalid-literal", "a whole number is decimal, or like 0FFH (hex), 17B or 15C (octal)", span);
  if (!text.endsWith("C"))
    return value < 1n << 64n
      ? IntegerValue(toInteger(value))
      : refuse("invalid-literal", "this integer needs more than 64 bits", span);
  return value < 256n
    ? ByteText(String.fromCharCode(Number(value)))
    : refuse("invalid-literal", "the last CHAR is 377C", span);
}

function valueOfDigits(text: string): bigint | null {
  if (/^\d+$/.test(text)) return BigInt(text);
  if (/^[\dA-F]+H$/.test(text)) return BigInt(`0x${text.slice(0, -1)}`);
  return /^[0-7]+[BC]$/.test(text) ? BigInt(`0o${text.slice(0, -1)}`) : null;
}
