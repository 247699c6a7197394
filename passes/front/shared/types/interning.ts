/** One object for each anonymous type, however often and wherever it is written. */

import type { Type } from "./types.ts";

/** The types of one kind that have been made from a part, such as the sets of each element type. */
export class Interner<T extends Type> {
  private readonly byPart = new WeakMap<Type, Map<string, T>>();

  /** The first that was made from this part with the same name, layout and `detail`, such as a set's first bit. */
  intern(part: Type, type: T, detail = 0): T {
    const made = this.byPart.get(part) ?? new Map<string, T>();
    const key = `${type.name} ${type.size} ${type.align} ${detail}`;
    const first = made.get(key) ?? type;
    this.byPart.set(part, made.set(key, first));
    return first;
  }
}
