/** Dynamic arrays, whose copies share their elements. */
import type { Dice } from "../dice.ts";
import type { Draft } from "../draft.ts";
import { type Feature, giving, type StatementRule } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, bare, branch, type Lines, performed } from "../text.ts";
import { type Printed, SequenceType, type Type } from "../type.ts";
import { printElements, usingElements } from "./elements.ts";
import { IntegerType, smallInteger } from "./integers.ts";

export class DynamicArrayType extends SequenceType {
  override readonly isManaged = true;
  override readonly sharesElements = true;
  override readonly bulk: number;
  readonly firstIndex = 0;
  readonly element: Type;

  constructor(draft: Draft, element: Type) {
    super(draft.define("TList", `array of ${element.name}`));
    this.element = element;
    this.bulk = 3 * element.bulk;
  }

  constant(): string {
    return "nil";
  }

  override literal(dice: Dice): string {
    const elements = dice.several(1, 4, () => this.element.literal(dice)).flatMap((each) => each ?? []);
    return this.element.bulk === 1 && elements.length > 0 ? `[${elements.map(bare).join(", ")}]` : "nil";
  }

  override print(scope: Scope, place: string): Printed[] {
    return printElements(scope, this, place);
  }
}

export const aDynamicArrayType = (draft: Draft): DynamicArrayType =>
  draft.typeOf(
    DynamicArrayType,
    () =>
      new DynamicArrayType(
        draft,
        draft.anyType(({ bulk, startsAtZero }) => bulk <= 3 && startsAtZero),
      ),
  );

const changing =
  (rule: (scope: Scope, type: DynamicArrayType, target: string) => Lines): StatementRule =>
  (scope) => {
    const type = aDynamicArrayType(scope.draft);
    return rule(scope, type, scope.flat.target(type));
  };

/** At most two elements, so that no array doubles in a loop. */
const piece = (scope: Scope, type: DynamicArrayType): string =>
  applied("Copy", scope.source(type), smallInteger(scope, 0, 2), "2");

function copied(scope: Scope, type: DynamicArrayType): string | undefined {
  // fpc empties the target before it copies, and in a routine the source may be another name for that.
  if (scope.draft.dialect.portable && scope.here.frame.parent) return undefined;
  const range = scope.dice.percent(30) ? [] : [smallInteger(scope, 0, 3), smallInteger(scope, 0, 4)];
  return applied("Copy", scope.source(type), ...range);
}

export const dynamicArrays: Feature = {
  name: "dynamic-arrays",
  type: aDynamicArrayType,
  values: [
    ...giving(DynamicArrayType, copied, (scope, type) =>
      applied(
        "Concat",
        ...(scope.dice.percent(50)
          ? [scope.source(type), piece(scope, type)]
          : [piece(scope, type), scope.source(type)]),
      ),
    ),
    ...giving(IntegerType, (scope) =>
      applied(scope.dice.pick(["Length", "High"]), scope.source(aDynamicArrayType(scope.draft))),
    ),
  ],
  statements: [
    changing((scope, { element }, target) => {
      const lengths = element instanceof DynamicArrayType && scope.dice.percent(60) ? 2 : 1;
      return [performed("SetLength", target, ...scope.dice.several(lengths, lengths, () => smallInteger(scope, 0, 4)))];
    }),
    changing((scope, { element }, target) => {
      const item = scope.hidden("n", element.name);
      const added = scope.dice.percent(50)
        ? [performed("Insert", item, target, smallInteger(scope, 0, 4))]
        : [performed("SetLength", target, `Length(${target}) + 1`), assignment(`${target}[High(${target})]`, item)];
      return [assignment(item, scope.value(element)), ...branch(`Length(${target}) < 6`, added)];
    }),
    changing((scope, type, target) =>
      branch(`Length(${target}) < 6`, [performed("Insert", piece(scope, type), target, smallInteger(scope, 0, 4))]),
    ),
    changing((scope, _type, target) => [
      performed("Delete", target, smallInteger(scope, 0, 3), smallInteger(scope, 0, 3)),
    ]),
    changing((scope, type, target) => [assignment(target, scope.varying(type))]),
    ...Array.from({ length: 2 }, () => usingElements(DynamicArrayType, ({ draft }) => aDynamicArrayType(draft))),
  ],
};
