/** What one round of a kernel computes. No formula can fail unless checks are on. */
import type { Dice } from "../dice.ts";
import { boolean } from "../features/basics.ts";
import { IntegerType, longInt, qword, spellInteger } from "../features/integers.ts";
import { char } from "../features/ordinals.ts";
import { RealType } from "../features/reals.ts";
import { applied } from "../text.ts";
import type { Type } from "../type.ts";
import { asInteger, converted, fromInteger, type Operand } from "./elements.ts";

/** What a round can read. */
export interface Operands {
  /** Mostly an element of this type, if there is one. */
  element(type?: Type): Operand;
  /** An element of a buffer that nothing writes. */
  input(type: Type): Operand | undefined;
  /** Something that looks the same in every round. A real one is no greater than the elements. */
  invariant(type: Type): string;
  readonly counter: Operand;
}

const relations = ["<", "<=", ">", ">=", "<", ">", "=", "<>"];

export class Formulas {
  private readonly dice: Dice;
  private readonly operands: Operands;

  constructor(dice: Dice, operands: Operands) {
    this.dice = dice;
    this.operands = operands;
  }

  /** An expression of the type that is not a constant. */
  value(type: Type, depth: number): string {
    if (depth === 0) return this.leaf(type);
    if (type instanceof RealType) return this.real(type, depth - 1);
    if (type === boolean) return this.truth(depth - 1);
    return fromInteger(type, this.integer(type instanceof IntegerType ? type : longInt, depth - 1));
  }

  /** The same for every element. */
  uniform(type: Type): string {
    return this.dice.percent(50) ? this.operands.invariant(type) : this.constant(type);
  }

  condition(): string {
    const { dice, operands } = this;
    const { text, type } = dice.percent(88) ? operands.element() : operands.counter;
    if (type === boolean) return text;
    if (!(type instanceof RealType) && dice.percent(15)) return applied("Odd", asInteger({ text, type }));
    return `(${text} ${dice.pick(relations)} ${dice.percent(35) ? this.leaf(type) : this.uniform(type)})`;
  }

  constant(type: Type): string {
    const { dice } = this;
    if (type instanceof RealType) return dice.pick(["0.5", "2.0", "100.25", "(-3.0)", "0.0"]);
    if (type === char) return dice.pick(["'a'", "'Z'", "#7", "#200"]);
    if (type instanceof IntegerType && dice.percent(50)) return `${dice.between(1, 12)}`;
    return type.literal(dice) ?? type.constant(dice);
  }

  private leaf(type: Type): string {
    return converted(this.dice.percent(88) ? this.operands.element(type) : this.operands.counter, type);
  }

  /** Narrow operands are often left as they are, so that the operation is done in more bits than the result keeps. */
  private integer(type: IntegerType, depth: number): string {
    const { dice, operands } = this;
    const operand = (): string => {
      if (depth > 0 && dice.percent(60)) return this.integer(type, depth - 1);
      const element = operands.element(type);
      return dice.percent(85) && element.type !== qword ? asInteger(element) : this.leaf(type);
    };
    const other = (): string => (dice.percent(60) ? operand() : this.uniform(type));
    const arithmetic = (): string => `(${operand()} ${dice.pick(["+", "+", "-", "*"])} ${other()})`;
    const divisor = (): string => spellInteger(dice.pick([2n, 3n, 4n, 7n, 9n, 16n, 255n, type.low < 0n ? -8n : 10n]));
    const count = (): string => `${dice.between(1, dice.pick([4, Math.min(type.bits, 32) - 1]))}`;
    return dice.either(
      ...[arithmetic, arithmetic, arithmetic, arithmetic],
      () => `(${operand()} ${dice.pick(["and", "or", "xor"])} ${other()})`,
      () => `(${operand()} ${dice.pick(["shl", "shr", "shr"])} ${count()})`,
      () => `(${operand()} ${dice.pick(["div", "div", "mod"])} ${divisor()})`,
      () => `((${operand()} + ${operand()} + ${dice.percent(50) ? "1) shr 1" : `${operand()}) div 3`})`,
      () =>
        dice.either(
          () => applied("Abs", applied("LongInt", `${operand()} - ${other()}`)),
          () => `(${dice.pick(["-", "not "])}${this.leaf(type)})`,
          () => applied("SarLongInt", applied("LongInt", operand()), count()),
          () => applied("Ord", this.condition()),
        ),
    );
  }

  /** Only what nothing writes is added or multiplied freely, so that no recurrence overflows. */
  private real(type: RealType, depth: number): string {
    const { dice, operands } = this;
    const operand = (): string => {
      const value = this.value(type, dice.percent(50) ? depth : 0);
      // An integer, which has no zero of either sign and is not rounded, must not pass for a real.
      return value.startsWith("LongInt(") ? `(${value} * 0.5)` : value;
    };
    const [left, right] = [operands.input(type), operands.input(type)];
    if (left && right && dice.percent(50))
      return `(${left.text} ${dice.pick(["+", "-", "*"])} ${dice.percent(70) ? right.text : this.uniform(type)})`;
    return dice.either(
      () => `((${operand()} ${dice.pick(["+", "-"])} ${operand()}) * 0.5)`,
      () => `(${operand()} * 0.75 + ${this.uniform(type)} * 0.25)`,
      () => `((${operand()} + ${operand()} + ${operand()}) / 3)`,
      () => `(${operand()} / (Abs(${operand()}) + 1))`,
      () => dice.pick([`Sqrt(Abs(${operand()}))`, `(-${operand()})`]),
    );
  }

  private truth(depth: number): string {
    const { dice } = this;
    if (depth === 0 && dice.percent(60)) return dice.percent(80) ? this.condition() : `(not ${this.condition()})`;
    return `(${this.condition()} ${dice.pick(["and", "or", "xor"])} ${this.condition()})`;
  }
}
