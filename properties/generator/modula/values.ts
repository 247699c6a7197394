/** Expressions of Modula-2. Whole numbers stay small, since gm2 does not define overflow. */
import type { Dice } from "../dice.ts";

export const valueTypes = ["INTEGER", "INTEGER", "CARDINAL", "BOOLEAN", "CHAR", "Colour", "BITSET", "REAL"] as const;
export type ValueType = (typeof valueTypes)[number];

export type Dialect = "pim" | "iso";

export interface Variable {
  readonly name: string;
  readonly type: ValueType;
}

export interface Procedure {
  readonly name: string;
  readonly parameters: readonly (Variable & { readonly isVar: boolean })[];
  /** One that has a result changes only its own variables. */
  readonly result?: ValueType;
}

/** What is in sight at some point of a module. */
export interface Sight {
  readonly dice: Dice;
  readonly dialect: Dialect;
  readonly readable: readonly Variable[];
  readonly writable: readonly Variable[];
  readonly procedures: readonly Procedure[];
}

export const colours = ["red", "green", "blue", "white"];

/** Each type has a table of its own, with these bounds. */
export const table = { low: -2, high: 3, of: (type: ValueType): string => `all${type}` };

export function constant(dice: Dice, type: ValueType): string {
  const makers: Readonly<Record<ValueType, () => string>> = {
    INTEGER: () => dice.pick([`${dice.below(99)}`, `(-${dice.between(1, 99)})`]),
    CARDINAL: () => `${dice.below(999)}`,
    BOOLEAN: () => dice.pick(["TRUE", "FALSE"]),
    CHAR: () => dice.pick(["'a'", "'Q'", "'z'", "'7'", "101C"]),
    Colour: () => dice.pick(colours),
    BITSET: () => `BITSET{${dice.pick(["", `${dice.below(32)}`, `${dice.below(4)}, 5..${dice.between(6, 31)}`])}}`,
    REAL: () => (dice.below(800) / 8).toFixed(3),
  };
  return makers[type]();
}

export const element = (sight: Sight, type: ValueType, depth: number): string =>
  `${table.of(type)}[${varying(sight, "INTEGER", depth)} MOD ${table.high - table.low + 1} - ${-table.low}]`;

export const value = (sight: Sight, type: ValueType, depth: number): string =>
  sight.dice.percent(25) ? constant(sight.dice, type) : varying(sight, type, depth);

/** Every type has a global variable, so there is always something to read. */
export function varying(sight: Sight, type: ValueType, depth: number): string {
  const { dice, readable, procedures } = sight;
  if (depth === 0 || dice.percent(20)) return dice.pick(readable.filter((each) => each.type === type)).name;
  if (dice.percent(12)) return element(sight, type, depth - 1);
  const functions = procedures.filter(({ result }) => result === type);
  const added = sight.dialect === "iso" ? isoOperations(sight, depth - 1)[type] : undefined;
  if (added && dice.percent(30)) return dice.either(...added);
  if (functions.length === 0 || dice.percent(75)) return dice.either(...operations(sight, depth - 1)[type]);
  const { name, parameters } = dice.pick(functions);
  return `${name}(${parameters.map((parameter) => value(sight, parameter.type, depth - 1)).join(", ")})`;
}

function operations(sight: Sight, depth: number): Readonly<Record<ValueType, (() => string)[]>> {
  const { dice } = sight;
  const some = (type: ValueType): string => varying(sight, type, depth);
  const binary = (type: ValueType, ...operators: string[]): string =>
    `(${some(type)} ${dice.pick(operators)} ${value(sight, type, depth)})`;
  const division = (type: ValueType, divisors: string[]): string =>
    `(${some(type)} ${dice.pick(["DIV", "MOD"])} ${dice.pick([...divisors, `(${some(type)} MOD 7 + 1)`])})`;
  return {
    INTEGER: [
      () => `(${binary("INTEGER", "+", "-", "*")} MOD 1999 - 999)`,
      () => division("INTEGER", ["2", "3", "8", "(-2)", "(-5)"]),
      () => dice.pick([`ABS(${some("INTEGER")})`, `(-${some("INTEGER")})`]),
      () => `VAL(INTEGER, ${some("CARDINAL")})`,
      () => `VAL(INTEGER, TRUNC(${some("REAL")}))`,
    ],
    CARDINAL: [
      () => `(${binary("CARDINAL", "+", "*")} MOD 1009)`,
      () => division("CARDINAL", ["2", "4", "10"]),
      () => `ORD(${some(dice.pick(["CHAR", "Colour"]))})`,
    ],
    BOOLEAN: [
      () => binary(dice.pick(["INTEGER", "CARDINAL", "CHAR", "Colour", "REAL"]), "=", "#", "<", "<=", ">", ">="),
      () => binary("BITSET", "=", "#", "<=", ">="),
      () => binary("BOOLEAN", "AND", "OR"),
      () => dice.pick([`(NOT ${some("BOOLEAN")})`, `ODD(${some("INTEGER")})`]),
      () => `(${some("CARDINAL")} MOD 32 IN ${some("BITSET")})`,
    ],
    CHAR: [() => `CHR(${some("CARDINAL")} MOD 75 + 48)`, () => `CAP(${some("CHAR")})`],
    Colour: [() => `VAL(Colour, ${some("CARDINAL")} MOD ${colours.length})`],
    BITSET: [() => binary("BITSET", "+", "-", "*", "/")],
    REAL: [
      () => `(${binary("REAL", "+")} / 2.0)`,
      () => `ABS${binary("REAL", "-")}`,
      () => `FLOAT(${some("CARDINAL")})`,
    ],
  };
}

function isoOperations(sight: Sight, depth: number): Readonly<Partial<Record<ValueType, (() => string)[]>>> {
  const { dice } = sight;
  const some = (type: ValueType): string => varying(sight, type, depth);
  const division = (type: ValueType, divisors: string[]): string =>
    `(${some(type)} ${dice.pick(["/", "REM"])} ${dice.pick([...divisors, `(${some(type)} MOD 7 + 1)`])})`;
  return {
    INTEGER: [
      () => division("INTEGER", ["2", "3", "8", "(-2)", "(-5)"]),
      () => `INT(${some(dice.pick(["REAL", "CARDINAL"]))})`,
      () => `fixed[${some("CARDINAL")} REM 5]`,
    ],
    CARDINAL: [() => division("CARDINAL", ["2", "10"]), () => `(CAST(CARDINAL, ${some("INTEGER")}) MOD 1009)`],
    BOOLEAN: [() => `(${some("CARDINAL")} REM 8 IN Flags{${dice.below(3)}, 4..5})`],
    REAL: [() => `FLOAT(LFLOAT(${some("CARDINAL")}) / 4.0)`],
  };
}
