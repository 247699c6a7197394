/** Evaluates the expression of {$if}. Terms are functions, so that `defined(X) and (X > 1)` can stop early. */
import { pointerSize } from "../../../../languages/facts/target.ts";
import { type Token, Word } from "../../../../languages/generated/Tokens.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { words } from "../../../../languages/kit/words.ts";
import { limits, refuseOverLimit } from "../../shared/reading/limits.ts";
import { bytesOf, valueOfDigits } from "../literals.ts";
import type { Directive } from "./directives.ts";
import type { Lexer } from "./lexer.ts";
import { Scanner } from "./scanner.ts";

type Value = boolean | bigint | string;
type Term = () => Value;

const levels = [words("= <> < <= > >="), words("+ - or xor"), words("* div mod and shl shr")];

const typesBySize = {
  1: "byte shortint char ansichar boolean",
  2: "word smallint widechar",
  4: "longint longword cardinal dword single uchar",
  8: "int64 qword uint64 double real extended",
};
const pointerSized = words("pointer ptrint ptruint sizeint sizeuint nativeint nativeuint pchar");

export function conditionHolds(lexer: Lexer, { argument, span }: Directive): boolean {
  const tokens: Word[] = [];
  const scanner = new Scanner(argument, span);
  while (scanner.advance(false) === "token") tokens.push(scanner.token(undefined));
  if (tokens.length > limits.nesting) refuseOverLimit("tokens in a condition", limits.nesting, span);
  let at = 0;
  const fail = (message: string): never => refuse("directive", `${message} in this condition`, span);
  const lack = (what: string): never => refuse("unsupported", `${what} in {$if} is not supported`, span);
  const peek = (): string => tokens[at]?.text.toLowerCase() ?? "";
  const take = (): Word => tokens[at++] ?? fail("an operand is missing");
  const expect = (symbol: string): unknown => (peek() === symbol ? take() : fail(`"${symbol}" is missing`));

  function truth(value: Value): boolean {
    if (typeof value === "boolean") return value;
    return value === 0n || value === 1n ? value === 1n : fail("a value is neither true nor false");
  }

  function expression(level: number): Term {
    if (level === levels.length) return factor();
    let term = expression(level + 1);
    while (levels[level].includes(peek())) {
      const [left, operator, right] = [term, take().text.toLowerCase(), expression(level + 1)];
      term = () => {
        const first = left();
        if (operator === "and" && first === false) return false;
        if (operator === "or" && first === true) return true;
        return operate(operator, first, right()) ?? fail(`"${operator}" cannot take these operands`);
      };
    }
    return term;
  }

  function factor(): Term {
    const token = take();
    const text = token.text.toLowerCase();
    if (text === "not" || text === "-") {
      const operand = factor();
      return () => (text === "not" ? !truth(operand()) : (operate("-", 0n, operand()) ?? fail("a number is missing")));
    }
    if (text === "(") {
      const inner = expression(0);
      expect(")");
      return inner;
    }
    if (token.category !== "name" || peek() !== "(") return () => operandValue(token, 0);
    expect("(");
    const operand = take().text;
    if (text !== "defined" && peek() !== ")") lack(`this use of ${token.text}`);
    expect(")");
    if (text === "defined") return () => lexer.symbols.has(operand.toUpperCase());
    return () => (text === "sizeof" ? sizeOf(lexer, operand.toLowerCase()) : null) ?? lack(`${token.text}(${operand})`);
  }

  function operandValue({ category, text }: Word, depth: number): Value {
    if (category === "integer") return valueOfDigits(text);
    if (category === "string") return bytesOf(text);
    if (category !== "name") return lack(`"${text}"`);
    const name = text.toUpperCase();
    if (name === "TRUE" || name === "FALSE") return name === "TRUE";
    const macro = lexer.symbols.get(name)?.trim();
    const meaning = macro ? new Scanner(macro, span).token(undefined) : literalConstant(lexer.tokens, name);
    if (meaning && depth < limits.includeDepth) return operandValue(meaning, depth + 1);
    return lack(`${text}, which is neither a macro nor a constant that this module defines by one literal,`);
  }

  const whole = expression(0);
  if (at < tokens.length) lack(`"${peek()}"`);
  return truth(whole());
}

/** The value in `NAME = value;`, if the module has said that exactly once so far: there are no scopes yet. */
function literalConstant(tokens: readonly Token[], name: string): Word | undefined {
  const word = (at: number): Word => {
    const token = tokens[at];
    return token?.kind === "Word" ? token : Word("end", "");
  };
  const places = [...tokens.keys()].filter(
    (at) => word(at + 1).text === "=" && word(at).text.toUpperCase() === name && /^(const|;)$/.test(word(at - 1).text),
  );
  return places.length === 1 && word(places[0] + 3).text === ";" ? word(places[0] + 2) : undefined;
}

function sizeOf({ setting, current }: Lexer, type: string): bigint | null {
  if (type === "integer") return current.modeSwitches.includes("objpas") ? 4n : 2n;
  if (pointerSized.includes(type)) return BigInt(pointerSize(setting.options.target));
  const entry = Object.entries(typesBySize).find(([, names]) => words(names).includes(type));
  return entry ? BigInt(entry[0]) : null;
}

const relations: Readonly<Record<string, (order: number) => boolean>> = {
  "=": (order) => order === 0,
  "<>": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

const arithmetic: Readonly<Record<string, (a: bigint, b: bigint) => bigint | null>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  div: (a, b) => (b === 0n ? null : a / b),
  mod: (a, b) => (b === 0n ? null : a % b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a << (b & 63n),
  shr: (a, b) => a >> (b & 63n),
};

function operate(operator: string, a: Value, b: Value): Value | null {
  if (typeof a !== typeof b) return null;
  if (operator in relations) return relations[operator](a < b ? -1 : a > b ? 1 : 0);
  if (typeof a === "bigint" && typeof b === "bigint") return arithmetic[operator](a, b);
  if (typeof a !== "boolean" || !["and", "or", "xor"].includes(operator)) return null;
  return arithmetic[operator](BigInt(a), BigInt(b)) === 1n;
}
