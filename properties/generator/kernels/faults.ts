/** Ways for a kernel to fail part of the way through its loop. */
import { IntegerType, int64, widths } from "../features/integers.ts";
import { double, single } from "../features/reals.ts";
import { assignment, branch, type Lines } from "../text.ts";
import type { Type } from "../type.ts";
import { converted, type Operand } from "./elements.ts";
import type { Round } from "./statements.ts";

export interface Fault {
  /** The check that must be on. */
  readonly check?: "R" | "Q";
  /** The types that the faulty buffer may hold. All buffers hold small values, which cause no fault. */
  readonly elements: readonly Type[];
  /** What is wrong with that buffer: it is too short or nil, or has one such element. */
  readonly flaw: "short" | "nil" | ((type: Type) => string);
  statement(round: Round, faulty: Operand): Lines;
}

function copy({ target }: Round, value: Operand): Lines {
  const { text, type } = target();
  return [assignment(text, converted(value, type))];
}

const access: Fault["statement"] = (round, faulty) => {
  const { dice, formulas } = round;
  const use = dice.percent(50) ? copy(round, faulty) : [assignment(faulty.text, formulas.value(faulty.type, 1))];
  return dice.percent(25) ? branch(formulas.condition(), use) : use;
};

/** Computes in the faulty buffer's own type, where the result does not fit. */
const growing =
  (...operations: string[]): Fault["statement"] =>
  (round, { text, type }) => {
    const result = round.dice.percent(50) ? text : round.carried(type);
    return [assignment(result, `${text} ${round.dice.pick(operations)}`), ...copy(round, { text: result, type })];
  };

const greatest = (type: Type): string =>
  type instanceof IntegerType ? `${type.high}` : type === single ? "3e38" : "1e308";

const narrow = widths.filter(({ bits }) => bits < 64);

export const faults: readonly Fault[] = [
  { check: "R", elements: [...widths, single, double], flaw: "short", statement: access },
  { check: "R", elements: widths, flaw: "short", statement: access },
  { check: "R", elements: widths, flaw: "nil", statement: access },
  { elements: widths, flaw: "nil", statement: access },
  { check: "R", elements: narrow, flaw: greatest, statement: growing("+ 1", "* 2") },
  { check: "Q", elements: [int64], flaw: greatest, statement: growing("+ 1", "* 2") },
  { elements: [single, double], flaw: greatest, statement: growing("* 4", "/ 0.25") },
  {
    elements: narrow,
    flaw: () => "99",
    statement: (round, { text }) => copy(round, { text: `(5000 div (${text} - 99))`, type: int64 }),
  },
];
