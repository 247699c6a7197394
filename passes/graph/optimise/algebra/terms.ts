/**
 * The notation of algebraic rules. A rule is plain data, so that the matcher, a test and a solver can each read it. The
 * operators mean what the graph's instructions of the same names mean.
 */
import type { BinaryOperator, CellType, Conversion, Relation, ValueType } from "../../../../languages/generated/Ssa.ts";

export type Term = Variable | Literal | Binary | Convert | Compare | Fact;

/** In a pattern, a variable that comes twice stands for the same register twice. */
export interface Variable {
  readonly kind: "variable";
  readonly type: ValueType;
  /** Tells it from the rule's other variables. */
  readonly index: number;
  /** Any register, or only a constant, or only what was loaded from such a cell and so is in that cell's range. */
  readonly matches: "any" | "constant" | CellType;
}

export interface Literal {
  readonly kind: "literal";
  readonly type: ValueType;
  readonly value: number;
}

export interface Binary {
  readonly kind: "binary";
  readonly type: ValueType;
  readonly operator: BinaryOperator;
  readonly left: Term;
  readonly right: Term;
}

export interface Convert {
  readonly kind: "convert";
  readonly type: ValueType;
  readonly operator: Conversion;
  readonly value: Term;
}

/** 1 or 0. As a pattern it also matches the comparison in a branch or a select. */
export interface Compare {
  readonly kind: "compare";
  readonly type: "i32";
  readonly operator: Relation;
  readonly left: Term;
  readonly right: Term;
}

/**
 * A constant that the compiler works out from a variable; never part of a pattern.
 * - `ceiling` is some 2^n - 1 that the variable does not exceed as unsigned. A rule must hold for every such bound.
 * - `log2` is the position of a constant's highest set bit, or 0 for zero.
 */
export interface Fact {
  readonly kind: "ceiling" | "log2";
  readonly type: ValueType;
  readonly of: Variable;
}

/** Where the conditions hold, the two sides give the same bits, or both fault. */
export interface Rule {
  readonly name: string;
  readonly pattern: Binary | Convert | Compare;
  readonly replacement: Term;
  /** Over constants and facts only. */
  readonly conditions: readonly Compare[];
}

export const rule = (name: string, pattern: Rule["pattern"], replacement: Term, ...conditions: Compare[]): Rule => ({
  name,
  pattern,
  replacement,
  conditions,
});

export const variable = (type: ValueType, index: number, matches: Variable["matches"]): Variable => ({
  kind: "variable",
  type,
  index,
  matches,
});

/** Two variables for any registers, and two for constants. */
export const variablesOf = (type: ValueType): Readonly<Record<"x" | "y" | "c" | "d", Variable>> => ({
  x: variable(type, 0, "any"),
  y: variable(type, 1, "any"),
  c: variable(type, 2, "constant"),
  d: variable(type, 3, "constant"),
});

export const literal = (type: ValueType, value: number): Literal => ({ kind: "literal", type, value });

/** A number is a literal of the other operand's type. */
const beside = ({ type }: Term, operand: Term | number): Term =>
  typeof operand === "number" ? literal(type, operand) : operand;

export const binary = (left: Term, operator: BinaryOperator, right: Term | number): Binary => ({
  kind: "binary",
  type: left.type,
  operator,
  left,
  right: beside(left, right),
});

export const compare = (left: Term, operator: Relation, right: Term | number): Compare => ({
  kind: "compare",
  type: "i32",
  operator,
  left,
  right: beside(left, right),
});

export const convert = (operator: Conversion, type: ValueType, value: Term): Convert => ({
  kind: "convert",
  type,
  operator,
  value,
});

export const ceiling = (of: Variable): Fact => ({ kind: "ceiling", type: of.type, of });

export const log2 = (of: Variable): Fact => ({ kind: "log2", type: of.type, of });
