/** Characters, enumerations and subranges. No value is ever outside its type. */
import type { Draft } from "../draft.ts";
import { type Feature, giving } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, performed } from "../text.ts";
import { OrdinalType } from "../type.ts";
import { boolean } from "./basics.ts";
import { IntegerType, integerIn } from "./integers.ts";

export class CharType extends OrdinalType {
  spell(ordinal: bigint): string {
    const character = String.fromCodePoint(Number(ordinal));
    if (this === uChar) return `U'${character}'`;
    if (this === wideChar) return `#$${ordinal.toString(16).padStart(4, "0")}`;
    return /[a-z0-9]/i.test(character) ? `'${character}'` : `#${ordinal}`;
  }

  override fromOrdinal(integer: string): string {
    return applied(this === uChar ? "UChr" : this === char ? "Chr" : this.name, integer);
  }

  override toOrdinal(value: string): string {
    return applied(this === uChar ? "UOrd" : "Ord", value);
  }
}

export const char: CharType = new CharType("Char", 0n, 255n);
// The wide types draw their constants from a small part of their range. U+0100 has no byte above 127.
export const wideChar: CharType = new CharType("WideChar", 0x100n, 0x1ffn);
export const uChar: CharType = new CharType("UChar", 0x1f600n, 0x1f640n);

export class EnumType extends OrdinalType {
  readonly members: readonly string[];

  constructor(draft: Draft) {
    const members = draft.dice.several(2, 7, () => draft.fresh("e"));
    super(draft.define("TEnum", `(${members.join(", ")})`), 0n, BigInt(members.length - 1));
    this.members = members;
  }

  spell(ordinal: bigint): string {
    return this.members[Number(ordinal)];
  }
}

export class SubrangeType extends OrdinalType {
  constructor(draft: Draft, low: number, high: number) {
    super(draft.define("TRange", `${low}..${high}`), BigInt(low), BigInt(high));
  }

  spell(ordinal: bigint): string {
    return `${ordinal}`;
  }

  override fromOrdinal(integer: string): string {
    return applied(this.name, integer);
  }
}

export const anEnumType = (draft: Draft): EnumType => draft.typeOf(EnumType, () => new EnumType(draft));

export const aSubrangeType = (draft: Draft): SubrangeType =>
  draft.typeOf(SubrangeType, () => {
    const low = draft.dice.pick([0, 1, 3, -2, -130, 250, 65533]);
    return new SubrangeType(draft, low, low + draft.dice.between(1, 9));
  });

/** A value of the type from an integer expression, whatever features are enabled. */
export const ordinalIn = (scope: Scope, type: OrdinalType, low: bigint = type.low, high: bigint = type.high): string =>
  type.fromOrdinal(type === boolean ? integerIn(scope, 0, 1) : integerIn(scope, low, high));

const isPlainOrdinal = (type: OrdinalType): boolean => !(type instanceof IntegerType) && type !== uChar;

function ordinalNumber(scope: Scope): string {
  const type = scope.someType((each) => each instanceof OrdinalType);
  return type instanceof OrdinalType ? type.toOrdinal(scope.varying(type)) : scope.varying(type);
}

export const ordinals: Feature = {
  name: "ordinals",
  type: (draft) =>
    draft.dice.either<OrdinalType>(
      () => char,
      () => anEnumType(draft),
      () => aSubrangeType(draft),
    ),
  values: [
    ...giving(
      OrdinalType,
      (scope, type) => (type instanceof IntegerType ? ordinalNumber(scope) : ordinalIn(scope, type)),
      (scope, type) => {
        if (!isPlainOrdinal(type) || type === boolean) return undefined;
        return scope.dice.percent(50)
          ? applied("Succ", ordinalIn(scope, type, type.low, type.high - 1n))
          : applied("Pred", ordinalIn(scope, type, type.low + 1n, type.high));
      },
    ),
    (scope, type) => (type === char ? applied("UpCase", scope.varying(char)) : undefined),
  ],
  statements: [
    (scope) =>
      scope.here.effects === "none" ? undefined : [performed("WriteLn", scope.varying(anEnumType(scope.draft)))],
  ],
};
