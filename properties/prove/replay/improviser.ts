/** Makes up one scenario, a value at a time, and keeps it so that it can be replayed. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { cells } from "../../../languages/graph/values.ts";
import { asScalar } from "../../../languages/graph/vectors.ts";
import type { Dice } from "../../generator/dice.ts";
import type { Bytes, Scenario } from "../scenario.ts";
import { contains, zones } from "./layout.ts";
import { isPointer } from "./pointers.ts";
import { type Access, bytesOf } from "./sparse-memory.ts";
import { type Hints, Values } from "./values.ts";

export class Improviser {
  readonly scenario: Scenario;
  private readonly memory = new Map<number, number>();
  private readonly calls: { readonly result: bigint; readonly writes: Map<number, number> }[] = [];
  private readonly dice: Dice;
  readonly values: Values;
  /** The percentage of cells that a callee changes. */
  private readonly meddling: number;

  constructor(routine: graph.Routine, hints: Hints, dice: Dice) {
    this.dice = dice;
    this.values = new Values(hints, dice);
    this.meddling = dice.pick([0, 15, 60]);
    const args = routine.parameters.map((each) =>
      this.values.next(asScalar(routine.registerTypes[each]), isPointer(routine, each)),
    );
    this.scenario = { args, memory: this.memory, calls: this.calls };
  }

  /** For the next call that is answered. */
  inventResult(type: graph.ValueType | null, wantsPointer: boolean): void {
    this.calls.push({ result: type === null ? 0n : this.values.next(type, wantsPointer), writes: new Map() });
  }

  /** What some bytes of a cell held at the start. */
  inventInitial(access: Access, addresses: readonly number[], wantsPointer: boolean): void {
    for (const [address, byte] of this.bytesFor(access, addresses, wantsPointer)) this.memory.set(address, byte);
  }

  /** What the last call wrote to some bytes of a cell, if anything. */
  inventChange(access: Access, addresses: readonly number[], wantsPointer: boolean, isUnset: boolean): Bytes {
    const call = this.calls.at(-1);
    if (!call || !(isUnset || this.dice.percent(this.meddling))) return new Map();
    const bytes = this.bytesFor(access, addresses, wantsPointer);
    for (const [address, byte] of bytes) call.writes.set(address, byte);
    return bytes;
  }

  private bytesFor({ address, cell }: Access, addresses: readonly number[], wantsPointer: boolean): Bytes {
    // A pending exception would end most runs at their first call.
    const isQuiet = contains(zones.threadRuntime, address) && this.dice.percent(85);
    const bytes = bytesOf(isQuiet ? 0n : this.values.next(cell, wantsPointer), cells[cell].size);
    return new Map(addresses.map((each) => [each, bytes[each - address]]));
  }
}
