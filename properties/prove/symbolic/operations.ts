/** The symbolic meaning of the instructions that compute. `meaning.test.ts` holds it to the interpreter's. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { bitwise, not, shift } from "../terms/bits.ts";
import { compare } from "../terms/comparisons.ts";
import { folded } from "../terms/compute.ts";
import { divide } from "../terms/divisions.ts";
import { compareReals, negateReal, realArithmetic, realMagnitude, realOperation } from "../terms/reals.ts";
import { add, multiply, ordered, subtract, times } from "../terms/sums.ts";
import type { Term } from "../terms/term.ts";
import { extend, low, masked } from "../terms/widths.ts";

export const widths: Readonly<Record<graph.CellType | graph.VectorType, number>> = {
  ...{ i8x16: 128, i16x8: 128, i32x4: 128, i64x2: 128, f32x4: 128, f64x2: 128 },
  ...{ i8: 8, u8: 8, i16: 16, u16: 16 },
  ...{ i32: 32, i64: 64, f32: 32, f64: 64, f80: 80 },
};

const isInteger = (type: graph.ValueType): boolean => type === "i32" || type === "i64";

export function binary(operator: graph.BinaryOperator, type: graph.ValueType, a: Term, b: Term): Term {
  switch (operator) {
    case "add":
      return isInteger(type) ? add(a, b) : realArithmetic(operator, a, b);
    case "sub":
      return isInteger(type) ? subtract(a, b) : realArithmetic(operator, a, b);
    case "mul":
      return isInteger(type) ? multiply(a, b) : realArithmetic(operator, a, b);
    case "fdiv":
      return realArithmetic(operator, a, b);
    case "sdiv":
    case "udiv":
    case "srem":
    case "urem":
      return divide(operator, a, b);
    case "smulhi":
    case "umulhi":
      return folded(operator, a.width, ordered(a, b));
    case "and":
      return masked(a, b);
    case "or":
    case "xor":
      return bitwise(operator, a, b);
    case "shl":
    case "shr":
    case "sar":
      return shift(operator, a, masked(b, b.table.constant(b.width, b.width - 1)));
  }
}

export function unary(operator: graph.UnaryOperator, type: graph.ValueType, a: Term): Term {
  switch (operator) {
    case "neg":
      return isInteger(type) ? times(a, -1n) : negateReal(a);
    case "not":
      return not(a);
    case "fabs":
      return realMagnitude(a);
    case "sqrt":
      return realOperation(operator, a.width, [a]);
  }
}

export function convert(conversion: graph.Conversion, type: graph.ValueType, a: Term): Term {
  const width = widths[type];
  switch (conversion) {
    case "sext8":
      return extend("sext", low(a, 8), width);
    case "zext8":
      return extend("zext", low(a, 8), width);
    case "sext16":
      return extend("sext", low(a, 16), width);
    case "zext16":
      return extend("zext", low(a, 16), width);
    case "sext32":
      return extend("sext", a, width);
    case "zext32":
      return extend("zext", a, width);
    case "wrap":
      return low(a, width);
    case "itof":
    case "trunc":
    case "round":
      return realOperation(conversion, width, [a]);
    case "promote":
    case "demote":
      return realOperation("resize", width, [a]);
    case "bits":
    case "frombits":
      return a;
  }
}

export const holds = (relation: graph.Relation, type: graph.ValueType, a: Term, b: Term): Term =>
  isInteger(type) ? compare(relation, a, b) : compareReals(relation, a, b);

/** What a register gets from a cell's bits. */
export const widened = (cell: graph.CellType, bits: Term): Term =>
  extend(cell[0] === "u" ? "zext" : "sext", bits, Math.max(bits.width, 32));
