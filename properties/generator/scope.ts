/**
 * A point in the program that is being written, and what may be done there. Expressions change nothing and cannot
 * fail, so their order of evaluation never shows; effects come only from statements.
 */
import type { Dice } from "./dice.ts";
import type { Draft } from "./draft.ts";
import type { Frame, Variable } from "./frame.ts";
import type { Effects } from "./routine.ts";
import { type Lines, writeLine } from "./text.ts";
import type { Type } from "./type.ts";
import { declareVariable, type Place, pickPlace } from "./variables.ts";

export interface Situation {
  readonly frame: Frame;
  readonly effects: Effects;
  /** Loop counters, elements and `with` fields, which have a meaning only here. */
  readonly exposed: readonly Variable[];
  readonly mayChange: (variable: Variable) => boolean;
  /** Statements such as `Break;` that are allowed here. */
  readonly jumps: readonly string[];
  /** The exception classes that some handler around here will catch. */
  readonly caught: readonly string[];
  /** About how often a run gets here. */
  readonly repeats: number;
  /** How much deeper statements and expressions may nest. */
  readonly nesting: number;
  readonly depth: number;
  /** Collects what the current statement assigns to. */
  readonly changed: Place[];
}

const mostRepeats = 24;

export class Scope {
  readonly draft: Draft;
  readonly dice: Dice;
  readonly here: Situation;

  constructor(draft: Draft, here: Situation) {
    this.draft = draft;
    this.dice = draft.dice;
    this.here = here;
  }

  /** The start of the main program or of a routine. */
  static enter(draft: Draft, frame: Frame, effects: Effects, changes: Partial<Situation> = {}): Scope {
    const mayChange = (variable: Variable): boolean =>
      effects === "any" || (variable.storage === "own" && frame.variables.includes(variable));
    const start = { exposed: [], jumps: [], caught: [], repeats: 1, nesting: 3, depth: 2, changed: [] };
    return new Scope(draft, { frame, effects, mayChange, ...start, ...changes });
  }

  but(changes: Partial<Situation>): Scope {
    return new Scope(this.draft, { ...this.here, ...changes });
  }

  /** Here a place has constant indices, so it is the same place each time that it is named. */
  get flat(): Scope {
    return this.but({ depth: 0 });
  }

  /** Statements that always run to their end. */
  get sealed(): Scope {
    return this.but({ jumps: [], caught: [] });
  }

  get canNest(): boolean {
    return this.here.nesting > 0 && this.draft.room > 0;
  }

  exposing(...variables: Variable[]): Scope {
    const unhidden = this.here.exposed.filter(({ name }) => variables.every((variable) => variable.name !== name));
    return this.but({ exposed: [...unhidden, ...variables] });
  }

  /** The inside of a loop of some rounds, if the program can afford one here. */
  looping(rounds: number, jumps: readonly string[] = ["Break;", "Continue;"]): Scope | undefined {
    const repeats = this.here.repeats * rounds;
    return this.canNest && repeats <= mostRepeats
      ? this.but({ repeats, jumps: [...this.here.jumps, ...jumps] })
      : undefined;
  }

  /** Declares a variable that only the calling rule knows of. */
  hidden(prefix: string, type: string): string {
    const name = this.draft.fresh(prefix);
    this.here.frame.declare("var", `${name}: ${type}`);
    return name;
  }

  /** A place to read, in a new variable if need be. */
  source(type: Type): string {
    return (pickPlace(this, (place) => place.type === type) ?? declareVariable(this, type)).text;
  }

  /** A place to change. */
  target(type: Type, accepts: (place: Omit<Place, "text">) => boolean = () => true): string {
    const found = pickPlace(this, (place) => place.type === type && place.isWritable && accepts(place));
    const place = found ?? declareVariable(this, type);
    this.here.changed.push(place);
    return place.text;
  }

  /** Mostly the type of something in sight. */
  someType(accepts: (type: Type) => boolean = () => true): Type {
    const near = this.dice.percent(65) ? pickPlace(this.flat, ({ type }) => type.bulk > 0 && accepts(type)) : undefined;
    return near?.type ?? this.draft.anyType(accepts);
  }

  value(type: Type): string {
    return (this.dice.percent(25) ? type.literal(this.dice) : undefined) ?? this.varying(type);
  }

  /** An expression that is not a constant: folding constants may overflow, and literals have no type of their own. */
  varying(type: Type): string {
    const { dice, here } = this;
    if (here.depth === 0 || dice.percent(here.depth === 1 ? 45 : 20)) return this.source(type);
    const inner = this.but({ depth: here.depth - 1 });
    const made = dice.firstOf(this.draft.features, ({ values = [] }) =>
      dice.firstOf(values, (rule) => rule(inner, type)),
    );
    return made ?? this.source(type);
  }

  print(type: Type, place: string): Lines {
    return this.here.effects === "none" ? [] : writeLine(type.print(this, place));
  }

  statement(): Lines {
    const { dice, draft, here } = this;
    draft.room--;
    draft.work += here.repeats;
    const scope = this.but({ changed: [], depth: dice.pick([1, 2, 2, 3]) });
    const lines = dice.firstOf(draft.features, ({ statements = [] }) =>
      dice.firstOf(statements, (rule) => rule(scope)),
    );
    for (const { root } of scope.here.changed) draft.changed.add(root);
    // A wrong value must be seen before it is overwritten.
    const last = scope.here.changed.at(-1);
    const shown = last && last.type.bulk * here.repeats <= 6 && dice.percent(50);
    return [...(lines ?? []), ...(shown ? this.print(last.type, last.text) : [])];
  }

  /** From one to `most` statements, a level further in. */
  block(most: number = 2): Lines {
    const inner = this.but({ nesting: this.here.nesting - 1 });
    return this.dice.several(1, this.draft.room > 0 ? most : 1, () => inner.statement()).flat();
  }
}
