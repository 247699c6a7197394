/**
 * Terms as unbounded integers, which are wrapped where they might not fit. A division by a constant, which is hopeless
 * over 64 bits, is linear here.
 */
import { exactSum, fitsSigned } from "../terms/ranges.ts";
import { isConstant, type Range, type Term } from "../terms/term.ts";
import type { Detail, Naming, Theory } from "./theory.ts";

const literal = (value: bigint): string => (value < 0n ? `(- ${-value})` : String(value));

const power = (exponent: number | bigint): bigint => 1n << BigInt(exponent);

const bit = (formula: string): string => `(ite ${formula} (- 1) 0)`;

function define(term: Term, name: Naming, detail: Detail): string | undefined {
  const { operator, width, operands, factors } = term;
  const [first, second] = operands;
  const [a, b, c] = operands.map(name);
  const wrapped = (exact: string, range?: Range): string =>
    range && fitsSigned(range, width)
      ? exact
      : `(- (mod (+ ${exact} ${power(width - 1)}) ${power(width)}) ${power(width - 1)})`;
  const signed = (bits: string): string =>
    `(let ((u ${bits})) (ite (< u ${power(width - 1)}) u (- u ${power(width)})))`;
  const unsigned = (operand: Term): string => {
    if (isConstant(operand)) return String(BigInt.asUintN(operand.width, operand.constant));
    const value = name(operand);
    return operand.least >= 0n ? value : `(ite (< ${value} 0) (+ ${value} ${power(operand.width)}) ${value})`;
  };
  const unlessByZero = (result: string): string => `(ite (= ${b} 0) 0 ${result})`;
  const towardsZero = (operation: string): string =>
    `(ite (>= ${a} 0) (${operation} ${a} ${b}) (- (${operation} (- ${a}) ${b})))`;
  const constant = second && isConstant(second) ? second.constant : undefined;
  const scale = constant === undefined ? undefined : power(constant & BigInt(width - 1));
  // The solver may not come back from what is not linear.
  if (/^[su](div|rem)$/.test(operator) && constant === undefined && !detail.arithmetic) return undefined;
  switch (operator) {
    case "sum": {
      const multiples = operands.map((operand, index) => `(* ${literal(factors[index])} ${name(operand)})`);
      return wrapped(`(+ ${literal(term.constant)} ${multiples.join(" ")})`, exactSum(term));
    }
    case "sdiv":
      return unlessByZero(second.least > 0n ? towardsZero("div") : wrapped(towardsZero("div")));
    case "srem":
      return unlessByZero(towardsZero("mod"));
    case "udiv":
    case "urem":
      return unlessByZero(signed(`(${operator === "udiv" ? "div" : "mod"} ${unsigned(first)} ${unsigned(second)})`));
    case "smulhi":
      return constant === undefined ? undefined : `(div (* ${a} ${b}) ${power(width)})`;
    case "umulhi":
      return constant === undefined
        ? undefined
        : signed(`(div (* ${unsigned(first)} ${unsigned(second)}) ${power(width)})`);
    case "and":
      if (width === 1) return bit(`(= ${a} ${b} (- 1))`);
      // A mask of low bits.
      return constant !== undefined && constant > 0n && (constant & (constant + 1n)) === 0n
        ? `(mod ${a} ${constant + 1n})`
        : undefined;
    case "or":
      return width === 1 ? bit(`(not (= ${a} ${b} 0))`) : undefined;
    case "xor":
      if (constant === -1n) return `(- (- 1) ${a})`;
      return width === 1 ? bit(`(distinct ${a} ${b})`) : undefined;
    case "shr":
      return scale === undefined ? undefined : signed(`(div ${unsigned(first)} ${scale})`);
    case "sar":
      return scale === undefined ? undefined : `(div ${a} ${scale})`;
    case "sext":
      return a;
    case "zext":
      return unsigned(first);
    case "low":
      return wrapped(a, first);
    case "eq":
      return bit(`(= ${a} ${b})`);
    case "lt":
      return bit(`(< ${a} ${b})`);
    case "ult":
      return bit(`(< ${unsigned(first)} ${unsigned(second)})`);
    case "if":
      return `(ite (= ${a} 0) ${c} ${b})`;
    default:
      return undefined;
  }
}

export const integers = (detail: Detail = {}): Theory => ({
  sortOf: () => "Int",
  literal,
  atMost: (left, right) => `(<= ${left} ${right})`,
  holds: (condition) => `(distinct ${condition} 0)`,
  define: (term, name) => define(term, name, detail),
});
