import type * as tree from "../../generated/AnyTree.ts";
import { type Phrase, phrase, separated } from "../../kit/listing.ts";
import { quoted } from "../../kit/quote.ts";
import { printCall, printCallee } from "./calls.ts";
import { printConstruction, printHelperCall, printOperator, printProperty } from "./members.ts";
import { localName, type Names, symbolName } from "./names.ts";
import {
  applied,
  atLeast,
  atom,
  infix,
  level,
  list,
  type Operator,
  operators,
  spanning,
  type Term,
  term,
} from "./notation.ts";
import { printBits, printPlace } from "./places.ts";
import { printStatement } from "./statements.ts";
import { ordinal } from "./types.ts";

export const printExpr = (names: Names, expr: tree.Expr): Term => spanning(expr, exprTerm(names, expr));

function exprTerm(names: Names, expr: tree.Expr): Term {
  const print = (operand: tree.Expr): Term => printExpr(names, operand);
  const between = (left: tree.Expr, operator: Operator, right: tree.Expr): Term =>
    infix(print(left), operator, print(right));
  const type = names.types.table[expr.type];
  switch (expr.kind) {
    case "Int":
      return number(ordinal(type, expr.value));
    case "Real":
      return number(String(expr.value).replace(/^-?\d+$/, "$&.0"));
    case "Load":
      return printPlace(names, expr.place);
    case "LoadBits":
      return printBits(names, expr.bits);
    case "AddressOf":
      return term(level.prefix, "@", atLeast(level.atom, printPlace(names, expr.place)));
    case "RoutineAddress":
    case "SymbolAddress":
      return term(level.prefix, `@${symbolName(names, expr.name)}`);
    case "SlotAddress":
      return term(level.prefix, `@${localName(names, expr.local)}`);
    case "TlsBase":
      return term(level.sum, `TlsBase + ${expr.offset}`);
    case "MakeClosure":
      return atom(`Closure(${symbolName(names, expr.name)})`);
    case "Call":
      return printCall(names, expr);
    case "SetJump":
      return applied("SetJmp", printPlace(names, expr.buffer));
    case "IoChecked":
      return applied("iochecked", print(expr.value));

    case "Binary":
    case "Divide":
    case "Overflowing": {
      const real = expr.operator === "div" && type?.kind === "RealType";
      const operation = between(expr.left, operators[real ? "realDiv" : expr.operator], expr.right);
      return expr.kind === "Binary" ? operation : applied("checked", operation);
    }
    case "ToCurrency":
    case "FromCurrency":
      return applied(expr.kind, print(expr.value));
    case "CurrencyBinary": {
      const operator = operators[expr.operator === "div" ? "realDiv" : expr.operator];
      return between(expr.left, { ...operator, symbol: `${operator.symbol}{Currency}` }, expr.right);
    }
    case "ToVariant":
      return applied(`Variant{${expr.varType}}`, print(expr.value));
    case "FromVariant":
      return applied(`${expr.varType}{Variant}`, printPlace(names, expr.variant));
    case "VariantUnary":
      return applied(`${expr.operator === "neg" ? "-" : "not"}{Variant}`, printPlace(names, expr.variant));
    case "VariantBinary":
    case "VariantCompare": {
      const operator = operators[expr.kind === "VariantBinary" ? expr.operator : expr.relation];
      const [left, right] = [expr.left, expr.right].map((operand) => printPlace(names, operand));
      return infix(left, { ...operator, symbol: `${operator.symbol}{Variant}` }, right);
    }
    case "Unary":
      return unary(expr.operator, print(expr.value));
    case "RealFunction":
      return applied("checked", unary(expr.operator, print(expr.value)));
    case "Compare":
    case "SetCompare":
    case "ShortCompare":
    case "StringCompare":
      return between(expr.left, operators[expr.relation], expr.right);
    case "RealCompare":
      return applied("checked", between(expr.left, operators[expr.relation], expr.right));
    case "Not":
      return unary("complement", print(expr.value));
    case "AndThen":
      return between(expr.left, operators.andThen, expr.right);
    case "OrElse":
      return between(expr.left, operators.orElse, expr.right);
    case "Convert":
    case "SetConvert":
    case "ShortFit":
      return applied(names.types.name(expr.type), print(expr.value));
    case "Narrow":
      return applied("checked", applied(names.types.name(expr.type), print(expr.value)));
    case "Advance":
      return applied("Advance", print(expr.pointer), infix(print(expr.count), operators.mul, atom(`${expr.stride}`)));
    case "OpenHigh":
      return applied("High", printPlace(names, expr.array));
    case "ArrayValue":
      return atom("[", ...list(expr.elements.map(print)), "]");
    case "RecordValue":
      return applied(names.types.name(expr.type), ...expr.cells.map((cell) => printCell(names, cell)));
    case "BindVirtual":
      return term(level.prefix, "@", printCallee(names, expr.method).text);
    case "ReadProperty":
      return printProperty(names, expr);
    case "CallHelper":
      return printHelperCall(names, expr);
    case "ApplyOperator":
      return printOperator(names, expr);
    case "NewInstance":
    case "NewRecord":
    case "Reconstruct":
    case "InitObject":
    case "NewObject":
      return printConstruction(names, expr);
    case "Construct": {
      const instance = `construct ${localName(names, expr.local)} := `;
      return atom("(", instance, print(expr.instance).text, " with ", ...inOneLine(names, expr.constructing), ")");
    }
    case "Sequence":
      return atom("(", ...inOneLine(names, expr.first), " ", print(expr.value).text, ")");
    case "Guarded":
      return choice(print(expr.condition), print(expr.value), atom(`Fail(${expr.error})`));
    case "Conditional":
      return choice(print(expr.condition), print(expr.whenTrue), print(expr.whenFalse));

    case "SetValue":
      return atom("[", ...list(expr.members.map((member) => printMember(names, member))), "]");
    case "SetBinary":
      return between(expr.left, operators[expr.operator], expr.right);
    case "In":
      return between(expr.element, operators.in, expr.set);

    case "ShortText":
      return atom(quoted(expr.text));
    case "ShortConcat":
      return applied("ShortConcat", ...expr.parts.map(print));
    case "ShortLength":
      return applied("Length", print(expr.value));
    case "Text": {
      const header = [...printTag(expr.tag), ...(expr.length.kind === "Bytes" ? [printCount(names, expr.length)] : [])];
      return atom(quoted(expr.text), header.length > 0 ? phrase(0, "{", ...list(header), "}") : "");
    }
    case "EmptyHandle":
      return atom(type?.kind === "StringType" ? "''" : "nil");
    case "Length":
      return applied("Length", print(expr.string));
    case "ByteLength":
      return applied("ByteLength", print(expr.string));
    case "Concat":
      return applied("Concat", ...expr.parts.map(print), ...printTag(expr.tag));
    case "Substring": {
      const range = [expr.index, expr.count].map((count) => printCount(names, count));
      return applied("Copy", print(expr.string), ...range, ...printTag(expr.tag));
    }
    case "Transcode":
      return applied(names.types.name(expr.type), print(expr.string), ...printTag(expr.tag));
    case "Characters":
      return applied("Characters", print(expr.string));

    case "PagedText":
      return atom(quoted(expr.text), `{page ${expr.page}}`);
    case "Recode":
      return applied(names.types.name(expr.type), print(expr.string), atom(`page ${expr.page}`));
    case "PagedConcat":
      return applied("Concat", ...expr.parts.map(print), atom(`page ${expr.page}`));
    case "PagedCompare":
      return applied("paged", between(expr.left, operators[expr.relation], expr.right));

    case "ArrayLength":
      return applied("Length", print(expr.array));
    case "NewArray":
      return applied("NewArray", printPlace(names, expr.elements), print(expr.count));
    case "Subarray":
      return applied("Copy", print(expr.array), print(expr.index), print(expr.count));
    case "JoinArrays":
      return applied("Concat", print(expr.left), print(expr.right));
    case "New":
      return atom(`New(${names.types.name(expr.pointee)})`);
  }
}

const inOneLine = (names: Names, statement: tree.Stmt): Phrase[] =>
  separated(
    printStatement(names, statement).map(({ text }) => text),
    " ",
  );

export const printCell = (names: Names, cell: tree.Cell): Term =>
  spanning(cell, atom(`+${cell.offset}: `, printExpr(names, cell.value).text));

const number = (digits: string): Term => term(digits.startsWith("-") ? level.prefix : level.atom, digits);

const choice = (condition: Term, whenTrue: Term, whenFalse: Term): Term =>
  term(
    level.loose,
    "if ",
    atLeast(level.relation, condition),
    " then ",
    atLeast(level.relation, whenTrue),
    " else ",
    whenFalse.text,
  );

function unary(operator: tree.UnaryOperator, operand: Term): Term {
  if (operator === "neg") return term(level.prefix, "-", atLeast(level.atom, operand));
  if (operator === "complement") return term(level.prefix, "not ", atLeast(level.prefix, operand));
  return applied(operator[0].toUpperCase() + operator.slice(1), operand);
}

export function printMember(names: Names, member: tree.Member): Term {
  if (member.kind === "Single") return printExpr(names, member.value);
  return spanning(member, atom(printExpr(names, member.low).text, "..", printExpr(names, member.high).text));
}

/** A tag that the type implies goes without saying. */
export const printTag = (tag: tree.Tag): Term[] =>
  tag.kind === "Encoding" ? [spanning(tag, atom(`tag ${tag.code}`))] : [];

export function printCount(names: Names, count: tree.Count): Term {
  const value = printExpr(names, count.value);
  return count.kind === "Elements" ? value : spanning(count, atom(atLeast(level.prefix, value), " bytes"));
}
