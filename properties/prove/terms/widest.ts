/** Writes a term in 64 bits wherever it cannot wrap, so that one formula is one term in lanes of any width. */
import { bitwise, choose, shift } from "./bits.ts";
import { equal, less } from "./comparisons.ts";
import { fitsSigned, fitsUnsigned } from "./ranges.ts";
import { realOperationOf } from "./real-operations.ts";
import { realOperation } from "./reals.ts";
import { multiply, ordered, sum } from "./sums.ts";
import { isConstant, type Term } from "./term.ts";
import { type Extension, extend, low } from "./widths.ts";

/** An equal term. Of at most 64 bits. */
export function normalised(term: Term): Term {
  return term.width > 64 ? term : term.width === 1 ? condition(term) : low(widest(term), term.width);
}

/** Equal to the term's extension to 64 bits. */
export function exactly(how: Extension, term: Term): Term {
  const { operator, operands, width, table } = term;
  return table.remember(`exactly ${how} ${term.id}`, () => {
    if (width === 1) return choose(condition(term), table.constant(64, how === "zext" ? 1 : -1), table.constant(64, 0));
    if (operator === "if") return choose(condition(operands[0]), exactly(how, operands[1]), exactly(how, operands[2]));
    const wide = widest(term);
    const fits = width === 64 || (how === "sext" ? fitsSigned : fitsUnsigned)(wide, width);
    return fits ? wide : extend(how, low(wide, width), 64);
  });
}

/** A term of 64 bits whose low bits are this one's. */
export const widest = (term: Term): Term => term.table.remember(`widest ${term.id}`, () => widen(term));

function widen(term: Term): Term {
  const { operator, operands, width, table } = term;
  const [a, b, c] = operands;
  switch (operator) {
    case "sum":
      return sum(
        operands.map((operand, at) => [term.factors[at], widest(operand)]),
        term.constant,
      );
    case "mul":
      return multiply(widest(a), widest(b));
    case "and":
    case "or":
    case "xor":
      return bitwise(operator, widest(a), widest(b));
    case "if":
      return choose(condition(a), widest(b), widest(c));
    case "low":
      return a.width > 64 ? extend("sext", term, 64) : widest(a);
    case "high":
      if (a.width > 64) return extend("sext", term, 64);
      return shift("shr", exactly("zext", a), table.constant(64, a.width - width));
    case "sext":
    case "zext":
      return exactly(operator, a);
    case "shr":
    case "sar":
      if (!isConstant(b)) return extend("sext", term, 64);
      return shift(
        operator,
        exactly(operator === "shr" ? "zext" : "sext", a),
        table.constant(64, b.constant & BigInt(width - 1)),
      );
    case "real":
      return extend("sext", real(term), 64);
    default:
      return extend("sext", term, 64);
  }
}

function real(term: Term): Term {
  const operation = realOperationOf(term);
  if (operation === "itof") return realOperation(operation, term.width, [exactly("sext", term.operands[0])]);
  const [a, ...rest] = term.operands.map(normalised);
  return realOperation(
    operation,
    term.width,
    operation === "add" || operation === "mul" ? ordered(a, rest[0]) : [a, ...rest],
  );
}

function condition(term: Term): Term {
  const { operator, operands, table } = term;
  const [a, b] = operands;
  return table.remember(`condition ${term.id}`, () => {
    if (operator === "and" || operator === "or" || operator === "xor")
      return bitwise(operator, condition(a), condition(b));
    if (operator === "real") return real(term);
    if (!a || a.width > 64 || a.width <= 1) return term;
    if (operator === "lt") return less(operator, exactly("sext", a), exactly("sext", b));
    if (operator === "ult") return less(operator, exactly("zext", a), exactly("zext", b));
    return operator === "eq" ? equal(normalised(a), normalised(b)) : term;
  });
}
