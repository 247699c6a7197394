/** The ways of counting a kernel's rounds. */
import type { Dice } from "../dice.ts";
import { type IntegerType, int64, longInt, widths } from "../features/integers.ts";
import type { Scope } from "../scope.ts";
import { assignment, indented, type Lines, performed, under } from "../text.ts";

export const plus = (text: string, amount: bigint): string =>
  amount === 0n ? text : `${text} ${amount < 0n ? `- ${-amount}` : `+ ${amount}`}`;

/** Near a multiple of a vector's width, where unrolled and vector loops hand over to the loop for the rest. */
function aTripCount(dice: Dice, most: number): number {
  const width = dice.pick([2, 4, 8, 16, 16]);
  return Math.max(width * dice.between(0, Math.floor(most / width)) + dice.pick([-1, 0, 0, 1, 1, 2, 3]), 0);
}

/** A counter that takes `n` neighbouring values from `base` on, for each `n` of `tripCounts`. */
export class Counting {
  readonly type: IntegerType;
  readonly base: bigint;
  readonly tripCounts: readonly number[];
  /** The type of `n`. */
  readonly countType: IntegerType;
  readonly form: "for" | "for-in" | "while" | "repeat";
  private readonly isUp: boolean;
  private readonly step: number;

  constructor({ dice, draft }: Scope, calls: number, mostTrips: number, style: "any" | "nested" | "textbook") {
    const isTextbook = style === "textbook";
    const type = isTextbook || dice.percent(60) ? dice.pick([longInt, longInt, int64]) : dice.pick(widths);
    this.type = type;
    this.countType = type.bits === 64 ? type : longInt;
    this.form = isTextbook
      ? "for"
      : dice.pick([
          "for",
          "for",
          "for",
          "for",
          "for",
          "while",
          "while",
          "repeat",
          style === "nested" ? "for" : "for-in",
        ]);
    this.isUp = isTextbook || this.form === "for-in" || dice.percent(80);
    this.step = this.form.startsWith("for") ? 1 : dice.pick([1, 1, 1, 1, 2, 3]);

    const wanted = dice.several(calls, calls, (call) => aTripCount(dice, call === 0 ? mostTrips : 18));
    if (isTextbook && wanted[0] < 16) wanted[0] += 16;
    // Only `for` stops without stepping past the last value, and fpc skips one that reaches an end of Int64.
    const overshoot = BigInt(this.form === "for" ? Number(draft.dialect.portable && type === int64) : this.step);
    const lowest = type.low + (this.isUp ? 0n : overshoot);
    const ends = [type.high - overshoot - BigInt(Math.max(...wanted, 1) - 1), ...(type === int64 ? [] : [lowest])];
    const base = !isTextbook && dice.percent(20) ? dice.pick(ends) : dice.pick([0n, 0n, 0n, 1n, 1n, -5n]);
    this.base = base < lowest ? lowest : base;
    // With no rounds the last value is the one before the base, which the type must have.
    const fewest = this.form === "repeat" || this.base === type.low ? 1 : 0;
    this.tripCounts = wanted.map((count) => Math.max(count, fewest));
  }

  /** The index that is `first` in the round where the counter is at its base. */
  index(counter: string, first: bigint): string {
    return this.type.bits === 64 && this.base > longInt.high
      ? plus(`Int64(${counter} - ${this.base})`, first)
      : plus(counter, first - this.base);
  }

  /** For the loops that do not count by themselves. */
  advance(counter: string): string {
    return performed(this.isUp ? "Inc" : "Dec", counter, ...(this.step > 1 ? [`${this.step}`] : []));
  }

  /** `last` is the greatest value of the counter, and `source` the head of a for-in loop with as many rounds. */
  loop(dice: Dice, counter: string, last: (beyond: bigint) => string, source: string, body: Lines): Lines {
    const { base, form, isUp, step } = this;
    const [start, end] = isUp ? [`${base}`, last(0n)] : [last(0n), `${base}`];
    if (form === "for") return under(`for ${counter} := ${start} ${isUp ? "to" : "downto"} ${end} do`, body);
    const round = [...body, this.advance(counter)];
    const upwards = [`<= ${end}`, `< ${last(1n)}`, ...(step === 1 ? [`<> ${last(1n)}`] : [])];
    const loop =
      form === "repeat"
        ? ["repeat", ...indented(round), `until ${counter} ${isUp ? ">" : "<"} ${end};`]
        : under(form === "while" ? `while ${counter} ${isUp ? dice.pick(upwards) : `>= ${end}`} do` : source, round);
    return [assignment(counter, start), ...loop];
  }
}
