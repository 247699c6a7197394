/** The graph's operations as terms that nothing has simplified, so that the solver alone says what they come to. */
import { widths } from "../symbolic/operations.ts";
import { fullRange } from "../terms/ranges.ts";
import type { Term } from "../terms/term.ts";

const raw = (operator, width, operands: Term[], details = {}): Term =>
  operands[0].table.make(operator, width, operands, details);
const real = (name, width, ...operands) => raw("real", width, operands, { name });
const beside = ({ table, width }, value) => table.constant(width, value);

export const not = (a) => raw("xor", a.width, [a, beside(a, -1)]);
export const and = (a, b) => raw("and", a.width, [a, b]);
export const or = (a, b) => raw("or", a.width, [a, b]);
export const equal = (a, b) => raw("eq", 1, [a, b]);
export const choose = (condition, a, b) => raw("if", a.width, [condition, a, b]);
export const truthOf = (condition) => raw("zext", 32, [condition]);

export function binary(operator, type, a, b) {
  if (type[0] === "f") return real(operator, a.width, a, b);
  if (operator !== "add" && operator !== "sub") return raw(operator, a.width, [a, b]);
  return raw("sum", a.width, [a, b], { factors: [1n, operator === "add" ? 1n : -1n] });
}

export function fails(operator, a, b) {
  const isZero = equal(b, beside(b, 0));
  if (operator === "udiv" || operator === "urem") return isZero;
  if (operator !== "sdiv" && operator !== "srem") return a.table.truth(false);
  return or(isZero, and(equal(a, beside(a, fullRange(a.width).least)), equal(b, beside(b, -1))));
}

export function convert(conversion, type, a) {
  const [, how, from] = /^([sz]ext)(\d+)$/.exec(conversion) ?? [];
  if (how) return raw(how, widths[type], [from === "32" ? a : raw("low", Number(from), [a])]);
  if (conversion === "wrap") return raw("low", 32, [a]);
  if (conversion === "bits" || conversion === "frombits") return a;
  return real(conversion === "promote" || conversion === "demote" ? "resize" : conversion, widths[type], a);
}

export function holds(relation, type, a, b) {
  if (relation === "ne") return not(holds("eq", type, a, b));
  if (/g[te]$/.test(relation)) return holds(relation.replace("g", "l"), type, b, a);
  if (type[0] === "f") {
    const [atMost, atLeast] = [real("le", 1, a, b), real("le", 1, b, a)];
    return relation === "le" ? atMost : and(atMost, relation === "eq" ? atLeast : not(atLeast));
  }
  return relation.endsWith("le") ? not(raw(relation.replace("le", "lt"), 1, [b, a])) : raw(relation, 1, [a, b]);
}
