/** Sets that fit a register and sets of 32 bytes. */
import type { Dice } from "../dice.ts";
import type { Draft } from "../draft.ts";
import { type Feature, giving } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, bare, performed, writeEach } from "../text.ts";
import { type OrdinalType, type Printed, Type } from "../type.ts";
import { BooleanType, comparison } from "./basics.ts";
import { anInteger, byte, integerIn } from "./integers.ts";
import { anEnumType, char, ordinalIn, SubrangeType } from "./ordinals.ts";

export class SetType extends Type {
  override readonly bulk = 3;
  readonly element: OrdinalType;

  constructor(draft: Draft, element: OrdinalType) {
    super(draft.define("TSet", `set of ${element.name}`));
    this.element = element;
  }

  constant(dice: Dice): string {
    const members = dice.several(0, 3, () => this.element.window(dice, dice.pick([1, 1, 3])));
    const apart = members.filter(([low, high], index) =>
      members.slice(0, index).every(([a, b]) => high < a || b < low),
    );
    const spelt = apart.map((ends) => [...new Set(ends)].map((end) => this.element.spell(end)).join(".."));
    return `[${spelt.join(", ")}]`;
  }

  override print(scope: Scope, place: string): Printed[] {
    const member = scope.hidden("m", this.element.name);
    return [writeEach(`for ${member} in ${place} do`, this.element.print(scope, member))];
  }
}

export function aSetType(draft: Draft): SetType {
  const { dice } = draft;
  const subrange = (): OrdinalType => new SubrangeType(draft, dice.pick([0, 0, 2]), dice.pick([7, 31, 31, 32, 70]));
  return draft.typeOf(
    SetType,
    () =>
      new SetType(
        draft,
        dice.either(
          subrange,
          subrange,
          () => anEnumType(draft),
          () => dice.pick([byte, char]),
        ),
      ),
    3,
  );
}

function constructed(scope: Scope, { element }: SetType): string {
  const [low, high] = element.window(scope.dice, 6);
  const bound = (): string => ordinalIn(scope, element, low, high);
  const members = scope.dice.several(1, 2, () =>
    scope.dice.percent(60) ? ordinalIn(scope, element) : `${bound()}..${bound()}`,
  );
  // fpc wrongly refuses some variable ranges that follow another member.
  const fitForFpc = members.filter((member, index) => index === 0 || !member.includes(".."));
  return `[${(scope.draft.dialect.portable ? fitForFpc : members).join(", ")}]`;
}

function membership(scope: Scope): string {
  const type = aSetType(scope.draft);
  // An integer may well be outside the set's range.
  const stray = type.element instanceof SubrangeType && scope.dice.percent(50);
  const element = stray
    ? scope.dice.either(
        () => integerIn(scope, -3, 80),
        () => anInteger(scope),
      )
    : scope.varying(type.element);
  return `(${element} in ${scope.value(type)})`;
}

/** Through a set of another size and back. */
function resized(scope: Scope): string[] | undefined {
  const type = aSetType(scope.draft);
  if (!(type.element instanceof SubrangeType)) return undefined;
  const wide = scope.hidden("w", "set of Byte");
  return [
    assignment(wide, scope.varying(type)),
    assignment(scope.target(type), `${wide} - ${type.constant(scope.dice)}`),
  ];
}

export const sets: Feature = {
  name: "sets",
  type: aSetType,
  values: [
    ...giving(
      SetType,
      constructed,
      (scope, type) => `(${scope.source(type)} ${scope.dice.pick(["+", "-", "*", "><"])} ${scope.value(type)})`,
    ),
    ...giving(BooleanType, membership, membership, (scope) =>
      comparison(scope, aSetType(scope.draft), ["=", "<>", "<=", ">="]),
    ),
  ],
  statements: [
    (scope) => {
      const type = aSetType(scope.draft);
      return [performed(scope.dice.pick(["Include", "Exclude"]), scope.target(type), scope.value(type.element))];
    },
    (scope) => {
      const type = aSetType(scope.draft);
      return [
        assignment(
          scope.target(type),
          `${scope.value(type)} ${scope.dice.pick(["+", "-", "*", "><"])} ${scope.source(type)}`,
        ),
      ];
    },
    (scope) => {
      const type = aSetType(scope.draft);
      const tests = [membership(scope), comparison(scope, type, ["=", "<=", ">="])];
      return scope.here.effects === "none" ? undefined : [`WriteLn(${tests.map(bare).join(", ")});`];
    },
    resized,
  ],
};
