/** Scrambles 32 bits, one to one. */
export function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** Random choices by integer arithmetic alone, so that a seed means the same on every host and with any library. */
export class Dice {
  /** Those that plug-ins ask for, which integers are often drawn from. */
  readonly constants: readonly bigint[];
  private readonly key: number;
  private throws = 0;

  constructor(seed: number, constants: readonly bigint[] = []) {
    this.constants = constants;
    this.key = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32) + 1));
  }

  /** From 0 to `limit` - 1, for a limit of up to 2^32. */
  below(limit: number): number {
    return scramble(scramble(++this.throws) + this.key) % limit;
  }

  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  /** Like `between`, for up to 64 bits. */
  within(low: bigint, high: bigint): bigint {
    return low + (((BigInt(this.below(2 ** 32)) << 32n) | BigInt(this.below(2 ** 32))) % (high - low + 1n));
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  /** Makes only the one that it picks. */
  either<T>(...makers: (() => T)[]): T {
    return this.pick(makers)();
  }

  several<T>(fewest: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(fewest, most) }, (_, index) => make(index));
  }

  /** Tries the choices in random order until one gives something. */
  firstOf<T, R>(choices: readonly T[], attempt: (choice: T) => R | undefined): R | undefined {
    const untried = [...choices];
    while (untried.length > 0) {
      const result = attempt(untried.splice(this.below(untried.length), 1)[0]);
      if (result !== undefined) return result;
    }
    return undefined;
  }
}
