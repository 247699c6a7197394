/** The tree keeps the parentheses that were written, so none needs adding. */

import type { Binary, Expr } from "../../generated/AnySyntax.ts";
import { type Phrase, phrase, separated } from "../../kit/listing.ts";
import { showSpecialised } from "./generics.ts";
import { spellBytes, spellCodePoints, spellLiteral, spellName, spellReal, spellWideText } from "./spelling.ts";
import { showType } from "./types.ts";

export const showExpr = (node: Expr): Phrase => ({ span: node.span, parts: partsOf(node) });

export const showExprs = (nodes: readonly Expr[]): Phrase => ({
  span: nodes[0]?.span ?? 0,
  parts: separated(nodes.map(showExpr), ", "),
});

/** Nothing, or `prefix` and the expression. */
export const showOptional = (prefix: string, node: Expr | null): Phrase[] => (node ? [prefix, showExpr(node)] : []);

function partsOf(node: Expr): Phrase[] {
  switch (node.kind) {
    case "IntegerLiteral":
    case "RealLiteral":
      return [node.text];
    case "StringLiteral":
    case "UnicodeLiteral":
      return [spellLiteral(node.text)];
    case "IntegerValue": {
      const value = BigInt(node.value);
      return [value < 0n ? `$${BigInt.asUintN(64, value).toString(16).toUpperCase()}` : String(value)];
    }
    case "RealValue":
      return [spellReal(node.value)];
    case "ByteText":
      return [spellBytes(node.bytes)];
    case "WideText":
      return [spellWideText(node.units)];
    case "CodePoints":
      return [spellCodePoints(node.points)];
    case "Nil":
      return ["nil"];
    case "Name":
      return [spellName(node.name)];
    case "Inherited":
      return [node.name === null ? "inherited" : `inherited ${spellName(node.name)}`];
    case "TypeOperand":
      return [showType(node.type)];
    case "Select":
      return [showExpr(node.base), ".", spellName(node.name)];
    case "Specialise": {
      const link = node.base?.kind === "Inherited" && node.base.name === null ? " " : ".";
      return [...(node.base ? [showExpr(node.base), link] : []), ...showSpecialised(node)];
    }
    case "Index":
      return [showExpr(node.base), "[", showExprs(node.indices), "]"];
    case "Deref":
      return [showExpr(node.pointer), "^"];
    case "Call":
      return [showExpr(node.callee), "(", showExprs(node.args), ")"];
    case "AddressOf":
      return ["@", showExpr(node.operand)];
    case "Unary":
      return [node.operator === "not" ? "not " : node.operator, showExpr(node.operand)];
    case "Binary":
      return chain(node);
    case "Brackets":
      return ["[", showExprs(node.members), "]"];
    case "Range":
      return [showExpr(node.low), "..", showExpr(node.high)];
    case "Formatted":
      return [showExpr(node.value), ":", showExpr(node.width), ...showOptional(":", node.decimals)];
    case "Parenthesized":
      return ["(", showExpr(node.value), ")"];
    case "ArrayConstant":
      return ["(", showExprs(node.elements), ")"];
    case "RecordConstant": {
      const fields = node.fields.map(({ name, value, span }) => phrase(span, spellName(name), ": ", showExpr(value)));
      return ["(", ...separated(fields, "; "), ")"];
    }
  }
}

/** A loop down the left operands, because `a + b + c + ...` may be very long. */
function chain(last: Binary): Phrase[] {
  const reversed: Phrase[] = [];
  let node: Expr = last;
  for (; node.kind === "Binary"; node = node.left) {
    reversed.push(showExpr(node.right), phrase(node.span, ` ${node.operator} `));
  }
  return [showExpr(node), ...reversed.reverse()];
}
