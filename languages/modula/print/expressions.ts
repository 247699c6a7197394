import type { Expr, Range } from "../../generated/AnyModulaSyntax.ts";
import { type Phrase, phrase, separated } from "../../kit/listing.ts";

const printable = (text: string): string => text.replace(/[^\P{Cc}\t]/gu, "\ufffd");

/** Modula-2 has no escapes, so source bytes are shown as UTF-8. */
export const readable = (bytes: string): string =>
  printable(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));

const quoted = (text: string): string => (text.includes('"') ? `'${text}'` : `"${text}"`);

export const commas = (parts: readonly Phrase[]): Phrase => ({ span: 0, parts: separated(parts, ", ") });

export const showRanges = (ranges: readonly Range[]): Phrase =>
  commas(ranges.map(({ low, high, span }) => (high ? phrase(span, show(low), "..", show(high)) : show(low))));

export const show = (node: Expr): Phrase => ({ span: node.span, parts: partsOf(node) });

function partsOf(node: Expr): Phrase[] {
  switch (node.kind) {
    case "IntegerLiteral":
    case "RealLiteral":
    case "StringLiteral":
    case "UnicodeLiteral":
      return [readable(node.text)];
    case "IntegerValue":
      return [`${node.value}`];
    case "RealValue":
      return [`${node.value}`.replace(/^\d+(?=e|$)/, "$&.0").replace("e", "E")];
    case "ByteText":
      return [/^[^ -~]$/.test(node.bytes) ? `${node.bytes.charCodeAt(0).toString(8)}C` : quoted(readable(node.bytes))];
    case "CodePoints":
      return ["U", quoted(printable(node.points.map((point) => String.fromCodePoint(point)).join("")))];
    case "Name":
      return [node.name];
    case "Select":
      return [show(node.base), ".", node.name];
    case "Index":
      return [show(node.base), "[", show(node.index), "]"];
    case "Deref":
      return [show(node.pointer), "^"];
    case "Call":
      return [show(node.callee), "(", commas(node.args.map(show)), ")"];
    case "SetOf":
      return [node.type ? show(node.type) : "", "{", showRanges(node.members), "}"];
    case "Repeated":
      return [show(node.value), " BY ", show(node.count)];
    case "Unary":
      return [node.operator === "NOT" ? "NOT " : node.operator, show(node.operand)];
    case "Binary":
      return [show(node.left), ` ${node.operator} `, show(node.right)];
    case "Parenthesized":
      return ["(", show(node.value), ")"];
  }
}
