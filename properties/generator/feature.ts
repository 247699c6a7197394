/** What a part of Pascal adds to the generator. A rule that does not apply where it is tried gives nothing. */
import type { Draft } from "./draft.ts";
import type { Effects, Parameter } from "./routine.ts";
import type { Scope } from "./scope.ts";
import type { Lines } from "./text.ts";
import type { Class, Type } from "./type.ts";

/** An expression of the type that is not a constant, changes nothing, cannot fail, and needs no more parentheses. */
export type ValueRule = (scope: Scope, type: Type) => string | undefined;

export type StatementRule = (scope: Scope) => Lines | undefined;

/** A parameter for a new routine with these effects, which `scope` is about to call. */
export type ParameterRule = (scope: Scope, effects: Effects) => Parameter | undefined;

export interface Feature {
  readonly name: string;
  /** A type of this feature, new or not. */
  readonly type?: (draft: Draft) => Type;
  readonly values?: readonly ValueRule[];
  readonly statements?: readonly StatementRule[];
  readonly parameters?: readonly ParameterRule[];
  /** Statements that may stop the program, for its very end. */
  readonly endings?: readonly StatementRule[];
}

/** Rules for the types of one class. */
export const giving = <T extends Type>(
  kind: Class<T>,
  ...rules: ((scope: Scope, type: T) => string | undefined)[]
): ValueRule[] => rules.map((rule) => (scope, type) => (type instanceof kind ? rule(scope, type) : undefined));
