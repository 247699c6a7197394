import { programSymbols, threadBlock } from "../../../languages/facts/runtime.ts";
import type * as ssa from "../../../languages/generated/Ssa.ts";
import { none } from "../../../languages/graph/tables.ts";
import { cells } from "../../../languages/graph/values.ts";
import type { BlockId, Quantity } from "../../../languages/kit/ids.ts";
import type { Summaries } from "../../driver/pass.ts";
import { baseOf, isSameCell, type Located, locate, mayOverlap } from "./aliasing.ts";
import type { Definitions } from "./definitions.ts";
import { mayWrite, signalsReal } from "./effects.ts";
import type { Loops } from "./loops.ts";

/** A loop with more stores than this is taken to change everything, which keeps the pass linear. */
const maxStores = 24;

/** If so, a loop may be waiting for another thread's store, and no load may be moved out of it. */
export const startsThreads = ({ definitions }: ssa.Program): boolean =>
  definitions.some(({ name }) => name === programSymbols.startsThreads);

/** What each loop writes, and so which loads may be done once before it. */
export class LoopMemory {
  /** By header; null when the loop may write anywhere. */
  private readonly stores: (Located[] | null | undefined)[];
  /** The loops that may signal an error of reals, which touches the thread's block and no more. */
  private readonly signalling = new Set<BlockId>();
  /** Then a loop may be waiting for another thread's store. That is a race, but one that works under fpc. */
  readonly hasThreads: boolean;
  private readonly slots: readonly ssa.Slot[];
  private readonly definitions: Definitions;
  private readonly dataSizes: Summaries<Quantity>;

  constructor({ blocks, slots }: ssa.Routine, loops: Loops, definitions: Definitions, dataSizes: Summaries<Quantity>) {
    this.stores = new Array(blocks.length);
    this.hasThreads = dataSizes.get(programSymbols.startsThreads) !== undefined;
    this.slots = slots;
    this.definitions = definitions;
    this.dataSizes = dataSizes;
    blocks.forEach(({ body }, block) => {
      const loop = loops.innermost[block];
      if (loop === none) return;
      for (const instruction of body) {
        if (instruction.kind === "Store") this.add(loop, [locate(instruction, definitions)]);
        else if (signalsReal(instruction)) this.signalling.add(loop);
        else if (mayWrite(instruction)) this.add(loop, null);
      }
    });
    for (const header of loops.headers) {
      const inner = this.stores[header];
      if (this.signalling.has(header)) this.signalling.add(loops.outer[header]);
      if (loops.outer[header] !== none && inner !== undefined) this.add(loops.outer[header], inner);
    }
  }

  /** `isFirst` says that the loop does nothing visible before this load, so that a fault may come early. */
  canLeave(load: ssa.Load, loop: BlockId, isFirst: boolean): boolean {
    const stores = this.stores[loop];
    if (this.changesUnseen(load, loop) || stores === null || !(isFirst || this.isValid(load))) return false;
    const loaded = locate(load, this.definitions);
    return stores === undefined || !stores.some((store) => mayOverlap(store, loaded));
  }

  /** Whether the loop writes the cell of a variable that it loads, and only by stores that name just that cell. */
  canPromote(load: ssa.Load, loop: BlockId): boolean {
    const stores = this.stores[loop];
    if (this.changesUnseen(load, loop) || !stores || !this.isValid(load)) return false;
    const loaded = locate(load, this.definitions);
    const writers = stores.filter((store) => mayOverlap(store, loaded));
    return writers.length > 0 && writers.every(({ access }) => isSameCell(access, load));
  }

  /** Whether what a load reads may change though no store or ordinary call of the loop's touches it. */
  changesUnseen(load: ssa.Load, loop: BlockId): boolean {
    return (
      this.hasThreads || (this.signalling.has(loop) && baseOf(load.address, this.definitions)?.kind === "ThreadAddress")
    );
  }

  /** Whether a load lies inside a variable, so that it may be done anywhere. */
  isValid({ address, offset, cell }: ssa.Load): boolean {
    const base = this.definitions[address];
    if (base?.kind === "ThreadAddress") return offset >= 0 && offset < threadBlock.programStart;
    return offset >= 0 && offset + cells[cell].size <= (this.sizeOf(base) ?? 0);
  }

  /** Of the global or slot whose address an instruction gives, if that is known. */
  sizeOf(base: ssa.Instruction | undefined): Quantity | undefined {
    if (base?.kind === "SlotAddress") return this.slots[base.slot].size;
    return base?.kind === "SymbolAddress" ? this.dataSizes.get(base.name) : undefined;
  }

  private add(loop: BlockId, more: readonly Located[] | null): void {
    const known = this.stores[loop];
    if (known === null) return;
    const all = more && (known ?? []).concat(more);
    this.stores[loop] = all && all.length <= maxStores ? all : null;
  }
}
