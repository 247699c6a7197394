/** ShortStrings, mostly so short that they cut what they are given. */
import type { Dice } from "../dice.ts";
import type { Draft } from "../draft.ts";
import { type Feature, giving } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, type Lines } from "../text.ts";
import { anInteger } from "./integers.ts";
import { char } from "./ordinals.ts";
import { TextType, textStatements, textValues } from "./strings.ts";

export class ShortStringType extends TextType {
  readonly capacity: number;

  constructor(draft: Draft) {
    const capacity = draft.dice.pick([2, 3, 5, 7, 15, 40, 255]);
    super(draft.define("TShort", `string[${capacity}]`), char);
    this.capacity = capacity;
  }

  override constant(dice: Dice): string {
    return this.spell(dice.several(0, Math.min(this.capacity, 6), () => dice.pick([..."abcXY1"])).join(""));
  }
}

export const aShortStringType = (draft: Draft): ShortStringType =>
  draft.typeOf(ShortStringType, () => new ShortStringType(draft));

const someType = ({ draft }: Scope): ShortStringType => aShortStringType(draft);

/** Gives a string more than it has room for. */
function overfill(scope: Scope): Lines {
  const type = someType(scope);
  const [target, long] = [scope.flat.target(type), scope.hidden("c", "ShortString")];
  const value = scope.dice.pick([long, `${target} + ${long}`, `${long} + ${target}`]);
  return [assignment(long, "'overflowing strings'"), assignment(target, value), ...scope.print(type, target)];
}

export const shortStrings: Feature = {
  name: "short-strings",
  type: aShortStringType,
  values: [
    ...textValues(ShortStringType, someType),
    ...giving(
      ShortStringType,
      (scope) => scope.source(someType(scope)),
      (scope, type) => `(${scope.source(type)} + ${scope.source(someType(scope))})`,
      (scope) => applied("HexStr", applied("Int64", anInteger(scope)), `${scope.dice.between(1, 5)}`),
    ),
  ],
  statements: [
    ...textStatements(ShortStringType, someType),
    ...[overfill, overfill, overfill],
    (scope) => [assignment(scope.target(someType(scope)), scope.varying(char))],
  ],
};
