/**
 * A definition's code follows from its `Typed` form, the program's tables, and the notes that the passes read. So stored
 * code is good if those notes are as they were, however the definitions that left them have changed.
 */
import type { Product } from "../build/segment.ts";
import type { Digest, Outcome } from "./entry.ts";

/** A digest of the notes on each symbol, as they stand after the definitions so far. */
export class Answers {
  private readonly bySymbol = new Map<string, string>();
  private readonly digest: Digest;

  constructor(digest: Digest) {
    this.digest = digest;
  }

  agreeWith({ reads, answers }: Outcome): boolean {
    return this.to(reads) === answers;
  }

  /** For a definition that has just been compiled, before `add` is told of it. */
  outcomeOf({ definitions, trace: { reads, notes } }: Product): Outcome {
    const texts = new Map<string, string[]>();
    for (const [symbol, text] of notes) texts.set(symbol, [...(texts.get(symbol) ?? []), text]);
    // Threads list the notes in another order.
    const writes = Array.from(texts, ([symbol, each]) => [symbol, this.shortened(each.sort().join())] as const);
    return { reads, answers: this.to(reads), writes, notes: () => JSON.stringify(notes), code: () => definitions };
  }

  add({ writes }: Outcome): void {
    for (const [symbol, digest] of writes) this.bySymbol.set(symbol, (this.bySymbol.get(symbol) ?? "") + digest);
  }

  private to(reads: readonly string[]): string {
    return this.shortened(reads.map((symbol) => this.bySymbol.get(symbol)).join());
  }

  private shortened(text: string): string {
    return text.length < 16 ? text : this.digest(text);
  }
}
