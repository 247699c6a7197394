import type { Term } from "../terms/term.ts";

/** A term's name in a script. */
export type Naming = (term: Term) => string;

/** What costs the solver most is said only when asked for. Otherwise it is some function of its operands. */
export interface Detail {
  /** Loads and stores, byte by byte. */
  readonly memory?: boolean;
  /** Operations on reals, and products and quotients of unknowns. */
  readonly arithmetic?: boolean;
}

/** One way to say terms in SMT-LIB. */
export interface Theory {
  sortOf(term: Term): string;
  literal(value: bigint, width: number): string;
  /** That one value is at most another, as signed. */
  atMost(left: string, right: string): string;
  /** That a condition holds. */
  holds(condition: string): string;
  /** Undefined for a term that it cannot say, which is then some function of its operands. */
  define(term: Term, name: Naming): string | undefined;
}
