/** Values on which a wrong routine is likely to show its fault. */
import { pointerSize, type Target } from "../../../languages/facts/target.ts";
import type { CellType } from "../../../languages/generated/AnyGraph.ts";
import { bitsOfReal } from "../../../languages/graph/meaning/values.ts";
import { cells, isReal } from "../../../languages/graph/values.ts";
import { fromNumber } from "../../../languages/reals/extended.ts";
import { numberOf } from "../../../languages/reals/literals.ts";
import type { Dice } from "../../generator/dice.ts";
import { type AddressMap, type Range, zones } from "./layout.ts";

/** What the text of the two versions suggests. */
export interface Hints {
  readonly pointerSize: number;
  readonly integers: readonly bigint[];
  /** Those of the integers that only one version has, which is where a fault is likeliest. */
  readonly unshared: readonly bigint[];
  readonly reals: readonly number[];
  readonly globals: readonly Range[];
}

/** The routines may be in any language. */
export function hintsFrom(routines: readonly object[], addresses: AddressMap, target: Target): Hints {
  const reals = new Set([0, -0, 1, -1]);
  const globals = new Set<Range>();
  const [first, second] = routines.map((routine) => {
    const integers = new Set<bigint>();
    const visit = (node: object): void => {
      const { kind, value, factor, name } = { kind: "", value: 0, factor: 0, name: "", ...node };
      if (kind === "Int" || kind === "Immediate" || kind === "Scale") integers.add(BigInt(factor || value));
      else if (kind === "Real") reals.add(numberOf(value));
      else if (kind === "SymbolAddress" && routine === routines[0]) globals.add(addresses.staticNamed(name));
      for (const part of Object.values(node)) if (part instanceof Object) visit(part);
    };
    visit(routine);
    return integers;
  });
  const integers = [...new Set([0n, ...first, ...second])];
  const unshared = integers.filter((value) => !first.has(value) || !second.has(value));
  return { pointerSize: pointerSize(target), integers, unshared, reals: [...reals], globals: [...globals] };
}

const edgeReals = [
  ...[0, Infinity, Number.NaN, 0.1, 0.5, 1.5, 2.5, 1 / 3, 2 ** 24 + 1, 2 ** 31, 2 ** 53, 2 ** 62],
  ...[Number.MAX_VALUE, Number.MIN_VALUE, 3e38, 1e-45],
];

/** Room for an object, with its header before it. */
const objectSpacing = 0x1000;

export class Values {
  private readonly hints: Hints;
  private readonly dice: Dice;
  /** The percentage of values that are not small and ordinary. Tame scenarios get further into a routine. */
  private readonly wildness: number;
  private readonly aliasing: number;
  private readonly integers: bigint[] = [];
  private readonly pointers: number[] = [];

  constructor(hints: Hints, dice: Dice) {
    this.hints = hints;
    this.dice = dice;
    this.wildness = dice.pick([5, 25, 60, 95]);
    this.aliasing = dice.pick([0, 20, 70]);
  }

  /** Of the integers so far. One of them is likely to count a loop's rounds. */
  get largest(): number {
    return this.integers.reduce((most, value) => Math.max(most, Number(value)), 0);
  }

  /** Unsigned bits. */
  next(cell: CellType, wantsPointer: boolean): bigint {
    const { size } = cells[cell];
    if (isReal(cell)) return this.realBits(cell);
    // A pointer that is only passed on looks like any integer.
    const isPointer = size === this.hints.pointerSize && this.dice.percent(wantsPointer ? 97 : 12);
    const value = isPointer ? BigInt(this.pointer()) : this.integer(8 * size);
    if (!isPointer) this.integers.push(value);
    return BigInt.asUintN(8 * size, value);
  }

  private integer(width: number): bigint {
    const { dice, hints, integers } = this;
    if (!dice.percent(this.wildness)) return BigInt(dice.percent(85) ? dice.below(5) : dice.between(-3, 20));
    const near = (value: bigint): bigint =>
      dice.percent(50) ? value : value + BigInt(dice.pick([-1, 1, -1, 1, -2, 2]));
    const signed = (value: bigint): bigint => (dice.percent(20) ? -value : value);
    const power = (exponent: number): bigint => 1n << BigInt(exponent);
    return dice.either(
      () => near(signed(dice.pick(hints.integers))),
      () => near(signed(dice.pick(hints.unshared.length > 0 ? hints.unshared : hints.integers))),
      () => near(dice.pick([0n, -1n, power(width - 1), power(width - 1)])),
      () => near(signed(power(dice.percent(60) ? dice.pick([7, 8, 15, 16, 31, 32]) : dice.below(width)))),
      () => near(integers.length > 0 ? dice.pick(integers) : 0n),
      () => signed(dice.within(0n, power(dice.between(1, width)) - 1n)),
    );
  }

  private pointer(): number {
    const { dice, pointers } = this;
    if (dice.percent(3 + this.wildness / 10)) return 0;
    const { globals } = this.hints;
    const shift = (): number => (dice.percent(55) ? 0 : dice.pick([1, 2, 4, 4, 8, 8, 12, 16]));
    const others = [
      ...(pointers.length > 0 ? [(): number => dice.pick(pointers) + dice.pick([-1, 1]) * shift()] : []),
      ...(globals.length > 0 ? [(): number => dice.pick(globals).start + shift()] : []),
    ];
    const fresh = zones.heap.start + objectSpacing * (16 + pointers.length);
    const pointer = others.length > 0 && dice.percent(this.aliasing) ? dice.either(...others) : fresh;
    pointers.push(pointer);
    return pointer;
  }

  private realBits(cell: CellType): bigint {
    const { dice } = this;
    const size = dice.percent(this.wildness)
      ? dice.either(
          () => dice.pick(edgeReals),
          () => dice.pick(edgeReals.slice(0, 3)),
          () => dice.pick(this.hints.reals),
          () => dice.below(2 ** 32) / dice.between(1, 2 ** 20),
        )
      : dice.below(17) / dice.pick([1, 4, 10]);
    const value = dice.percent(35) ? -size : size;
    if (cell === "f80") return fromNumber(value);
    return BigInt.asUintN(8 * cells[cell].size, BigInt(bitsOfReal(value, cell === "f32" ? "i32" : "i64")));
  }
}
