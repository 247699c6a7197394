/** What each operator gives for known operands. All values are signed. */
import { computeReal } from "./real-operations.ts";
import type { Computation, Shape, Term, Terms } from "./term.ts";

const truth = (holds: boolean): bigint => (holds ? 1n : 0n);

/** A division by zero has faulted before its result is seen, so any will do; here it is zero. */
function unwrapped(shape: Shape, operator: Computation, values: readonly bigint[]): bigint | undefined {
  const [a, b, c] = values;
  const unsigned = (value: bigint): bigint => BigInt.asUintN(shape.operands[0].width, value);
  const count = (): bigint => b & BigInt(shape.width - 1);
  switch (operator) {
    case "sum":
      return values.reduce((total, value, index) => total + value * shape.factors[index], shape.constant);
    case "mul":
      return a * b;
    case "sdiv":
      return b === 0n ? 0n : a / b;
    case "udiv":
      return b === 0n ? 0n : unsigned(a) / unsigned(b);
    case "srem":
      return b === 0n ? 0n : a % b;
    case "urem":
      return b === 0n ? 0n : unsigned(a) % unsigned(b);
    case "smulhi":
      return (a * b) >> BigInt(shape.width);
    case "umulhi":
      return (unsigned(a) * unsigned(b)) >> BigInt(shape.width);
    case "and":
      return a & b;
    case "or":
      return a | b;
    case "xor":
      return a ^ b;
    case "shl":
      return a << count();
    case "shr":
      return unsigned(a) >> count();
    case "sar":
      return a >> count();
    case "sext":
    case "low":
      return a;
    case "zext":
      return unsigned(a);
    case "high":
      return a >> BigInt(shape.operands[0].width - shape.width);
    case "join":
      return (b << BigInt(shape.operands[0].width)) | unsigned(a);
    case "eq":
      return truth(a === b);
    case "lt":
      return truth(a < b);
    case "ult":
      return truth(unsigned(a) < unsigned(b));
    case "if":
      return a === 0n ? c : b;
    case "real":
      return computeReal(shape, values);
  }
}

/** Undefined where the language leaves the result open. */
export function compute(shape: Shape, operator: Computation, values: readonly bigint[]): bigint | undefined {
  const result = unwrapped(shape, operator, values);
  return result === undefined ? undefined : BigInt.asIntN(shape.width, result);
}

const notComputed = new Set([
  "constant",
  "unknown",
  "variable",
  "fails",
  "load",
  "store",
  "zeros",
  "scrambled",
  "signalled",
]);

export const isComputation = (operator: Shape["operator"]): operator is Computation => !notComputed.has(operator);

/** The term, or its value if its operands or its bounds decide that. */
export function folded(operator: Computation, width: number, operands: readonly Term[], name: string = ""): Term {
  const table: Terms = operands[0].table;
  const term = table.make(operator, width, operands, { name });
  if (term.least === term.greatest) return table.constant(width, term.least);
  if (operands.some((operand) => operand.operator !== "constant")) return term;
  const values = operands.map(({ constant }) => constant);
  const value = compute(term, operator, values);
  return value === undefined ? term : table.constant(width, value);
}
