/** A physical register's number, or 32 plus a spill slot's. */
export type Location = number;

/** A register of the code before allocation, and how many bytes of it matter. */
export interface Value {
  readonly id: number;
  readonly size: number;
}

/** Which values each location is sure to hold. */
export class Holdings {
  private readonly contents: Map<Location, readonly Value[]>;

  constructor(contents: Iterable<readonly [Location, readonly Value[]]>) {
    this.contents = new Map(contents);
  }

  clone(): Holdings {
    return new Holdings(this.contents);
  }

  holds(location: Location, { id }: Value): boolean {
    return this.contents.get(location)?.some((value) => value.id === id) ?? false;
  }

  /** The value is new, and only in this location. */
  define(location: Location, value: Value): void {
    this.forget(value);
    this.contents.set(location, [value]);
  }

  spoil(location: Location): void {
    this.contents.delete(location);
  }

  /** A copy before allocation: `to` is now wherever `from` is. */
  alias(to: Value, from: Value): void {
    if (to.id === from.id) return;
    this.forget(to);
    for (const [location, values] of this.contents)
      if (this.holds(location, from)) this.contents.set(location, [...values, to]);
  }

  /** A copy of some bytes after allocation. */
  move(to: Location, from: Location, size: number): void {
    this.keep(
      to,
      (this.contents.get(from) ?? []).filter((value) => value.size <= size),
    );
  }

  /** Keeps what both are sure of, and says whether that is less. */
  meet(other: Holdings): boolean {
    let shrank = false;
    for (const [location, values] of this.contents) {
      const shared = values.filter((value) => other.holds(location, value));
      shrank ||= shared.length < values.length;
      this.keep(location, shared);
    }
    return shrank;
  }

  private forget(stale: Value): void {
    for (const [location, values] of this.contents) {
      if (this.holds(location, stale))
        this.keep(
          location,
          values.filter(({ id }) => id !== stale.id),
        );
    }
  }

  private keep(location: Location, values: readonly Value[]): void {
    if (values.length > 0) this.contents.set(location, values);
    else this.contents.delete(location);
  }
}
