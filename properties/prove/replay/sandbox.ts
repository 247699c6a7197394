/**
 * Runs two versions of a routine side by side on one scenario, from call to call, and stops at the first difference. What
 * comes after that cannot excuse it, since a callee need not return.
 */
import { raiseErrorSymbol } from "../../../languages/facts/raising.ts";
import { isSignalling } from "../../../languages/facts/real-errors.ts";
import { pointerSize } from "../../../languages/facts/target.ts";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { cells } from "../../../languages/graph/values.ts";
import type { Word } from "../../../languages/machine/word.ts";
import type { Context } from "../claim.ts";
import type { Scenario } from "../scenario.ts";
import { Comparison, type Difference } from "./comparison.ts";
import { type Engine, graphEngine, signatureOf } from "./engines.ts";
import type { Improviser } from "./improviser.ts";
import { type AddressMap, contains, zones } from "./layout.ts";
import type { LiveSlot } from "./origins.ts";
import { isPointer } from "./pointers.ts";
import { Runner } from "./runner.ts";
import { Shadow } from "./shadow.ts";
import { ShadowMemory } from "./shadow-memory.ts";
import { type Access, bytesOf } from "./sparse-memory.ts";

/** Two versions of a routine, and what they need of their programs. */
export interface Pair {
  readonly before: graph.Routine;
  readonly after: Engine;
  /** A callee with a body is really run, as it was before the pass. A call of any other is answered by the scenario. */
  readonly context: Context;
  /** A callee that the version after can only call as it now is: the pass added it, or changed its signature. */
  newBodyOf(symbol: string): graph.Routine | undefined;
  /** Static data whose contents no scenario decides: a literal, or what the pass added. */
  fixedData(symbol: string): { readonly data: graph.Data; readonly isAdded: boolean } | undefined;
}

/** A call that the scenario answered. */
export interface Answered {
  readonly callee: number;
  readonly result: graph.ValueType | null;
}

/** The first access to some bytes since a call, at their address in the scenario. */
export interface Touch extends Access {
  readonly slot: LiveSlot | undefined;
}

export interface Trace {
  readonly calls: readonly Answered[];
  readonly touches: readonly Touch[];
  /** The operations that both runs took. */
  readonly cost: number;
  /** True if the two did the same to the end, and false if a run was cut short or they differ. */
  readonly isAgreed: boolean;
  readonly difference?: Difference;
}

/** Comparing the versions at a call takes as long as this many operations, and longer if callees can see large slots. */
const [callCost, mostCalls] = [100, 2000];

/** So that a dropped store of zero to a slot shows. */
const stackJunk = 0xa5;

/** The version after may take this many times the operations of the one before, plus the spare ones. */
const [mostGrowth, spareOperations] = [8, 5000];

export class Sandbox {
  readonly pair: Pair;
  readonly addresses: AddressMap;
  private readonly before: Runner;
  private readonly after: Runner;
  private readonly shadowMemory: ShadowMemory;
  private readonly shadow: Shadow;
  private readonly comparison: Comparison;
  private scenario: Scenario = { args: [], memory: new Map(), calls: [] };
  private improviser: Improviser | undefined;
  private calls: Answered[] = [];
  private touches: Touch[] = [];
  /** For each byte that was touched or written, how many calls had then been answered. */
  private readonly touchedAt = new Map<number, number>();

  constructor(pair: Pair, addresses: AddressMap) {
    const { context } = pair;
    this.pair = pair;
    this.addresses = addresses;
    this.shadowMemory = new ShadowMemory({
      addresses,
      isFixed: (address) => this.isFixed(address),
      wrapped: (address) => this.before.memory.wrapped(address),
      touch: (access, slot, wantsPointer) => this.touch(access, slot, wantsPointer),
    });
    this.shadow = new Shadow(addresses, this.shadowMemory);
    const initialByte = (address: number): number => this.initialByte(address);
    const shared = { signature: signatureOf(pair.before), target: context.target, addresses };
    const oldBodyOf = (symbol: string): graph.Routine | undefined => context.bodyOf(symbol)?.before;
    this.before = new Runner(
      { ...shared, engine: graphEngine(pair.before), backing: { initialByte, touch() {} }, bodyOf: oldBodyOf },
      this.shadow,
    );
    this.after = new Runner({
      ...shared,
      engine: pair.after,
      backing: { initialByte, touch: (access) => this.touch(access, undefined, false) },
      bodyOf: (symbol) => pair.newBodyOf(symbol) ?? oldBodyOf(symbol),
    });
    this.comparison = new Comparison({
      ...{ before: this.before, after: this.after, shadow: this.shadowMemory },
      isPrivate: (address) => contains(zones.stack, address) || this.fixedAt(address)?.isAdded === true,
    });
  }

  replay(scenario: Scenario, fuel: number): Trace {
    return this.run(scenario, undefined, fuel);
  }

  /** Makes up the scenario as the runs come to need it. */
  improvise(improviser: Improviser, fuel: number): Trace {
    return this.run(improviser.scenario, improviser, fuel);
  }

  private run(scenario: Scenario, improviser: Improviser | undefined, fuel: number): Trace {
    const { before, after } = this;
    this.reset(scenario, improviser);
    const { calls, touches } = this;
    let [spent, spentAfter] = [0, 0];
    const trace = (isAgreed: boolean, difference?: Difference): Trace => {
      return { calls, touches, cost: spent + spentAfter, isAgreed, difference };
    };
    for (let results: Word[] = [0, 0]; calls.length < mostCalls; ) {
      const first = before.nextAction(results[0], fuel - spent);
      const allowance = mostGrowth * (fuel - spent - before.monitor.fuel) + spareOperations;
      spent = fuel - before.monitor.fuel;
      const { calling } = this.shadow;
      if (first.kind === "undecided" || first.kind === "nonsense" || !calling) break;
      const second = after.nextAction(results[1], allowance);
      spentAfter += allowance - after.monitor.fuel;
      if (second.kind === "undecided") break;
      const difference = this.comparison.differenceAt(first, second, calling);
      if (difference || first.kind !== "call") return trace(!difference, difference);

      const { result: type, routine, to } = calling;
      improviser?.inventResult(type, to !== null && isPointer(routine, to));
      const { result = 0n, writes = [] } = scenario.calls.at(calls.length) ?? {};
      spent += callCost;
      calls.push({ callee: first.callee, result: type });
      for (const { memory } of [before, after]) memory.stores.clear();
      for (const [address, byte] of writes) this.writeAsCallee(address, byte);
      if (this.addresses.staticAt(first.callee)?.name === raiseErrorSymbol) this.raiseAsCallee();
      results = [before, after].map(({ engine }) => engine.wordOf(result, type ?? "i64"));
    }
    return trace(false);
  }

  private reset(scenario: Scenario, improviser: Improviser | undefined): void {
    this.scenario = scenario;
    this.improviser = improviser;
    this.calls = [];
    this.touches = [];
    this.touchedAt.clear();
    this.decidePendingException();
    this.comparison.twins.clear();
    this.shadow.reset();
    this.shadowMemory.reset();
    for (const runner of [this.before, this.after]) runner.start(scenario.args);
  }

  private fixedAt(address: number): ReturnType<Pair["fixedData"]> {
    const found = this.addresses.staticAt(address);
    return found && this.pair.fixedData(found.name);
  }

  private isFixed(address: number): boolean {
    return contains(zones.threadSelf, address) || this.fixedAt(address) !== undefined;
  }

  private initialByte(address: number): number {
    if (contains(zones.stack, address)) return stackJunk;
    if (contains(zones.pendingException, address)) return 0;
    if (contains(zones.threadSelf, address))
      return bytesOf(BigInt(zones.thread.start), 8)[address - zones.thread.start];
    const data = this.fixedAt(address)?.data;
    if (!data) return this.scenario.memory.get(address) ?? 0;
    const at = address - this.addresses.symbol(data.name);
    const size = pointerSize(this.pair.context.target);
    const pointer = data.pointers.find(({ offset }) => offset <= at && at < offset + size);
    if (!pointer) return data.bytes.charCodeAt(at) || 0;
    return bytesOf(BigInt(this.addresses.symbol(pointer.symbol) + pointer.addend), size)[at - pointer.offset];
  }

  /** No scenario has a say in it at the routine's start, or after RaiseError. */
  private decidePendingException(): void {
    const { start, end } = zones.pendingException;
    for (let address = start; address < end; address++) this.touchedAt.set(address, this.calls.length);
  }

  private raiseAsCallee(): void {
    for (const [at, byte] of bytesOf(BigInt(zones.heap.start), 8).entries())
      this.writeAsCallee(zones.pendingException.start + at, byte);
    this.decidePendingException();
  }

  /** The last call changes a byte in both memories, if it is one that it may change. */
  private writeAsCallee(listed: number, byte: number): void {
    const callee = this.addresses.staticAt(this.calls[this.calls.length - 1].callee);
    if (callee && isSignalling(callee.name) && !contains(zones.threadRuntime, listed)) return;
    if (contains(zones.stack, listed) || this.isFixed(listed)) return;
    const isInSlot = contains(zones.slots, listed);
    const isListedIn = ({ listedAt, start, end }: LiveSlot): boolean =>
      listedAt <= listed && listed < listedAt + end - start;
    const [slot, twin = 0] = (isInSlot && [...this.comparison.twins].find(([each]) => isListedIn(each))) || [];
    if (isInSlot && !slot) return;
    const address = slot ? slot.start + listed - slot.listedAt : listed;
    this.before.memory.setByte(address, byte);
    this.after.memory.setByte(slot ? twin + listed - slot.listedAt : listed, byte);
    this.shadowMemory.note({ address, cell: "u8", origin: "plain", span: 0 }, slot);
  }

  /** No run can tell what bytes hold until it touches them, so they may be decided that late. */
  private touch({ address, cell }: Access, slot: LiveSlot | undefined, wantsPointer: boolean): void {
    if (slot ? !this.comparison.twins.has(slot) : contains(zones.stack, address) || this.isFixed(address)) return;
    const { touchedAt, improviser } = this;
    const touch = { address: slot ? slot.listedAt + address - slot.start : address, cell, slot };
    if (slot && !contains(zones.slots, touch.address)) return;
    const all = Array.from({ length: cells[cell].size }, (_, offset) => touch.address + offset);
    const undecided = all.filter((each) => touchedAt.get(each) !== this.calls.length);
    if (undecided.length === 0) return;
    this.touches.push(touch);
    const untouched = undecided.filter((each) => !touchedAt.has(each));
    for (const each of undecided) touchedAt.set(each, this.calls.length);
    if (!improviser) return;
    if (!slot && untouched.length > 0) improviser.inventInitial(touch, untouched, wantsPointer);
    else {
      const isUnset = slot !== undefined && !slot.contents.has(address);
      for (const [each, byte] of improviser.inventChange(touch, undecided, wantsPointer, isUnset))
        this.writeAsCallee(each, byte);
    }
  }
}
