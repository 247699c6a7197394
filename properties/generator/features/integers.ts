/** Every integer width, at its edges. Arithmetic wraps, and a value is cut to fit where it is stored. */
import type { Dice } from "../dice.ts";
import type { Draft } from "../draft.ts";
import { requested, widthExponents } from "../edges.ts";
import { type Feature, giving } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, bare, type Lines, performed } from "../text.ts";
import { OrdinalType, type Printed } from "../type.ts";
import { pickPlace } from "../variables.ts";

export const spellInteger = (value: bigint): string => (value < 0n ? `(${value})` : `${value}`);

export class IntegerType extends OrdinalType {
  readonly bits: number;

  constructor(name: string, bits: number, signed: boolean) {
    const low = signed ? -(1n << BigInt(bits - 1)) : 0n;
    super(name, low, low + (1n << BigInt(bits)) - 1n);
    this.bits = bits;
  }

  spell(ordinal: bigint): string {
    return `${ordinal}`;
  }

  override literal(dice: Dice): string {
    return spellInteger(this.sample(dice));
  }

  override sample(dice: Dice): bigint {
    const power = (): bigint => 1n << BigInt(dice.percent(50) ? dice.pick(widthExponents) : dice.below(this.bits));
    const value =
      requested(dice, this, 30) ??
      dice.either(
        () => BigInt(dice.between(-2, 9)),
        () => BigInt(dice.between(-100, 100)),
        () => dice.pick([1n, 1n, -1n]) * power() + BigInt(dice.between(-1, 1)),
        () => super.sample(dice),
      );
    return this.low < 0n ? BigInt.asIntN(this.bits, value) : BigInt.asUintN(this.bits, value);
  }

  override print(_scope: Scope, place: string): Printed[] {
    return [place];
  }
}

export const byte = new IntegerType("Byte", 8, false);
export const longInt = new IntegerType("LongInt", 32, true);
export const int64 = new IntegerType("Int64", 64, true);
export const qword = new IntegerType("QWord", 64, false);

export const widths = [
  ...[byte, longInt, longInt, int64, qword],
  new IntegerType("ShortInt", 8, true),
  new IntegerType("SmallInt", 16, true),
  new IntegerType("Word", 16, false),
  new IntegerType("LongWord", 32, false),
];

export const anIntegerType = (draft: Draft): IntegerType => draft.typeOf(IntegerType, () => draft.dice.pick(widths), 5);

/** An integer expression of any width that is not a constant. */
export function anInteger(scope: Scope): string {
  const near = scope.dice.percent(85) ? pickPlace(scope.flat, ({ type }) => type instanceof IntegerType) : undefined;
  return scope.varying(near?.type ?? anIntegerType(scope.draft));
}

/** An integer expression from `low` to `high`, or to as much of that as a Byte spans. */
export function integerIn(scope: Scope, low: bigint | number, high: bigint | number): string {
  const [offset, count] = [BigInt(low), BigInt(high) - BigInt(low) + 1n];
  const start = `${applied("Byte", anInteger(scope))}${count < 256n ? ` mod ${count}` : ""}`;
  return offset === 0n ? `(${start})` : `(${start} ${offset < 0n ? `- ${-offset}` : `+ ${offset}`})`;
}

/** A position or count, as a constant or not. */
export const smallInteger = (scope: Scope, low: number, high: number): string =>
  scope.dice.percent(60) ? `${scope.dice.between(low, high)}` : bare(integerIn(scope, low, high));

function arithmetic(scope: Scope, type: IntegerType): string {
  const { dice } = scope;
  const operands = [dice.percent(70) ? scope.varying(type) : anInteger(scope), scope.value(type)];
  if (dice.percent(30)) operands.reverse();
  return `(${operands.join(` ${dice.pick(["+", "+", "-", "-", "*", "*", "and", "or", "xor"])} `)})`;
}

/** No divisor is 0, nor -1, by which the least integer cannot be divided. */
function division(scope: Scope, type: IntegerType): string {
  const { dice } = scope;
  const sign = type.low < 0n && dice.percent(25) ? -1n : 1n;
  const wanted = requested(dice, type, 30) ?? 0n;
  const divisor =
    wanted > 0n || wanted < -1n
      ? spellInteger(wanted)
      : dice.either(
          () => spellInteger(sign << BigInt(dice.between(1, dice.pick([4, type.bits - 2])))),
          () => spellInteger(sign * dice.pick([3n, 5n, 6n, 7n, 10n, 100n, 641n, 1000000007n])),
          () => `(${applied(type.name, anInteger(scope))} ${type.low < 0n ? "and -3 " : ""}or 1)`,
          () => (type === qword ? applied("QWord", integerIn(scope, 1, 9)) : integerIn(scope, 1, 9)),
        );
  return `(${applied(type.name, scope.varying(type))} ${dice.pick(["div", "mod"])} ${divisor})`;
}

function shift(scope: Scope, type: IntegerType): string {
  const { dice } = scope;
  const most = type.bits === 64 ? 63 : 31;
  const constant = (): bigint | number =>
    requested(dice, { low: 0n, high: BigInt(most) }, 30) ?? dice.between(0, dice.pick([4, most]));
  const count = dice.percent(60) ? `${constant()}` : `(${anInteger(scope)} and ${most})`;
  const value = applied(type.name, scope.varying(type));
  if (type.low < 0n && type.bits >= 32 && dice.percent(30)) return applied(`Sar${type.name}`, value, count);
  return `(${value} ${dice.pick(["shl", "shr"])} ${count})`;
}

function step(scope: Scope): Lines {
  const { dice, draft } = scope;
  const type = anIntegerType(draft);
  const [target, amount] = [scope.target(type), scope.value(type)];
  if (dice.percent(30)) return [`${target} ${dice.pick(["+", "-", "*"])}= ${bare(amount)};`];
  return [performed(dice.pick(["Inc", "Dec"]), target, ...(dice.percent(50) ? [amount] : []))];
}

export const integers: Feature = {
  name: "integers",
  type: anIntegerType,
  values: giving(IntegerType, arithmetic, arithmetic, (scope, type) => applied(type.name, anInteger(scope))),
};

export const arithmetics: Feature = {
  name: "arithmetic",
  type: anIntegerType,
  values: giving(
    IntegerType,
    ...[division, division, shift, arithmetic],
    (scope, type) => `(${scope.dice.pick(["-", "not "])}${scope.varying(type)})`,
    (scope) => applied("Abs", applied(scope.dice.pick(["LongInt", "Int64"]), anInteger(scope))),
    (scope, type) => `(${scope.varying(type)} * ${scope.dice.pick([2, 3, 4, 5, 8, 9, 10, 16])} + ${scope.value(type)})`,
  ),
  statements: [
    step,
    (scope) =>
      scope.here.effects === "none" ? undefined : [performed("WriteLn", division(scope, anIntegerType(scope.draft)))],
    (scope) => (scope.here.effects === "none" ? undefined : [performed("WriteLn", anInteger(scope.but({ depth: 3 })))]),
  ],
};
