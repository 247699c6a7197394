/** Static arrays, with any ordinal index and any lower bound. */
import type { Dice } from "../dice.ts";
import type { Draft } from "../draft.ts";
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, bare, type Lines, performed, under } from "../text.ts";
import { type OrdinalType, type Part, type Printed, Type } from "../type.ts";
import { IntegerType, integerIn, longInt, smallInteger } from "./integers.ts";
import { anEnumType, char, ordinalIn } from "./ordinals.ts";
import { copyAndChange } from "./records.ts";

export class ArrayType extends Type {
  override readonly startsAtZero: boolean;
  override readonly isManaged: boolean;
  override readonly bulk: number;
  readonly element: Type;
  readonly index: OrdinalType;
  readonly low: bigint;
  readonly high: bigint;

  constructor(draft: Draft, element: Type, index: OrdinalType = longInt) {
    const { dice } = draft;
    const count = dice.between(2, element.isScalar && dice.percent(30) ? 20 : 4);
    const first = BigInt(dice.pick([0, 0, 1, 1, -2, 7]));
    const [low, high] = index === longInt ? [first, first + BigInt(count - 1)] : index.window(dice, count);
    super(draft.define("TArray", `array[${index.spell(low)}..${index.spell(high)}] of ${element.name}`));
    this.element = element;
    this.index = index;
    this.low = low;
    this.high = high;
    this.startsAtZero = element.startsAtZero;
    this.isManaged = element.isManaged;
    this.bulk = element.bulk * Math.min(count, 3);
  }

  constant(dice: Dice): string {
    const elements = Array.from({ length: Number(this.high - this.low) + 1 }, () => this.element.constant(dice));
    return `(${elements.join(", ")})`;
  }

  override literal(): undefined {
    return undefined;
  }

  someIndex(scope: Scope): string {
    const { index, low, high } = this;
    if (scope.here.depth === 0 || scope.dice.percent(25)) return index.spell(scope.dice.within(low, high));
    return bare(index === longInt ? integerIn(scope, low, high) : ordinalIn(scope, index, low, high));
  }

  override parts(): Part[] {
    return [{ type: this.element, of: (whole, scope) => `${whole}[${this.someIndex(scope)}]` }];
  }

  override print(scope: Scope, place: string): Printed[] {
    const indices = new Set([this.low, (this.low + this.high) / 2n, this.high]);
    return [...indices].flatMap((each) => this.element.print(scope, `${place}[${this.index.spell(each)}]`));
  }
}

export const anArrayType = (draft: Draft): ArrayType =>
  draft.typeOf(ArrayType, () => {
    const index = draft.dice.percent(75)
      ? longInt
      : draft.dice.either<OrdinalType>(
          () => char,
          () => anEnumType(draft),
        );
    return new ArrayType(
      draft,
      draft.anyType(({ bulk }) => bulk <= 4),
      index,
    );
  });

function fill(scope: Scope): Lines | undefined {
  const type = anArrayType(scope.draft);
  const inside = scope.looping(Math.min(Number(type.high - type.low) + 1, 8));
  if (!inside) return undefined;
  const [array, name] = [scope.flat.target(type), scope.hidden("i", type.index.name)];
  const value = inside.exposing({ name, type: type.index, storage: "constant" }).varying(type.element);
  return under(`for ${name} := Low(${array}) to High(${array}) do`, [assignment(`${array}[${name}]`, value)]);
}

/** Any bytes make an integer. */
function overwrite(scope: Scope): Lines | undefined {
  const type = anArrayType(scope.draft);
  if (!(type.element instanceof IntegerType)) return undefined;
  const array = scope.flat.target(type);
  if (scope.dice.percent(50))
    return [performed("FillChar", array, `SizeOf(${array})`, `Byte(${smallInteger(scope, 0, 255)})`)];
  const [from, to] = [0n, 1n].map((offset) => `${array}[${type.index.spell(type.low + offset)}]`);
  return [performed("Move", from, to, `SizeOf(${array}) - SizeOf(${from})`)];
}

export const arrays: Feature = {
  name: "arrays",
  type: anArrayType,
  statements: [fill, overwrite, (scope) => copyAndChange(scope, anArrayType(scope.draft))],
};
