/**
 * Which of the values that a pair of loops carries are supposed to be equal in every round. At first each is supposed
 * never to change. Those that do are put in classes, which are split until a round leaves the members of each equal.
 */
import type { Term } from "../terms/term.ts";
import { type Extension, extend, low } from "../terms/widths.ts";

/** The registers and cells of both versions, by keys that stay the same from round to round. */
export type Carried = ReadonlyMap<string, Term>;

/** A byte or a word may be a cell in one version and part of a register in the other. */
const narrowWidths = [8, 16];

const narrowings = narrowWidths.flatMap((width) => (["zext", "sext"] as const).map((how) => ({ how, width })));

const partKey = (key: string, width: number): string => `${key}/${width}`;

const isExtended = (value: Term, how: Extension, width: number, areEqual: AreEqual): boolean =>
  areEqual(value, extend(how, low(value, width), value.width));

type AreEqual = (a: Term, b: Term) => boolean;

export class Equalities {
  /** Absent for a value that has not been seen to change. */
  private readonly classes = new Map<string, number>();
  private classCount = 0;
  /** Keys of parts that have been seen not to make up their whole register, with the extension that did not. */
  private readonly notExtended = new Set<string>();

  /** The values at the start of any round: those of the first, or an unknown for each class. */
  inAnyRound(first: Carried): Carried {
    const all = withParts(first);
    const unknowns = new Map<string, Term>();
    const classValue = (key: string, make: () => Term): Term => {
      const initial = all.get(key);
      if (initial === undefined || !this.classes.has(key)) return initial ?? make();
      const label = `${this.classes.get(key)} ${initial.id}`;
      unknowns.set(label, unknowns.get(label) ?? make());
      return unknowns.get(label) ?? initial;
    };
    const plain = (key: string, { table, width }: Term): Term => classValue(key, () => table.unknown(width));
    const extensionOf = (key: string, value: Term): (typeof narrowings)[number] | undefined =>
      narrowings.find(({ how, width }) => all.has(partKey(key, width)) && this.mayBeExtended(key, value, how, width));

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

  /** Gives up what does not hold at the end of a round, and says whether there was any. */
  weaken(first: Carried, last: Carried, areEqual: AreEqual): boolean {
    const [initials, finals] = [withParts(first), withParts(last)];
    // A round that started from the wrong extension says nothing about which values are equal.
    if (finals.size > last.size && this.dropExtensions(first, last, areEqual)) return true;
    const groups = new Map<string, [string, Term][]>();
    for (const [key, final] of finals) {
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

  private dropExtensions(first: Carried, last: Carried, areEqual: AreEqual): boolean {
    const count = this.notExtended.size;
    for (const [key, final] of last) {
      for (const { how, width } of final.width === 32 && this.classes.has(key) ? narrowings : [])
        if (this.mayBeExtended(key, first.get(key) ?? final, how, width) && !isExtended(final, how, width, areEqual))
          this.notExtended.add(`${how} ${partKey(key, width)}`);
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

  private mayBeExtended(key: string, initial: Term, how: Extension, width: number): boolean {
    return !this.notExtended.has(`${how} ${partKey(key, width)}`) && isExtended(initial, how, width, (a, b) => a === b);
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
