import type { Dice } from "./dice.ts";
import type { Scope } from "./scope.ts";

/** An argument for Write, or a statement that writes something of varying size. */
export type Printed = string | { readonly statement: string };

/** A field, element or pointee that every value of a type has. */
export interface Part {
  readonly type: Type;
  /** True if other variables may reach it too. */
  readonly isShared?: boolean;
  of(whole: string, scope: Scope): string;
}

export abstract class Type {
  readonly name: string;
  /** Zero bytes are a value of the type, as a threadvar and a new array element need. */
  readonly startsAtZero: boolean = true;
  readonly isManaged: boolean = false;
  /** An ordinal or a real: no loop or reference can depend on it staying as it is. */
  readonly isScalar: boolean = false;
  /** Roughly how many items it takes to print. */
  readonly bulk: number = 1;

  constructor(name: string) {
    this.name = name;
  }

  /** An initial value, as in a typed constant. */
  abstract constant(dice: Dice): string;

  /** A constant expression, if the type has any. */
  literal(dice: Dice): string | undefined {
    return this.constant(dice);
  }

  parts(): readonly Part[] {
    return [];
  }

  print(_scope: Scope, place: string): Printed[] {
    return [place];
  }
}

export type Class<T> = abstract new (...parameters: never[]) => T;

export abstract class OrdinalType extends Type {
  override readonly isScalar = true;
  override readonly startsAtZero: boolean;
  readonly low: bigint;
  readonly high: bigint;

  constructor(name: string, low: bigint, high: bigint) {
    super(name);
    this.low = low;
    this.high = high;
    this.startsAtZero = low <= 0n && high >= 0n;
  }

  /** The constant with this ordinal number. */
  abstract spell(ordinal: bigint): string;

  /** The value whose ordinal number an integer expression gives. */
  fromOrdinal(integer: string): string {
    return `${this.name}(${integer})`;
  }

  toOrdinal(value: string): string {
    return `Ord(${value})`;
  }

  /** Some ordinal number, often at an edge. */
  sample(dice: Dice): bigint {
    return dice.percent(30) ? dice.pick([this.low, this.high]) : dice.within(this.low, this.high);
  }

  /** The first and last of up to `count` neighbouring ordinal numbers. */
  window(dice: Dice, count: number): [bigint, bigint] {
    const [near, width] = [this.sample(dice), BigInt(count - 1)];
    const last = near + width < this.high ? near + width : this.high;
    return [last - width > this.low ? last - width : this.low, last];
  }

  constant(dice: Dice): string {
    return this.spell(this.sample(dice));
  }

  override print(_scope: Scope, place: string): Printed[] {
    return [this.toOrdinal(place)];
  }
}

/** A string, dynamic array or open array: its elements are there only while its length says so. */
export abstract class SequenceType extends Type {
  abstract readonly element: Type;
  abstract readonly firstIndex: 0 | 1;
  /** True if a copy of the variable has the very same elements. */
  readonly sharesElements: boolean = false;
}
