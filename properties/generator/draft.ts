import type { Dice } from "./dice.ts";
import type { Feature } from "./feature.ts";
import { Frame, type Variable } from "./frame.ts";
import type { Mode } from "./modes.ts";
import type { Class, Type } from "./type.ts";

export interface Dialect {
  /** Only what fpc accepts, and defines with the same result. */
  readonly portable: boolean;
  readonly hasThreads: boolean;
  readonly mode: Mode;
}

/** A program while it is being written. */
export class Draft {
  readonly dice: Dice;
  /** A feature that is listed more often is chosen more often. */
  readonly features: readonly Feature[];
  readonly dialect: Dialect;
  readonly main = new Frame();
  readonly directives: Set<string>;
  readonly units = new Set<string>();
  /** When no room is left, statements stop nesting and blocks stop growing. */
  room: number;
  /** An estimate of the statements that a run executes. */
  work = 0;
  /** The variables that some statement changes. */
  readonly changed = new Set<Variable>();
  private readonly types: Type[] = [];
  private readonly counts = new Map<string, number>();
  private typeDepth = 0;

  constructor(dice: Dice, features: readonly Feature[], dialect: Dialect, statements: number) {
    this.dice = dice;
    this.features = features;
    this.dialect = dialect;
    this.directives = new Set(dialect.mode.directives);
    this.room = statements;
  }

  has(feature: string): boolean {
    return this.features.some(({ name }) => name === feature);
  }

  /** No name is used twice, so nothing is ever hidden. */
  fresh(prefix: string): string {
    const count = (this.counts.get(prefix) ?? 0) + 1;
    this.counts.set(prefix, count);
    return `${prefix}${count}`;
  }

  /** Declares a type, and gives its name. */
  define(prefix: string, definition: string): string {
    const name = this.fresh(prefix);
    this.main.declare("type", `${name} = ${definition}`);
    return name;
  }

  /** A routine as a procedural value. */
  routineValue(name: string): string {
    return this.dialect.mode.routinePrefix + name;
  }

  /** Mostly a type of this class that the program already has, so that its variables meet. */
  typeOf<T extends Type>(kind: Class<T>, make: () => T, most: number = 2): T {
    const known = this.types.filter((type): type is T => type instanceof kind);
    if (known.length >= most || (known.length > 0 && this.dice.percent(75))) return this.dice.pick(known);
    this.typeDepth++;
    const type = make();
    this.typeDepth--;
    this.types.push(type);
    return type;
  }

  /** A type of any enabled feature. Most integer types must pass the test. */
  anyType(accepts: (type: Type) => boolean = () => true): Type {
    // The first feature is that of the integers, which have no parts.
    const makers = (this.typeDepth > 2 ? this.features.slice(0, 1) : this.features).flatMap(({ type }) => type ?? []);
    for (;;) {
      const type = this.dice.pick(makers)(this);
      if (accepts(type)) return type;
    }
  }
}
