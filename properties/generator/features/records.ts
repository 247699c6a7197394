/** Records, packed or not, with managed fields or variants; and `with`. */
import type { Dice } from "../dice.ts";
import type { Draft } from "../draft.ts";
import type { Feature } from "../feature.ts";
import type { Variable } from "../frame.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, performed, under } from "../text.ts";
import { type Part, type Printed, Type } from "../type.ts";
import { byte, int64, longInt } from "./integers.ts";

interface Field {
  readonly name: string;
  readonly type: Type;
}

const declared = (fields: readonly Field[]): string =>
  fields.map(({ name, type }) => `${name}: ${type.name}`).join("; ");

export class RecordType extends Type {
  override readonly startsAtZero: boolean;
  override readonly isManaged: boolean;
  override readonly bulk: number;
  /** The fixed fields and the first variant, which covers the others. */
  readonly fields: readonly Field[];
  readonly overlaid: readonly Field[];

  constructor(draft: Draft) {
    const { dice } = draft;
    const field = (type: Type): Field => ({ name: draft.fresh("f"), type });
    const fixed = dice.several(1, 4, () => field(draft.anyType(({ bulk }) => bulk <= 3)));
    const variants = dice.percent(25) ? [[field(int64)], [field(byte), field(longInt)]] : [];
    const cases = variants.map((fields, index) => `${index}: (${declared(fields)})`);
    const members = `${declared(fixed)}${cases.length > 0 ? `; case Byte of ${cases.join("; ")}` : ""}`;
    // fpc cannot place a handle at an odd offset.
    const isManaged = fixed.some(({ type }) => type.isManaged);
    super(draft.define("TRecord", `${!isManaged && dice.percent(30) ? "packed " : ""}record ${members} end`));
    this.fields = [...fixed, ...(variants[0] ?? [])];
    this.overlaid = variants[1] ?? [];
    this.isManaged = isManaged;
    this.startsAtZero = fixed.every(({ type }) => type.startsAtZero);
    this.bulk = this.fields.reduce((sum, { type }) => sum + type.bulk, 0);
  }

  constant(dice: Dice): string {
    return `(${this.fields.map(({ name, type }) => `${name}: ${type.constant(dice)}`).join("; ")})`;
  }

  override literal(): undefined {
    return undefined;
  }

  override parts(): Part[] {
    return [...this.fields, ...this.overlaid].map(({ name, type }) => ({ type, of: (whole) => `${whole}.${name}` }));
  }

  override print(scope: Scope, place: string): Printed[] {
    return this.fields.flatMap(({ name, type }) => type.print(scope, `${place}.${name}`));
  }
}

export const aRecordType = (draft: Draft): RecordType => draft.typeOf(RecordType, () => new RecordType(draft));

/** The body may change what the record's indices were computed from: `with` has found its place by then. */
function opened(scope: Scope): Lines | undefined {
  if (!scope.canNest) return undefined;
  const type = aRecordType(scope.draft);
  const record = scope.but({ depth: 2 }).target(type);
  const fields = [...type.fields, ...type.overlaid].map((field): Variable => ({ ...field, storage: "reference" }));
  const mayChange = (variable: Variable): boolean => fields.includes(variable) || scope.here.mayChange(variable);
  const inside = scope.exposing(...fields).but({ mayChange });
  const { name, type: fieldType } = scope.dice.pick(fields);
  return under(`with ${record} do`, [...inside.block(), assignment(name, inside.value(fieldType))]);
}

/** A copy that is then changed must leave its original alone. */
export function copyAndChange(scope: Scope, type: Type): Lines {
  const [copy, part] = [scope.hidden("c", type.name), scope.dice.pick(type.parts())];
  return [
    assignment(copy, scope.varying(type)),
    assignment(part.of(copy, scope), scope.value(part.type)),
    assignment(scope.target(type), copy),
    ...(type.isManaged && scope.dice.percent(50) ? [performed("Finalize", copy), performed("Initialize", copy)] : []),
  ];
}

export const records: Feature = {
  name: "records",
  type: aRecordType,
  statements: [opened, opened, (scope) => copyAndChange(scope, aRecordType(scope.draft))],
};
