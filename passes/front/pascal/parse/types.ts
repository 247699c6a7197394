import {
  ArrayType,
  BitpackedType,
  CodePageType,
  DynamicArrayType,
  EnumMember,
  EnumType,
  type Expr,
  FileType,
  MemberType,
  NamedType,
  PointerType,
  RoutineType,
  SetType,
  SpecialisedType,
  StringType,
  SubrangeType,
  type Type,
} from "../../../../languages/generated/Syntax.ts";
import { isBorlandMode, isIsoMode } from "../../../../languages/pascal/modes.ts";
import type { Cursor } from "./cursor.ts";
import { typeDirectives } from "./directives.ts";
import { expression, simpleExpression } from "./expressions.ts";
import { acceptSpecialize, typeArguments } from "./generics.ts";
import { objectType } from "./objects.ts";
import { recordType } from "./records.ts";
import { signature } from "./routines.ts";
import { refuseUnsupportedType } from "./unsupported.ts";

export const type = (input: Cursor): Type => input.nested(anyType);

function anyType(input: Cursor): Type {
  const { span } = input;
  const bitpacked = input.accept("bitpacked");
  if (bitpacked && (input.at("array") || input.at("record"))) return BitpackedType(type(input), span);
  // Nothing else has parts that are smaller than a byte.
  const packed = bitpacked || input.accept("packed");
  refuseUnsupportedType(input);
  if (input.accept("array")) return arrayType(input, packed, span);
  if (input.at("record")) return recordType(input, packed);
  const { symbol } = input;
  if (symbol === "class" || symbol === "object" || symbol === "interface") return objectType(input, symbol, packed);
  if (input.word === "class" && !/^(;|\.\.|\))$/.test(input.peekSymbol())) {
    input.fail("classes need {$mode objfpc} or {$mode delphi}");
  }
  if (input.accept("set")) {
    input.expect("of");
    return SetType(packed, type(input), span);
  }
  if (input.accept("file")) return FileType(input.accept("of") ? type(input) : null, span);
  if (packed) input.expected('"array", "record", "set" or "file"');
  skipSystemBeforeString(input);
  if (input.accept("string")) return StringType(input.at("[") ? capacity(input) : null, span);
  if (input.accept("^") || (isIsoMode(input.switches.mode) && input.accept("@")))
    return PointerType(input.at("^") ? type(input) : typeName(input), span);
  if (input.at("procedure") || input.at("function")) return routineType(input);
  if (input.at("(") && input.peek().category === "name" && /^(,|\)|=|:=)$/.test(input.peekSymbol(2))) {
    return enumType(input);
  }
  // The scanner took the `^T` of a pointer type for a character.
  if (/^\^[a-z_]$/i.test(input.token.text) && input.peekSymbol() !== "..") {
    return PointerType(qualified(input, input.next().text.slice(1), span + 1), span);
  }
  return atSpecialisedType(input) ? typeName(input) : subrangeOrName(input);
}

/** `System.String` is `string`, although that is a keyword and no name of System's. */
export function skipSystemBeforeString(input: Cursor): void {
  if (input.word !== "system" || input.peekSymbol() !== "." || input.peek(2).text.toLowerCase() !== "string") return;
  input.next();
  input.next();
}

/** type-name = "string" | "file" | {name "."} ["specialize"] name type-arguments {"." name} */
export function typeName(input: Cursor): Type {
  const { span } = input;
  const hint = "declare this type in a type section, and use its name here";
  refuseUnsupportedType(input);
  skipSystemBeforeString(input);
  if (input.accept("string")) return input.at("[") ? input.expected("a type's name", hint) : StringType(null, span);
  if (input.accept("file")) return input.at("of") ? input.expected("a type's name", hint) : FileType(null, span);
  if (!input.atName()) input.expected("a type's name", /^(array|record|set|\^|\()$/.test(input.symbol) ? hint : "");
  const marked = acceptSpecialize(input);
  return qualified(input, input.next().text, span, marked);
}

function qualified(input: Cursor, first: string, span: number, isFirstMarked = false): Type {
  const names = [first];
  let marked = isFirstMarked;
  while (!marked && input.accept(".")) {
    marked = acceptSpecialize(input);
    names.push(input.identifier().name);
  }
  const [unit, name] = [names.slice(0, -1).join(".") || null, names[names.length - 1]];
  const args = typeArguments(input, marked);
  if (args.length === 0) return NamedType(unit, name, span);
  let named: Type = SpecialisedType(marked, unit, name, args, span);
  for (let length = 1; input.accept("."); length++) {
    input.checkChain(length);
    named = MemberType(named, input.identifier().name, span);
  }
  return named;
}

/** Whether the type here is a name, perhaps with dots, that has type arguments. */
function atSpecialisedType(input: Cursor): boolean {
  let last = 0;
  while (input.peekSymbol(last + 1) === ".") last += 2;
  const isMarked = input.peek(last).text.toLowerCase() === "specialize" && input.peek(last + 1).category === "name";
  return input.atName() && (isMarked || input.peekSymbol(last + 1) === "<");
}

/** "[" expression "]" */
function capacity(input: Cursor): Expr {
  input.expect("[");
  const size = expression(input);
  input.expect("]");
  return size;
}

/** array-type = "array" ["[" type {"," type} "]"] "of" type */
function arrayType(input: Cursor, packed: boolean, span: number): Type {
  if (input.accept("of")) return DynamicArrayType(type(input), span);
  input.expect("[");
  const indices = input.list(type);
  input.expect("]");
  input.expect("of");
  return ArrayType(packed, indices, type(input), span);
}

/** enum-type = "(" name ["=" expression] {"," name ["=" expression]} ")" */
function enumType(input: Cursor): Type {
  const { span } = input.next();
  const members = input.list(() => {
    const member = input.identifier();
    const { mode } = input.switches;
    if (input.at(":=") && isBorlandMode(mode)) input.fail(`mode ${mode} takes no ":=" here; mode delphi writes "="`);
    if (input.at("=") && mode === "tp") input.fail("in mode tp, the members of an enumeration take no values");
    return EnumMember(member.name, input.accept("=") || input.accept(":=") ? expression(input) : null, member.span);
  });
  input.expect(")");
  return EnumType(members, span);
}

/** routine-type = ("procedure" | "function") signature ["of" "object" | "is" "nested"] type-directives */
function routineType(input: Cursor): Type {
  const { text, span } = input.next();
  const heading = signature(input, text === "function");
  const ofObject = input.accept("of");
  if (ofObject) input.expect("object");
  const nested = input.accept("is") || input.acceptWord("is");
  if (nested && !input.switches.modeSwitches.includes("nestedprocvars")) {
    input.fail('"is nested" needs {$modeswitch nestedprocvars}');
  }
  if (nested && !input.acceptWord("nested")) input.expected('"nested"');
  return RoutineType(heading, nested, ofObject, typeDirectives(input), span);
}

/** simple-expression ".." simple-expression | type-name ["(" code-page ")"]: both may begin with a name. */
function subrangeOrName(input: Cursor): Type {
  const { span, symbol } = input;
  if (symbol === "(") input.fail('a type that starts with "(" is a list of names; for a range, write "+" before it');
  if (symbol !== "" && !["+", "-", "not"].includes(symbol)) input.expected("a type");
  const low = simpleExpression(input);
  if (input.accept("..")) return SubrangeType(low, simpleExpression(input), span);
  const named = namedType(low.kind === "Call" && low.args.length === 1 ? low.callee : low, span);
  if (!named) return input.expected('".."', "a range is written low..high");
  return low.kind === "Call" ? CodePageType(named, low.args[0], span) : named;
}

function namedType(written: Expr, span: number): NamedType | null {
  if (written.kind === "Name") return NamedType(null, written.name, span);
  const unit = written.kind === "Select" ? namedType(written.base, span) : null;
  if (!unit || written.kind !== "Select") return null;
  return NamedType(unit.unit ? `${unit.unit}.${unit.name}` : unit.name, written.name, span);
}
