/** What the rounds of a loop are supposed to change in one memory. It only grows, until a round stays within it. */
import { load, scramble, signal, store, variableAt } from "../terms/memory.ts";
import { memoryWidth, type Term } from "../terms/term.ts";

/** Bytes at an address that is the same in every round. The loop carries their value as it does a register's. */
export interface Cell {
  readonly address: Term;
  readonly width: number;
}

const maxCells = 64;

export class Writes {
  /** Anything may change: the loop calls, or stores through a pointer that moves. */
  isUnbounded: boolean;
  readonly cells = new Map<string, Cell>();
  /** Variables in which it stores at an index that moves. */
  private readonly indexed = new Set<Term>();
  private signals = false;

  constructor(isUnbounded: boolean) {
    this.isUnbounded = isUnbounded;
  }

  /** When the loop is entered anew, the unknowns in an address are others. */
  forgetPointers(): void {
    for (const [key, { address }] of this.cells) if (address.age >= 0) this.cells.delete(key);
  }

  valuesIn(memory: Term): [string, Term][] {
    return [...this.cells].map(([key, { address, width }]) => [key, load(memory, address, width)]);
  }

  /** Memory at the start of any round, given that at the start of the first. */
  inAnyRound(first: Term, read: (key: string) => Term): Term {
    if (this.isUnbounded) return first.table.unknown(memoryWidth);
    let memory = this.indexed.size > 0 ? scramble(first, [...this.indexed]) : first;
    if (this.signals) memory = signal(memory);
    for (const [key, { address }] of this.cells) memory = store(memory, address, read(key));
    return memory;
  }

  /** Takes in what one round did, and says whether any of that is new. Unknowns since `start` are the loop's own. */
  include(atStart: Term, atEnd: Term, start: number): boolean {
    const summary = (): string => `${this.isUnbounded} ${this.signals} ${this.indexed.size} ${this.cells.size}`;
    const known = summary();
    const history = new Set([atEnd]);
    for (const memory of history) {
      if (memory === atStart || this.isUnbounded) continue;
      const [earlier, second, ...rest] = memory.operands;
      atEnd.table.effort.step();
      if (memory.operator === "if") history.add(second).add(rest[0]);
      else if (earlier) history.add(earlier);
      else this.isUnbounded = true;
      if (memory.operator === "store") this.includeStore({ address: second, width: rest[0].width }, start);
      if (memory.operator === "scrambled") for (const variable of rest) this.indexed.add(variable);
      if (memory.operator === "signalled") this.signals = true;
    }
    for (const [key, { address }] of this.cells) if (this.covers(address)) this.cells.delete(key);
    return summary() !== known;
  }

  private covers(address: Term): boolean {
    const variable = variableAt(address);
    return this.isUnbounded || (variable !== undefined && this.indexed.has(variable));
  }

  private includeStore(cell: Cell, start: number): void {
    const { address, width } = cell;
    const [key, variable] = [`${address.id}:${width}`, variableAt(address)];
    if (this.cells.has(key) || this.covers(address)) return;
    if (address.age < start && this.cells.size < maxCells) this.cells.set(key, cell);
    else if (variable) this.indexed.add(variable);
    else this.isUnbounded = true;
  }
}
