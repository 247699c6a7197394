/**
 * What the values that two loops carry are after any number of rounds. Each either moves by a fixed step, which may be
 * zero, or is only known to equal the others of its class.
 */
import type { Carried } from "../lockstep/equalities.ts";
import { add, times } from "../terms/sums.ts";
import type { Term } from "../terms/term.ts";
import { low, stepBetween } from "../terms/widths.ts";

export class Hypothesis {
  private readonly first: Carried;
  private readonly steps = new Map<string, bigint>();
  private readonly classes = new Map<string, string>();

  /** A guess from the values at the start of the first round and of the second. */
  constructor(first: Carried, second: Carried) {
    this.first = first;
    for (const [key, value] of first) {
      const next = second.get(key) ?? value;
      const step = stepBetween(value, next);
      if (step === undefined) this.classes.set(key, `${value.id}`);
      else this.steps.set(key, step);
    }
  }

  after(rounds: Term): Carried {
    const unknowns = new Map<string | undefined, Term>();
    return new Map(
      [...this.first].map(([key, { table, width }]) => {
        const [moved, label] = [this.movedOn(key, rounds), this.classes.get(key)];
        if (moved) return [key, moved];
        const unknown = unknowns.get(label) ?? table.unknown(width);
        unknowns.set(label, unknown);
        return [key, unknown];
      }),
    );
  }

  /** Gives up what is not true of the values after so many rounds, and says whether there was any. */
  weaken(values: Carried, rounds: Term, areEqual: (a: Term, b: Term) => boolean): boolean {
    const leaders = new Map<string, Term[]>();
    let isWeaker = false;
    for (const [key, initial] of this.first) {
      const [value, expected, label] = [values.get(key), this.movedOn(key, rounds), this.classes.get(key)];
      if (!value) throw new Error(`a loop does not carry ${key}`);
      if (label === undefined) {
        if (expected && areEqual(expected, value)) continue;
        this.steps.delete(key);
        this.classes.set(key, `${initial.id}`);
        isWeaker = true;
        continue;
      }
      const others = leaders.get(label) ?? [];
      leaders.set(label, others);
      const leader = others.find((other) => other === value) ?? others.find((other) => areEqual(other, value));
      if (!leader) others.push(value);
      if ((leader ?? value) === others[0]) continue;
      this.classes.set(key, `${label} ${(leader ?? value).id}`);
      isWeaker = true;
    }
    return isWeaker;
  }

  private movedOn(key: string, rounds: Term): Term | undefined {
    const [value, step] = [this.first.get(key), this.steps.get(key)];
    return value && step !== undefined ? add(value, times(low(rounds, value.width), step)) : undefined;
  }
}
