/** What {$if} may ask about the declarations before it. The lexer knows no types, so it is given an oracle. */
import type { Constant } from "./condition-values.ts";
import type { Lexer } from "./lexer.ts";
import type { Use } from "./uses.ts";

/** `Unit.Name` or `TClass.Name`, or just a name. */
export type QualifiedName = readonly string[];

export type Measure = "SizeOf" | "Low" | "High";

/** Those that are in scope at one place. A question about a faulty declaration throws its refusal. */
export interface Declarations {
  /** With an `arity`, it asks for a generic with that many parameters. */
  isDeclared(name: string, arity?: number): boolean;
  /** Null unless it names an untyped constant that is an ordinal, a real, a string or a set. */
  constant(name: QualifiedName): Constant | null;
  /** Of a type, or of a variable's type. Null if only the running program could tell. */
  measure(measure: Measure, name: QualifiedName): Constant | null;
}

/** The declarations at the point that a lexer has reached, which is `span`. */
export type Oracle = (asker: Lexer, span: number) => Declarations;

/** How an oracle gets at other modules. Each is read at least to the end of its interface, unless it is being read now. */
export interface Interfaces {
  /** Null for a unit that was built ahead. */
  ofUnit(use: Use, user: Lexer): Lexer | null;
}
