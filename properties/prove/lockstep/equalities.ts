/**
 * Which of the values that a pair of loops carries are supposed to be equal in every round. At first each is supposed
 * never to change. Those that do are put in classes, which are split until a round leaves the members of each equal.
 */
import type { Range, Term } from "../terms/term.ts";
import { type Extension, extend, low } from "../terms/widths.ts";

/** The registers and cells of both versions, by keys that stay the same from round to round. */
export type Carried = ReadonlyMap<string, Term>;

/** A byte or a word may be a cell in one version and part of a register in the other. */
const narrowWidths = [8, 16];

interface Narrowing {
  readonly how: Extension;
  readonly width: number;
}

const narrowings = narrowWidths.flatMap((width) =>
  (["zext", "sext"] as const).map((how): Narrowing => ({ how, width })),
);

const partKey = (key: string, width: number): string => `${key}/${width}`;

const narrowingKey = (key: string, { how, width }: Narrowing): string => `${how} ${partKey(key, width)}`;

const isExtended = (value: Term, { how, width }: Narrowing, areEqual: AreEqual): boolean =>
  areEqual(value, extend(how, low(value, width), value.width));

type AreEqual = (a: Term, b: Term) => boolean;

/** The values on one way back to the headers, and how to compare them there. */
export interface End {
  readonly values: Carried;
  readonly areEqual: AreEqual;
}

export class Equalities {
  /** Absent for a value that has not been seen to change. */
  private readonly classes = new Map<string, number>();
  private classCount = 0;
  /** Keys of parts that have been seen not to make up their whole register, with the extension that did not. */
  private readonly notExtended = new Set<string>();

  /** The values at the start of any round: those of the first, or an unknown for each class. */
  inAnyRound(first: Carried, rangeOf: (key: string) => Range | undefined): Carried {
    const all = withParts(first);
    const unknowns = new Map<string, Term>();
    const classValue = (key: string, make: () => Term): Term => {
      const initial = all.get(key);
      if (initial === undefined || !this.classes.has(key)) return initial ?? make();
      const label = `${this.classes.get(key)} ${initial.id}`;
      unknowns.set(label, unknowns.get(label) ?? make());
      return unknowns.get(label) ?? initial;
    };
    const plain = (key: string, { table, width }: Term): Term =>
      classValue(key, () => table.unknown(width, rangeOf(key)));
    const extensionOf = (key: string, value: Term): Narrowing | undefined =>
      all === first ? undefined : this.extensionOf(key, value);

    // A part's class takes its value from a whole register, so those come first.
    for (const [key, value] of first) {
      if (!all.has(partKey(key, 8)) || extensionOf(key, value)) continue;
      for (const width of narrowWidths) classValue(partKey(key, width), () => low(plain(key, value), width));
    }
    return new Map(
      [...first].map(([key, value]) => {
        const narrowing = extensionOf(key, value);
        if (!narrowing) return [key, plain(key, value)];
        const { how, width } = narrowing;
        return [key, classValue(key, () => extend(how, plain(partKey(key, width), low(value, width)), value.width))];
      }),
    );
  }

  /** Gives up what does not hold at the ends of a round, and says whether there was any. */
  weaken(first: Carried, ends: readonly End[]): boolean {
    const initials = withParts(first);
    // A round that started from the wrong extension says nothing about which values are equal.
    if (initials.size > first.size && ends.some((end) => this.dropExtensions(first, end))) return true;
    return ends.map((end) => this.splitClasses(initials, end)).includes(true);
  }

  private splitClasses(initials: Carried, { values, areEqual }: End): boolean {
    const groups = new Map<string, [string, Term][]>();
    for (const [key, final] of withParts(values)) {
      const label = `${this.classes.get(key)} ${initials.get(key)?.id}`;
      const group = groups.get(label) ?? [];
      groups.set(label, group);
      group.push([key, final]);
    }
    const count = this.classCount;
    for (const group of groups.values()) {
      const [key, final] = group[0];
      this.split(group, this.classes.has(key) ? final : (initials.get(key) ?? final), areEqual);
    }
    return this.classCount > count;
  }

  /** Only those that the round started from, since under one of them no other need hold. */
  private dropExtensions(first: Carried, { values, areEqual }: End): boolean {
    const count = this.notExtended.size;
    for (const [key, final] of values) {
      const narrowing = this.classes.has(key) && this.extensionOf(key, first.get(key) ?? final);
      if (narrowing && !isExtended(final, narrowing, areEqual)) this.notExtended.add(narrowingKey(key, narrowing));
    }
    return this.notExtended.size > count;
  }

  /** Members with the expected value stay where they are; the others form new classes. */
  private split(group: readonly [string, Term][], expected: Term, areEqual: AreEqual): void {
    const others = new Map<Term, number>();
    for (const [key, value] of group) {
      if (!others.has(value) && areEqual(expected, value)) continue;
      const like = others.has(value) ? value : [...others.keys()].find((other) => areEqual(other, value));
      const number = (like && others.get(like)) ?? this.classCount++;
      others.set(value, number);
      this.classes.set(key, number);
    }
  }

  /** The first way in which a register may still be supposed to be its low part, extended. */
  private extensionOf(key: string, initial: Term): Narrowing | undefined {
    const mayHold = (narrowing: Narrowing): boolean =>
      !this.notExtended.has(narrowingKey(key, narrowing)) && isExtended(initial, narrowing, (a, b) => a === b);
    return initial.width === 32 ? narrowings.find(mayHold) : undefined;
  }
}

/** With the low byte and word of each 32-bit value, if there are any values so narrow for them to equal. */
function withParts(values: Carried): Carried {
  if (![...values.values()].some(({ width }) => width < 32)) return values;
  const parts = [...values].flatMap(([key, value]) =>
    value.width === 32 ? narrowWidths.map((width): [string, Term] => [partKey(key, width), low(value, width)]) : [],
  );
  return new Map([...values, ...parts]);
}
