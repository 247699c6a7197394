/** The string types, and the rules that they all share. No string grows by more than a bounded piece at a time. */
import type { Dice } from "../dice.ts";
import { giving, type StatementRule, type ValueRule } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, bare, type Lines, performed, writeLine } from "../text.ts";
import { type Class, type Printed, SequenceType } from "../type.ts";
import { BooleanType, comparison } from "./basics.ts";
import { usingElements } from "./elements.ts";
import { IntegerType, smallInteger } from "./integers.ts";
import { type CharType, char, ordinalIn, uChar, wideChar } from "./ordinals.ts";

/** Of two, three and four bytes in UTF-8. In UTF-16, no byte of Ā or Ж is above 127, and 😀 is a pair. */
const unusual = ["é", "Ā", "Ж", "€", "😀"];

export abstract class TextType extends SequenceType {
  readonly firstIndex = 1;
  readonly element: CharType;

  constructor(name: string, element: CharType) {
    super(name);
    this.element = element;
  }

  spell(text: string): string {
    if (this.element === uChar) return `U'${text}'`;
    if (this.element === char) return `'${text}'`;
    const escaped = (unit: string): string => `'${wideChar.spell(BigInt(unit.charCodeAt(0)))}'`;
    return `'${text.replace(/[^ -~]/g, escaped)}'`.replaceAll("''#", "#").replace(/(#\$\w{4})''$/, "$1");
  }

  constant(dice: Dice): string {
    const letters = dice.percent(50) ? [..."abcXY1"] : [..."abc", dice.pick(unusual), dice.pick(unusual)];
    return this.spell(dice.several(dice.percent(10) ? 0 : 2, 5, () => dice.pick(letters)).join(""));
  }

  override print(scope: Scope, place: string): Printed[] {
    // fpc writes a wide string as question marks.
    if (this.element === char || !scope.draft.dialect.portable) return [`Length(${place})`, place];
    const index = scope.hidden("i", "LongInt");
    return [{ statement: `for ${index} := 1 to Length(${place}) do Write(Ord(${place}[${index}]), ',');` }];
  }
}

/** Positions reach past both ends, where the routines clamp them. */
const position = (scope: Scope): string => smallInteger(scope, 0, 6);

const substring = (scope: Scope, type: TextType): string =>
  applied("Copy", scope.varying(type), smallInteger(scope, 1, 4), smallInteger(scope, -1, 7));

function piece(scope: Scope, type: TextType): string {
  const { dice } = scope;
  const constant = (): string => type.constant(dice);
  // To fpc, a Char has a code page of its own.
  const element = (): string =>
    type.name === "UTF8String" ? constant() : ordinalIn(scope, type.element, ...type.element.window(dice, 9));
  const whole = (): string => (scope.here.repeats === 1 && !scope.here.frame.parent ? scope.source(type) : constant());
  return dice.either(constant, element, whole, () => substring(scope, type));
}

function joined(scope: Scope, type: TextType): string {
  const parts = scope.dice.several(1, 2, () => piece(scope, type));
  parts.splice(scope.dice.below(2), 0, scope.varying(type));
  return `(${parts.join(" + ")})`;
}

export function textValues<T extends TextType>(kind: Class<T>, someType: (scope: Scope) => T): ValueRule[] {
  const search = (scope: Scope, type: T): string => applied("Pos", substring(scope.flat, type), scope.source(type));
  return [
    ...giving(kind, joined, joined, substring),
    ...giving(
      IntegerType,
      (scope) => applied("Length", scope.varying(someType(scope))),
      (scope) => search(scope, someType(scope)),
    ),
    ...giving(BooleanType, (scope) => comparison(scope, someType(scope))),
  ];
}

export function textStatements<T extends TextType>(kind: Class<T>, someType: (scope: Scope) => T): StatementRule[] {
  const changing =
    (rule: (scope: Scope, type: T, target: string) => Lines): StatementRule =>
    (scope) => {
      const type = someType(scope);
      return rule(scope, type, scope.flat.target(type));
    };
  return [
    changing((scope, type, target) => [assignment(target, scope.varying(type))]),
    changing((scope, type, target) => [assignment(target, joined(scope, type))]),
    changing((scope, type, target) => {
      const itself = (): string => applied("Copy", target, "1", "3");
      const parts = scope.dice.several(1, 2, () => (scope.dice.percent(25) ? itself() : piece(scope, type)));
      return [
        assignment(
          target,
          [target, ...parts, ...(scope.here.repeats === 1 && scope.dice.percent(20) ? [target] : [])].join(" + "),
        ),
      ];
    }),
    changing((scope, type, target) => [
      performed(
        "Insert",
        scope.dice.percent(50) ? type.constant(scope.dice) : substring(scope, type),
        target,
        position(scope),
      ),
    ]),
    changing((scope, _type, target) => [performed("Delete", target, position(scope), smallInteger(scope, 0, 3))]),
    // What SetLength adds is undefined until it is written.
    changing((scope, type, target) =>
      scope.dice.percent(50)
        ? [performed("SetLength", target, `Length(${target}) div 2`)]
        : [
            performed("SetLength", target, `Length(${target}) div 2 + 1`),
            assignment(`${target}[Length(${target})]`, type.element.constant(scope.dice)),
          ],
    ),
    (scope) => (scope.here.effects === "none" ? undefined : writeLine([bare(comparison(scope, someType(scope)))])),
    usingElements(kind, someType),
    usingElements(kind, someType),
  ];
}
