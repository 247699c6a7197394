/** Both versions of a routine at one moment, on some of the inputs. */
import type { Path } from "../symbolic/path.ts";
import type { Position } from "../symbolic/position.ts";
import type { Knowledge } from "../symbolic/stretch.ts";
import type { Term } from "../terms/term.ts";

export const sides = ["before", "after"] as const;

export type Side = (typeof sides)[number];

export type Both<T> = Readonly<Record<Side, T>>;

export const both = <T>(make: (side: Side) => T): Both<T> => ({ before: make("before"), after: make("after") });

export interface State extends Both<Position>, Knowledge {}

/** Two terms that are written differently, and must be equal on a path if the versions are to agree. */
export interface Obligation extends Both<Term> {
  readonly path: Path;
  /** What may go wrong, for people. */
  readonly doubt: string;
  /** The hazards in question, if it is about faults. */
  readonly faults?: readonly Term[];
  /** True if it only says that a loop has ended by now. */
  readonly isOutOfRounds?: boolean;
}
