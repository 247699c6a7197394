/** Products and extensions moved in past sums, so that a multiple of a counter meets the sum that stands for it. */
import { folded } from "./compute.ts";
import { exactSum, fitsSigned } from "./ranges.ts";
import { type Multiple, multiply, sum } from "./sums.ts";
import { isConstant, type Term } from "./term.ts";
import { extend } from "./widths.ts";

const maxProducts = 24;

function multiplesIn(term: Term): Multiple[] {
  const { operator, operands, factors, constant, table, width } = term;
  const one = table.constant(width, 1);
  if (isConstant(term)) return [[constant, one]];
  return operator === "sum"
    ? [[constant, one], ...operands.map((each, at): Multiple => [factors[at], each])]
    : [[1n, term]];
}

const factorsOf = (term: Term): Term[] => (term.operator === "mul" ? term.operands.flatMap(factorsOf) : [term]);

function productOf(a: Term, b: Term): Term {
  if (isConstant(a) || isConstant(b)) return multiply(a, b);
  const [first, ...others] = [a, b].flatMap(factorsOf).sort((one, other) => one.id - other.id);
  return others.reduce((product, factor) => folded("mul", a.width, [product, factor]), first);
}

/** A long product is left whole, since a chain of squares doubles with each. */
export function expandedProduct(a: Term, b: Term): Term {
  const [these, those] = [a, b].map(multiplesIn);
  const isDeep = (term: Term, depth: number): boolean =>
    term.operator === "mul" && (depth === 0 || term.operands.some((operand) => isDeep(operand, depth - 1)));
  if (these.length * those.length > maxProducts || [...these, ...those].some(([, term]) => isDeep(term, 2)))
    return multiply(a, b);
  return sum(these.flatMap(([f, x]) => those.map(([g, y]): Multiple => [f * g, productOf(x, y)])));
}

/** The sign extension to 64 bits, of each operand if it is of a sum that cannot wrap. */
export function expandedExtension(value: Term): Term {
  if (value.operator !== "sum" || !fitsSigned(exactSum(value), value.width)) return extend("sext", value, 64);
  return sum(multiplesIn(value).map(([factor, term]) => [factor, extend("sext", term, 64)]));
}

/** Undefined unless every factor is a multiple of the divisor. */
export function exactQuotient(term: Term, divisor: bigint): Term | undefined {
  const multiples = multiplesIn(term);
  if (multiples.some(([factor]) => factor % divisor !== 0n)) return undefined;
  return sum(multiples.map(([factor, each]) => [factor / divisor, each]));
}
