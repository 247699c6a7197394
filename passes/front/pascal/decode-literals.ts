/**
 * $FF => 255    'it''s'#10 => the bytes    #$20AC => wide text    U'é' => the code point $E9
 *
 * Source is bytes, and a literal keeps them. It becomes wide only if it names a wide character, or if the file is
 * declared to be UTF-8 and the literal is not all ASCII.
 *
 * Widened, quoted bytes are read as UTF-8 unless the file declares another code page, but #233 is the code unit 233. So that `elaborate` can tell them apart, such
 * a character stays an operand of its own:    'caf'#233 => 'caf' + #233
 *
 * It comes after `parse`, so that a syntax tree can be printed as it was written, and before `elaborate`, which folds values.
 */

import { elementsOf } from "../../../languages/facts/blocks.ts";
import { toInteger } from "../../../languages/facts/numbers.ts";
import {
  Binary,
  ByteText,
  CodePoints,
  Decoded,
  type Expr,
  IntegerValue,
  RealValue,
  type Rules,
  WideText,
} from "../../../languages/generated/Decoded.ts";
import { type Switches, Syntax } from "../../../languages/generated/Syntax.ts";
import { refuse } from "../../../languages/kit/diagnostics.ts";
import { rewriterFor } from "../../../languages/kit/language.ts";
import { switchesAt } from "../../../languages/pascal/modes.ts";
import { fromLiteral, toLiteral } from "../../../languages/reals/literals.ts";
import { unitsOfBytes } from "../../../languages/tree/meaning/text/code-pages.ts";
import { wholePass } from "../../driver/pass.ts";
import { codePointFault, decodeUtf8, hex } from "../shared/reading/utf8.ts";
import { isDecimal, type Piece, piecesOf, valueOfDigits } from "./literals.ts";

export const decodeLiterals = wholePass({
  name: "decode-literals",
  summary: "Turns the text of each literal into its value, and checks that `U` literals are UTF-8.",
  from: Syntax,
  to: Decoded,
  run: (program) => decoderFor(program.switches)(program),
});

/** The oracle decodes one declaration at a time, and needs only one of these for them all. */
export function decoderFor(switches: readonly Switches[]): (program: Syntax["program"]) => Decoded["program"] {
  const rules: Rules = {
    IntegerLiteral: ({ text, span }) => decodeInteger(text, span),
    RealLiteral: ({ text }) => decodeReal(text),
    StringLiteral: ({ text, span }) => decodeString(text, switchesAt(switches, span), span),
    UnicodeLiteral: ({ text, span }) => CodePoints(piecesOf(text.slice(1)).flatMap((piece) => pointsOf(piece, span))),
  };
  const rewrite = rewriterFor(
    Decoded,
    () => rules,
    (_, descend) => descend(),
  );
  return (program) => rewrite<"program">(program);
}

const decodeReal = (text: string): Expr => RealValue(toLiteral(fromLiteral(text)));

const digitsThatAreAlwaysExact = 15;

function decodeInteger(text: string, span: number): Expr {
  if (isDecimal(text) && text.length <= digitsThatAreAlwaysExact) return IntegerValue(Number(text));
  const value = valueOfDigits(text);
  const fits = value < 1n << 64n;
  if (isDecimal(text)) return fits ? IntegerValue(toInteger(value)) : decodeReal(text);
  if (!fits) refuse("invalid-literal", "this integer needs more than 64 bits", span);
  return IntegerValue(toInteger(BigInt.asIntN(64, value)));
}

function decodeString(text: string, { utf8, codePage }: Switches, span: number): Expr {
  const pieces = piecesOf(text);
  const isWide = (piece: Piece): boolean =>
    typeof piece === "string" ? utf8 && /[\x80-\xff]/.test(piece) : piece.wide;
  if (!pieces.some(isWide)) return sumOf(narrowOperands(pieces));
  const points = pieces.flatMap((piece) => {
    if (typeof piece !== "string") return [piece.code];
    return utf8 ? decodeUtf8(piece, span) : unitsOfBytes(elementsOf(piece, 1), codePage);
  });
  return WideText(points.flatMap((point) => utf16Of(point, span)));
}

function narrowOperands(pieces: readonly Piece[]): string[] {
  const operands = [""];
  for (const piece of pieces) {
    if (typeof piece === "string") operands[operands.length - 1] += piece;
    else if (piece.code < 0x80) operands[operands.length - 1] += String.fromCharCode(piece.code);
    else operands.push(String.fromCharCode(piece.code), "");
  }
  return operands.filter((bytes) => bytes !== "");
}

/** Balanced, because a table of binary data may have thousands of operands. */
function sumOf(operands: readonly string[]): Expr {
  if (operands.length <= 1) return ByteText(operands.join(""));
  const half = operands.length >> 1;
  return Binary("+", sumOf(operands.slice(0, half)), sumOf(operands.slice(half)));
}

function utf16Of(point: number, span: number): number[] {
  if (point > 0x10ffff) refuse("invalid-literal", `there is no character ${hex(point)}: the last is $10FFFF`, span);
  return point < 0x10000 ? [point] : [0xd800 + ((point - 0x10000) >> 10), 0xdc00 + (point & 0x3ff)];
}

function pointsOf(piece: Piece, span: number): number[] {
  if (typeof piece === "string") return decodeUtf8(piece, span);
  const fault = codePointFault(piece.code);
  return fault ? refuse("invalid-utf8", `a U literal holds only code points, and ${fault}`, span) : [piece.code];
}
