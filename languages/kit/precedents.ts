/**
 * Most passes leave most definitions as they are, and nodes never change. So a definition that has passed a check passes
 * it again, as long as all else that the check looked at is the same.
 */
import type { Violation } from "./invariant.ts";

interface Precedent<Meaning> {
  readonly premises: readonly unknown[];
  readonly symbols?: ReadonlyMap<string, Meaning>;
}

function noSymbols(symbol: string): never {
  throw new Error(`a check looks up ${symbol}, but was given no way to`);
}

/** Those of one check. A `Meaning` is what the check learns by looking up a symbol. */
export class Precedents<Meaning = never> {
  private readonly passed = new WeakMap<object, Precedent<Meaning>>();
  private readonly isAlike: (earlier: Meaning, now: Meaning) => boolean;

  constructor(isAlike: (earlier: Meaning, now: Meaning) => boolean = Object.is) {
    this.isAlike = isAlike;
  }

  /**
   * Runs a check unless there is a precedent. Its result may depend only on `subject`, on `premises`, which are compared
   * by identity, and on the symbols that it looks up through its argument.
   */
  check(
    subject: object,
    premises: readonly unknown[],
    // biome-ignore lint/suspicious/noConfusingVoidType: some checks throw what they reject.
    run: (lookUp: (symbol: string) => Meaning) => Violation | undefined | void,
    lookUp: (symbol: string) => Meaning = noSymbols,
  ): Violation | undefined {
    const precedent = this.passed.get(subject);
    if (precedent && this.applies(precedent, premises, lookUp)) return undefined;
    let symbols: Map<string, Meaning> | undefined;
    const violation = run((symbol) => {
      symbols ??= new Map();
      const known = symbols.get(symbol);
      if (known !== undefined) return known;
      const meaning = lookUp(symbol);
      symbols.set(symbol, meaning);
      return meaning;
    });
    if (violation) return violation;
    this.passed.set(subject, { premises, symbols });
    return undefined;
  }

  private applies(
    earlier: Precedent<Meaning>,
    premises: readonly unknown[],
    lookUp: (symbol: string) => Meaning,
  ): boolean {
    if (premises.some((premise, index) => premise !== earlier.premises[index])) return false;
    for (const [symbol, meaning] of earlier.symbols ?? []) if (!this.isAlike(meaning, lookUp(symbol))) return false;
    return true;
  }
}
