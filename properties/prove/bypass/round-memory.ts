/**
 * Memory in one round of a second loop. The tests before that loop keep its accesses apart, so a load looks past every
 * store but one to its own address, and demands that they be apart.
 */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { Unproved } from "../effort.ts";
import { widened, widths } from "../symbolic/operations.ts";
import { choose } from "../terms/bits.ts";
import { load, spares } from "../terms/memory.ts";
import type { Term } from "../terms/term.ts";
import type { Demands } from "./demands.ts";

export interface Cell {
  readonly address: Term;
  readonly type: graph.CellType;
}

export const cellKey = ({ address, type }: Cell): string => `${type} at ${address.id}`;

const rawTypes: Readonly<Record<number, graph.CellType>> = { 8: "u8", 16: "u16", 32: "i32", 64: "i64" };

export class RoundMemory {
  private readonly start: Term;
  private readonly known: ReadonlyMap<string, Term>;
  private readonly demands: Demands;
  private readonly loaded = new Map<string, Term>();

  /** `known` has, by their keys, what loads of some cells give at the start. */
  constructor(start: Term, known: ReadonlyMap<string, Term>, demands: Demands) {
    this.start = start;
    this.known = known;
    this.demands = demands;
  }

  load(memory: Term, cell: Cell): Term {
    const key = `${memory.id} ${cellKey(cell)}`;
    const value = this.loaded.get(key) ?? this.lookBack(memory, cell);
    this.loaded.set(key, value);
    return value;
  }

  /** The cells that were stored to on the way to some memories. No two may overlap. */
  storedIn(memories: readonly Term[]): Cell[] {
    const cells = new Map<string, Cell>();
    const history = new Set(memories);
    for (const memory of history) {
      if (memory === this.start) continue;
      const [first, second, third] = memory.operands;
      if (memory.operator === "if") history.add(second).add(third);
      else if (memory.operator === "store") {
        const cell = { address: second, type: rawTypes[third.width] };
        cells.set(cellKey(cell), cell);
        history.add(first);
      } else throw new Unproved("a loop's second version makes a call");
    }
    return [...cells.values()];
  }

  private lookBack(memory: Term, cell: Cell): Term {
    const { address, type } = cell;
    const width = widths[type];
    const [first, second, third] = memory.operands;
    address.table.effort.step();
    if (memory === this.start) return this.known.get(cellKey(cell)) ?? widened(type, load(memory, address, width));
    if (memory.operator === "if") return choose(first, this.load(second, cell), this.load(third, cell));
    if (spares(memory, address, width)) return this.load(first, cell);
    if (memory.operator !== "store" || second === address) return widened(type, load(memory, address, width));
    this.demands.addApart({ address, width }, { address: second, width: third.width });
    return this.load(first, cell);
  }
}
