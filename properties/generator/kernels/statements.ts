/** The statements of a kernel's body. */
import type { Dice } from "../dice.ts";
import { boolean } from "../features/basics.ts";
import { IntegerType, int64, longInt } from "../features/integers.ts";
import { double, RealType } from "../features/reals.ts";
import { assignment, branch, type Lines, performed } from "../text.ts";
import type { Type } from "../type.ts";
import { converted, fromInteger, type Operand } from "./elements.ts";
import type { Formulas, Operands } from "./formulas.ts";

/** One round of a kernel's loop. */
export interface Round extends Operands {
  readonly dice: Dice;
  readonly formulas: Formulas;
  /** Statements that leave the round or the loop. */
  readonly jumps: readonly string[];
  /** An element to write. */
  target(): Operand;
  /** A new variable, which has a value before the loop and is printed after it. */
  carried(type: Type): string;
}

export type BodyRule = (round: Round) => Lines;

const store = ({ formulas, dice }: Round, { text, type }: Operand): Lines => [
  assignment(text, formulas.value(type, dice.pick([0, 1, 1, 1, 1, 2, 2]))),
];

const map: BodyRule = (round) => store(round, round.target());

const fill: BodyRule = ({ target, formulas, counter, dice }) => {
  const { text, type } = target();
  const fromCounter = fromInteger(type, `${counter.text}${dice.pick(["", " * 3 + 1", ` * ${counter.text}`])}`);
  return [assignment(text, dice.percent(50) ? formulas.uniform(type) : fromCounter)];
};

const choice: BodyRule = (round) => {
  const { dice, formulas } = round;
  const target = round.target();
  const otherwise = dice.percent(65) ? store(round, dice.percent(80) ? target : round.target()) : [];
  return branch(formulas.condition(), store(round, target), otherwise);
};

const clamp: BodyRule = ({ target, formulas, carried, dice }) => {
  const { text, type } = target();
  const wide = type instanceof RealType || (type instanceof IntegerType && type.bits > 16) ? type : longInt;
  const value = carried(wide);
  const bound = (relation: string, limit: string): Lines =>
    branch(`${value} ${relation} ${limit}`, [assignment(value, limit)]);
  return [
    assignment(value, formulas.value(wide, 1)),
    ...bound("<", dice.pick(["0", "3"])),
    ...bound(">", dice.percent(70) ? dice.pick(["100", "255"]) : formulas.uniform(wide)),
    assignment(text, converted({ text: value, type: wide }, type)),
  ];
};

const invariantChoice: BodyRule = (round) =>
  branch(round.invariant(boolean), map(round), round.dice.percent(70) ? round.dice.pick([map, sum])(round) : []);

const sum: BodyRule = ({ element, formulas, carried, dice }) => {
  const { type: summed } = element();
  const wider = summed instanceof RealType ? [summed, double] : [longInt, int64];
  const type = dice.pick(summed instanceof IntegerType ? [summed, ...wider] : wider);
  const [total, term] = [carried(type), formulas.value(type, dice.pick([0, 0, 1]))];
  const operator = dice.pick(
    type instanceof RealType ? ["+", "+", "-"] : ["+", "+", "+", "-", "xor", "or", "and", "*"],
  );
  const result = `${total} ${operator} ${term}`;
  const step = [assignment(total, type instanceof RealType ? result : fromInteger(type, result))];
  return dice.percent(20) ? branch(formulas.condition(), step) : step;
};

const count: BodyRule = ({ formulas, carried, dice }) =>
  branch(formulas.condition(), [performed("Inc", carried(dice.pick([longInt, int64])))]);

/** A minimum or a maximum, and sometimes where it is. */
const extreme: BodyRule = ({ element, carried, counter, dice }) => {
  const { text, type } = element();
  const best = carried(type);
  const place = dice.percent(20) ? [assignment(carried(counter.type), counter.text)] : [];
  return branch(`${text} ${dice.pick(["<", ">", "<=", ">="])} ${best}`, [assignment(best, text), ...place]);
};

/** A value that the next round reads, or only the code after the loop. */
const handOn: BodyRule = ({ target, formulas, carried, dice }) => {
  const { text, type } = target();
  const kept = carried(type);
  const steps = [assignment(kept, formulas.value(type, 1)), assignment(text, kept)];
  return dice.percent(60) ? steps : steps.reverse();
};

const leave: BodyRule = ({ formulas, counter, carried, jumps, dice }) =>
  branch(`${formulas.condition()} and (${counter.text} and 7 = ${dice.below(8)})`, [
    assignment(carried(counter.type), counter.text),
    dice.pick(jumps),
  ]);

/** Cuts a round of a `while` loop short. `advance` is what each round ends with. */
export const skipping =
  (advance: Lines): BodyRule =>
  ({ formulas, carried, counter }) =>
    branch(formulas.condition(), [assignment(carried(counter.type), counter.text), ...advance, "Continue;"]);

const plainMap: BodyRule = ({ target, formulas }) => {
  const { text, type } = target();
  return [assignment(text, formulas.value(type, 1))];
};

/** Of the elements as they are, in a type that holds them all. */
const plainSum: BodyRule = ({ element, carried, dice }) => {
  const summed = element();
  const type = summed.type instanceof RealType ? summed.type : dice.pick([longInt, longInt, int64]);
  const total = carried(type);
  const result = `${total} + ${converted(summed, type)}`;
  return [assignment(total, type instanceof RealType ? result : fromInteger(type, result))];
};

export const textbook = { stores: [plainMap], bodyRules: [plainMap, plainMap, plainSum, plainSum, clamp, extreme] };

export const stores: readonly BodyRule[] = [map, map, map, map, map, fill, choice, clamp, invariantChoice, handOn];

export const bodyRules: readonly BodyRule[] = [...stores, sum, sum, sum, sum, count, extreme, extreme, leave];
