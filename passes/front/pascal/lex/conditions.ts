/**
 * Evaluates the expression of {$if}. Terms are functions, so that `declared(X) and (X > 1)` can stop early, and so that
 * the oracle is asked only what is needed.
 */
import type { Word } from "../../../../languages/generated/Tokens.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { words } from "../../../../languages/kit/words.ts";
import { fromLiteral } from "../../../../languages/reals/literals.ts";
import { limits, refuseOverLimit } from "../../shared/reading/limits.ts";
import { bytesOf, isDecimal, valueOfDigits } from "../literals.ts";
import { type Constant, operate, ordinal, ordinalOf } from "./condition-values.ts";
import type { Declarations, Measure, QualifiedName } from "./declarations.ts";
import type { Directive } from "./directives.ts";
import type { Lexer } from "./lexer.ts";
import { Scanner } from "./scanner.ts";

type Term = () => Constant;

const levels = [words("= <> < <= > >= in"), words("+ - or xor"), words("* / div mod and shl shr")];

const measures: readonly Measure[] = ["SizeOf", "Low", "High"];

function literalValue({ category, text }: Word): Constant | null {
  if (category === "real") return { kind: "real", value: fromLiteral(text) };
  if (category === "string") return { kind: "text", value: bytesOf(text) };
  if (category !== "integer") return null;
  return ordinal(isDecimal(text) ? valueOfDigits(text) : BigInt.asIntN(64, valueOfDigits(text)));
}

export const valueOfCondition = (lexer: Lexer, directive: Directive): Constant => read(lexer, directive).value;

export function conditionHolds(lexer: Lexer, directive: Directive): boolean {
  const { value, truth } = read(lexer, directive);
  return truth(value);
}

function read(lexer: Lexer, { argument, span }: Directive): { value: Constant; truth(of: Constant): boolean } {
  const scanner = new Scanner(argument, span);
  const scan = (): Word | undefined => (scanner.advance(false) === "token" ? scanner.token(undefined) : undefined);
  let ahead = scan();
  let count = 0;
  const declarations = (): Declarations => lexer.oracle(lexer, span);
  const fail = (message: string): never => refuse("directive", `${message} in this condition`, span);
  const peek = (): string => ahead?.text.toLowerCase() ?? "";

  function take(): Word {
    const token = ahead ?? fail("an operand is missing");
    if (++count > limits.nesting) refuseOverLimit("tokens in a condition", limits.nesting, span);
    ahead = scan();
    return token;
  }
  const accept = (symbol: string): boolean => peek() === symbol && take() !== undefined;
  const expect = (symbol: string): boolean => accept(symbol) || fail(`"${symbol}" is missing`);
  const name = (): string => (ahead?.category === "name" ? take().text.replace("&", "") : fail("a name is missing"));

  /** A misspelt name is the likeliest cause of a wrong operand. */
  function misuse(message: string, ...operands: Constant[]): never {
    for (const operand of operands)
      if (operand.kind === "text" && operand.isName)
        fail(`${operand.value} is neither a macro with a value nor a constant that is declared earlier,`);
    return fail(message);
  }

  function truth(constant: Constant): boolean {
    const isBoolean = constant.kind === "ordinal" && (constant.value === 0n || constant.value === 1n);
    return isBoolean ? constant.value === 1n : misuse("a value is neither true nor false", constant);
  }

  const ord = (constant: Constant): bigint => ordinalOf(constant) ?? misuse("an ordinal is missing", constant);

  const apply = (operator: string, left: Constant, right: Constant): Constant =>
    operate(operator, left, right) ?? misuse(`"${operator}" cannot take these operands`, left, right);

  /** expression = operand {operator operand}, with an operand of the next level */
  function expression(level: number = 0): Term {
    if (level === levels.length) return factor();
    let term = expression(level + 1);
    while (levels[level].includes(peek())) {
      const [left, operator, right] = [term, take().text.toLowerCase(), expression(level + 1)];
      const decisive = { and: 0n, or: 1n }[operator];
      term = () => {
        const first = left();
        return first.kind === "ordinal" && first.value === decisive ? first : apply(operator, first, right());
      };
    }
    return term;
  }

  /** factor = ("not" | "-" | "+") factor | "(" expression ")" | set | literal | call | qualified-name */
  function factor(): Term {
    const operator = peek();
    if (accept("not") || accept("-") || accept("+")) {
      const operand = factor();
      return () => (operator === "not" ? ordinal(!truth(operand())) : apply(operator, ordinal(0), operand()));
    }
    if (accept("(")) return closed(expression(), ")");
    if (accept("[")) return closed(set(), "]");
    if (ahead?.category !== "name") {
      const token = take();
      const value = literalValue(token) ?? fail(`"${token.text}" is no operand`);
      return () => value;
    }
    const path = qualifiedName();
    return accept("(") ? closed(call(path.join(".")), ")") : () => valueOfName(path, 0);
  }

  function closed(term: Term, bracket: string): Term {
    expect(bracket);
    return term;
  }

  /** set = [expression [".." expression] {"," expression [".." expression]}] */
  function set(): Term {
    const items: [low: Term, high: Term][] = [];
    while (items.length === 0 ? peek() !== "]" : accept(",")) {
      const low = expression();
      items.push([low, accept("..") ? expression() : low]);
    }
    return () => ({ kind: "set", ranges: items.map(([low, high]) => [ord(low()), ord(high())]) });
  }

  function qualifiedName(): QualifiedName {
    const path = [name()];
    while (accept(".")) path.push(name());
    return path;
  }

  /** `<>` for one, `<,>` for two, and so on. */
  function typeParameterCount(): number {
    if (accept("<>")) return 1;
    if (!accept("<")) return 0;
    let count = 1;
    while (accept(",")) count++;
    return accept(">") ? count : fail('a generic is written without its parameters here, as in "TPair<,>"');
  }

  function call(callee: string): Term {
    const key = callee.toLowerCase();
    if (key === "ord") {
      const operand = expression();
      return () => ordinal(ord(operand()));
    }
    if (key === "defined" || key === "declared") {
      const subject = name();
      const arity = key === "declared" ? typeParameterCount() : 0;
      return () =>
        ordinal(
          key === "defined" ? lexer.symbols.has(subject.toUpperCase()) : declarations().isDeclared(subject, arity),
        );
    }
    const measure = measures.find((each) => each.toLowerCase() === key);
    if (!measure) {
      // It is no mistake if `and` or `or` stops before it.
      expression();
      return () => fail(`${callee} cannot be called`);
    }
    const path = qualifiedName();
    return () => declarations().measure(measure, path) ?? fail(`${measure}(${path.join(".")}) is not constant`);
  }

  /** A macro hides a constant of its name. */
  function valueOfName(path: QualifiedName, depth: number): Constant {
    const key = path.join(".").toUpperCase();
    if (key === "TRUE" || key === "FALSE") return ordinal(key === "TRUE");
    const macro = lexer.symbols.get(key)?.trim();
    if (!macro) return declarations().constant(path) ?? { kind: "text", value: key, isName: true };
    if (depth >= limits.includeDepth) refuseOverLimit("macros within one another", limits.includeDepth, span);
    const isNegative = macro.startsWith("-");
    const token = new Scanner(isNegative ? macro.slice(1).trim() : macro, span).token(undefined);
    const value = token.category === "name" ? valueOfName([token.text], depth + 1) : literalValue(token);
    if (!value) return fail(`the macro ${key} is no operand`);
    return isNegative ? apply("-", ordinal(0), value) : value;
  }

  // As in fpc, whatever follows a whole expression is a remark.
  return { value: expression()(), truth };
}
