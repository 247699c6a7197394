/**
 * The conversions that happen without being asked for. For each kind of target, the table says which kinds of source
 * convert to it, by what method (`conversions/convert.ts` has each), and at what rank when overloads compete.
 */

import { isBorlandMode } from "../../../../../languages/pascal/modes.ts";
import { isConstant, type Value } from "../../../shared/constants/values.ts";
import { sameFamily, sameType } from "../../../shared/types/equality.ts";
import {
  charactersOf,
  isAddress,
  isOrdinal,
  type OrdinalType,
  type PointerType,
  type Type,
} from "../../../shared/types/types.ts";
import { implementationIn } from "../symbols/classes.ts";
import { sameConvention } from "../symbols/conventions.ts";
import { hasInstance, lacksInstance } from "../symbols/routines.ts";
import { differInName, sameBounds } from "./identity.ts";
import {
  ancestryCost,
  cost,
  costIf,
  type Dialect,
  integerCost,
  nudge,
  pointerCost,
  precisionCost,
  routineFor,
  sizeCost,
  textCost,
  widensLiterals,
} from "./ranks.ts";

export type ConversionMethod =
  | "unchanged"
  | "ordinal"
  | "character"
  | "boolean"
  | "real"
  | "shortString"
  | "managedString"
  | "bareHandle"
  | "sameAddress"
  | "codeAddress"
  | "firstElement"
  | "textPointer"
  | "routineValue"
  | "procedural"
  | "set"
  | "dynamicArray"
  | "arrayHandle"
  | "characterArray"
  | "ancestorPart"
  | "reference"
  | "implementedInterface";

/** A `[...]` list and a routine's name have no type of their own, so they are sources by themselves. */
type Source = Type["kind"] | "list" | "routineName";

type TypeOf<Kind extends Source> = Extract<Type, { kind: Kind extends Type["kind"] ? Kind : "untyped" }>;

export interface Rule<To extends Type = Type> {
  readonly sources: readonly Source[];
  readonly method: ConversionMethod;
  /** `cost.never` if these particular types do not convert. */
  rank(from: Type, to: To, value: Value, dialect: Dialect): number;
}

function from<Kind extends Source, To extends Type>(
  sources: readonly Kind[],
  method: ConversionMethod,
  rank: (from: TypeOf<Kind>, to: To, value: Value, dialect: Dialect) => number,
): Rule<To> {
  return { sources, method, rank };
}

const strings = ["literal", "short", "string"] as const;
const texts = [...strings, "char", "pointer", "array", "open"] as const;

const ifSame = (a: Type, b: Type): number => costIf(sameType(a, b) && sameBounds(a, b), cost.equal);

const isClassic = ({ switches }: Dialect): boolean => switches.modeSwitches.includes("classicprocvars");

const isUntyped = ({ target }: PointerType): boolean => target.kind === "void";

const isPChar = (type: PointerType, { switches }: Dialect): boolean =>
  charactersOf(type) !== null && switches.extendedSyntax;

/** Whether an array of these elements may stand for the pointer. */
const pointsTo = (element: Type, to: PointerType, dialect: Dialect): boolean =>
  sameType(element, to.target) && (charactersOf(to) === null || isPChar(to, dialect));

export const isGuid = ({ symbol }: Type): boolean => symbol === "System.TGuid";

/** The runtime holds strings as pointers. */
export const isBareHandle = ({ inRuntime, words }: Dialect, type: Type): boolean =>
  type.kind === "string" || (inRuntime && type === words.Pointer);

function isSetOf(element: OrdinalType, value: Value): boolean {
  const fits = ({ type }: Value): boolean => isOrdinal(type) && sameFamily(type, element);
  return value.kind === "list" && value.items.every(({ low, high }) => fits(low) && (!high || fits(high)));
}

const toReference = (kind: "instance" | "interface" | "classref"): Rule[] => [
  from([kind], "reference", ancestryCost),
  from(["nil"], "reference", () => cost.easy + nudge),
  from(["pointer"], "reference", (a, _, __, { switches }) =>
    costIf(isUntyped(a) && switches.mode === "delphi", cost.fair),
  ),
];

const rules: { readonly [Kind in Type["kind"]]: readonly Rule<TypeOf<Kind>>[] } = {
  integer: [from(["integer"], "ordinal", integerCost)],
  enum: [from(["enum"], "ordinal", sizeCost)],
  char: [from(["char"], "character", sizeCost)],
  boolean: [from(["boolean"], "boolean", sizeCost)],
  real: [
    from(["real"], "real", precisionCost),
    // In fpc this outweighs the other arguments, so `Max(aDouble, 0)` is a Single.
    from(
      ["integer"],
      "real",
      (_, { precision, storage }) => (precision === 1 ? 1 : 2) * cost.remote + precision + (storage ? 1 : 0),
    ),
  ],
  short: [from(texts, "shortString", textCost)],
  string: [from(texts, "managedString", textCost)],
  handle: [
    from(texts, "bareHandle", (a, _, value, dialect) =>
      isBareHandle(dialect, a) ? cost.equal : textCost(a, dialect.words.AnsiString, value, dialect),
    ),
  ],
  pointer: [
    from(["pointer"], "sameAddress", pointerCost),
    from(["nil"], "sameAddress", (_, to) => cost.easy + (isUntyped(to) ? 0 : nudge)),
    from(["instance", "interface", "classref"], "sameAddress", (_, to) => costIf(isUntyped(to), cost.fair)),
    from(["integer"], "sameAddress", (_, __, value, { switches }) =>
      costIf(value.kind === "ordinal" && value.value === 0 && switches.mode === "delphi", cost.lossy),
    ),
    from(["dynamic"], "sameAddress", (_, to, __, { switches, inRuntime }) =>
      costIf(isUntyped(to) && (switches.mode === "delphi" || inRuntime), cost.lossy),
    ),
    // Where a procedural variable's name is a call, its address needs an @.
    from(["routine"], "sameAddress", (a, to, value, dialect) =>
      costIf(isUntyped(to) && isAddress(a) && !(isClassic(dialect) && value.kind === "variable"), cost.lossy),
    ),
    from(["routineName"], "codeAddress", (_, to, value, dialect) =>
      costIf(
        value.kind === "routine" && (value.bare || isUntyped(to)) && (isClassic(dialect) || !hasInstance(value)),
        cost.fair,
      ),
    ),
    from(["literal"], "textPointer", ({ element }, to, _, dialect) =>
      costIf(
        isPChar(to, dialect),
        widensLiterals(dialect) && to.target.size === 2
          ? cost.easy
          : 2 * (to.target.size === element.size ? cost.easy : cost.fair),
      ),
    ),
    // fpc prefers a PChar even for a wide character, unless literals are wide.
    from(["char"], "textPointer", (_, to, value, dialect) =>
      costIf(
        value.kind === "ordinal" && isPChar(to, dialect),
        2 * cost.easy + (to.target.size === (widensLiterals(dialect) ? 2 : 1) ? nudge / 2 : cost.fair),
      ),
    ),
    from(["array"], "firstElement", ({ index, element }, to, _, dialect) =>
      costIf(index.low === 0 && pointsTo(element, to, dialect), cost.easy),
    ),
    from(["open"], "firstElement", ({ element }, to, _, dialect) => costIf(pointsTo(element, to, dialect), cost.easy)),
  ],
  routine: [
    from(["routine"], "procedural", (a, to) =>
      sameConvention(a.convention, to.convention) ? ifSame(a, to) : cost.never,
    ),
    from(["nil"], "procedural", () => cost.easy + nudge),
    from(["pointer"], "procedural", (a, to, _, { switches }) =>
      costIf(isUntyped(a) && isAddress(to) && switches.modeSwitches.includes("pointertoprocvar"), cost.fair),
    ),
    from(["routineName"], "routineValue", (_, to, value, dialect) =>
      costIf(
        value.kind === "routine" &&
          routineFor(value, to) !== undefined &&
          (isClassic(dialect) || !lacksInstance(value)),
        cost.easy + (to.nested ? nudge : 0),
      ),
    ),
  ],
  set: [
    from(["set"], "set", (a, to) => costIf(sameFamily(a.element, to.element), cost.equal)),
    from(["list"], "set", (_, to, value) => costIf(isSetOf(to.element, value), cost.easy)),
  ],
  dynamic: [
    from(["dynamic"], "unchanged", ifSame),
    from(["nil"], "dynamicArray", () => cost.fair),
    from(["pointer"], "arrayHandle", (a) => costIf(isUntyped(a), cost.fair)),
    from(["array"], "dynamicArray", (a, to, _, { switches }) =>
      costIf(sameType(a.element, to.element) && a.index.low === 0 && !isBorlandMode(switches.mode), cost.fair),
    ),
    // `costByRule` adds the cost of the elements, which may go through an operator.
    from(["list"], "dynamicArray", () => cost.easy),
  ],
  array: [
    from(["array"], "unchanged", (a, to, _, dialect) => (differInName(dialect, a, to) ? cost.never : ifSame(a, to))),
    from([...strings, "char"], "characterArray", (_, to, value) =>
      costIf(to.element.kind === "char" && isConstant(value), cost.lossy),
    ),
  ],
  bits: [from(["bits"], "unchanged", ifSame)],
  record: [from(["record"], "ancestorPart", (a, to) => Math.min(ifSame(a, to), ancestryCost(a, to)))],
  instance: toReference("instance"),
  classref: toReference("classref"),
  interface: [
    ...toReference("interface"),
    from(["instance"], "implementedInterface", (a, to) =>
      costIf(implementationIn(a.of, to.of) !== undefined, 2 * cost.easy),
    ),
  ],
  file: [from(["file"], "unchanged", ifSame)],
  open: [from(["open"], "unchanged", ifSame)],
  literal: [],
  nil: [],
  untyped: [],
  void: [],
};

const bySource = (row: readonly Rule[]): ReadonlyMap<Source, Rule> =>
  new Map(row.flatMap((rule) => rule.sources.map((source) => [source, rule] as const)));

const byTarget = new Map(Object.entries(rules).map(([kind, row]) => [kind, bySource(row)]));

/** The rule for a value's kind and the target's. Its rank says whether it applies. */
export function ruleFor(value: Value, to: Type): Rule | undefined {
  const source = value.kind === "list" ? "list" : value.kind === "routine" ? "routineName" : value.type.kind;
  return byTarget.get(to.kind)?.get(source);
}
