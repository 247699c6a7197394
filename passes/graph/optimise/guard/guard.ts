/**
 * The tests that lead from the end of a loop's round into a faster loop, which is right only in the steady state.
 *
 * They come after a round, and not before the loop, because that round has then done all that happens only once: it has
 * unshared a string, or failed on a nil pointer in its proper turn. It has also shown which addresses can be read, so no
 * test can fault. If a test fails, the old loop simply goes on.
 */
import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import { forEachOperand } from "../../../../languages/graph/operands.ts";
import { mirrored } from "../../../../languages/graph/values.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import { type Access, isSameCell } from "../../analysis/aliasing.ts";
import { exponentOf } from "../../analysis/arithmetic.ts";
import { extensions, type Interval } from "../../analysis/intervals.ts";
import { type SteadyState, storesNear } from "../../analysis/rounds/steady-state.ts";
import { isApproachedBy, isStrict, stopsAtBound, type Test, type Trip, testFor } from "../../analysis/rounds/trip.ts";
import type { PhiInput } from "../../kit/edges.ts";
import type { Editor } from "../../kit/editor.ts";
import { Emitter } from "../../kit/emitter.ts";
import { type Extent, extentOf, extentsOf } from "./extents.ts";
import { Forecast } from "./forecast.ts";
import { TestChain } from "./test-chain.ts";

/** No register moves further than this under one guard, so that it can wrap at most once, and its distance cannot. */
const maxTravel = 2 ** 30;

export class Guard {
  /** For what must be computed before the faster loop. */
  readonly out: Emitter;
  readonly forecast: Forecast;
  private readonly state: SteadyState;
  private readonly chain: TestChain;
  private readonly pinned = new Set<string>();
  private distance: RegisterId | undefined;
  private count: RegisterId | undefined;
  private maxDistance = maxTravel;

  constructor(state: SteadyState, editor: Editor<graph.Copy>) {
    this.state = state;
    this.out = new Emitter(editor, state.routine.blocks[state.loop.latch].end.span);
    this.forecast = new Forecast(state, this.out, (load) => this.pin(load));
    this.chain = new TestChain(state, this.out);
  }

  get testCount(): number {
    return this.chain.length;
  }

  require(relation: graph.Relation, left: RegisterId, right: RegisterId): void {
    this.chain.require({ relation, type: this.out.integerTypeOf(left), left, right });
  }

  /** Of an invariant. */
  requireWithin(register: RegisterId, { low, high }: Interval): void {
    this.require("ule", this.out.plus(this.forecast.of(register), -low), this.out.constantFor(register, high - low));
  }

  /** Of a counted loop, how many rounds will pass its test from the next one on. One more then leaves. */
  rounds(): RegisterId {
    const { trip } = this.state;
    if (!trip) throw new Error("the loop is not counted");
    this.count ??= this.countRounds(trip);
    return this.count;
  }

  /** Requires that two extents share no byte, in any two of the remaining rounds. */
  requireApart(one: Extent, other: Extent): void {
    const { out } = this;
    const [a, b] = [this.sweptBy(one), this.sweptBy(other)];
    // They overlap if a.low - b.low lies strictly between -a.length and b.length.
    const sum = (constant: number, ...registers: (RegisterId | undefined)[]): RegisterId => {
      const [first, ...rest] = registers.filter((register) => register !== undefined);
      if (first === undefined) return out.constantFor(one.address, constant);
      return out.plus(
        rest.reduce((total, register) => out.binary("add", total, register), first),
        constant,
      );
    };
    const gap = sum(one.end - other.start - 1, out.binary("sub", a.lowest, b.lowest), a.travel);
    this.require("uge", gap, sum(one.end - one.start + other.end - other.start - 1, a.travel, b.travel));
  }

  /** Requires that an address goes on from this round's, so that what it reaches is known to be there. */
  pin(original: Access): void {
    const { evolution } = this.state;
    const address = evolution.canonical(original.address);
    const sites = evolution.sites.filter(({ access }) => isSameCell(access, { ...original, address }));
    const key = [...new Set(sites.map((site) => site.original.address))].join();
    if (this.pinned.has(key) || !this.mayJump(address)) return;
    this.pinned.add(key);
    const expected = this.out.plus(this.chain.addressOf(sites), evolution.stepOf(address) ?? 0);
    this.require("eq", this.forecast.of(address), expected);
  }

  /** Adds the tests that the steady state itself needs. Call it last, but before `attach`. */
  complete(): void {
    const { routine, paths, evolution, foreseen, trip } = this.state;
    for (const block of paths.blocks) {
      const [{ end }, way] = [routine.blocks[block], paths.ways.get(block)];
      if (way !== undefined && end.kind === "Branch") this.requireThroughout(testFor(end, way, evolution));
    }
    const threats = foreseen.map((load) => storesNear(this.state, load));
    for (const store of new Set(threats.flat())) {
      const near = foreseen.filter((_, index) => threats[index].includes(store));
      for (const loaded of extentsOf(near)) this.requireApart(extentOf(store), loaded);
    }
    if (trip && this.count !== undefined && !stopsAtBound(trip)) this.requireNoWrap(trip, trip.step);
    // The list grows as it is read.
    for (const conversion of this.forecast.conversions) this.requireNoWrapIn(conversion);
    if (this.distance !== undefined)
      this.require("ult", this.distance, this.out.constantFor(this.distance, this.maxDistance));
  }

  /**
   * Puts the tests on the loop's back edge, to be made only if more than `minRounds` are left. `target` is where they
   * lead, and `input` what its phis get from them.
   */
  attach(minRounds: number, target: BlockId, input?: PhiInput): void {
    this.chain.attach(minRounds, target, input);
  }

  /** What keeps the old loop from trying the tests again, until it is next entered. */
  givingUp(): graph.Copy[] {
    return this.chain.givingUp();
  }

  private countRounds(trip: Trip): RegisterId {
    const { out, forecast } = this;
    const [counter, bound] = [forecast.of(trip.left), forecast.of(trip.right)];
    if (trip.relation !== "ne") this.require(trip.relation, counter, bound);
    const distance = trip.step > 0 ? out.binary("sub", bound, counter) : out.binary("sub", counter, bound);
    this.distance = distance;
    const size = Math.abs(trip.step);
    const reach = out.plus(distance, isStrict(trip) ? size - 1 : size);
    return size === 1 ? reach : out.binary("shr", reach, out.constantFor(reach, exponentOf(size)));
  }

  /** How far a register with this step moves, from the next round to the last. */
  private travel(register: RegisterId, step: number): RegisterId {
    const type = this.out.integerTypeOf(register);
    if (type === "i32") this.maxDistance = Math.min(this.maxDistance, Math.floor(maxTravel / Math.abs(step)));
    return this.out.times(this.out.resized(this.rounds(), type), Math.abs(step));
  }

  private lastValue(register: RegisterId, step: number): RegisterId {
    return this.out.binary(step > 0 ? "add" : "sub", this.forecast.of(register), this.travel(register, step));
  }

  private sweptBy({ address }: Extent): { lowest: RegisterId; travel?: RegisterId } {
    const step = this.state.evolution.stepOf(address) ?? 0;
    if (step === 0) return { lowest: this.forecast.of(address) };
    const lowest = step > 0 ? this.forecast.of(address) : this.lastValue(address, step);
    return { lowest, travel: this.travel(address, step) };
  }

  private requireThroughout(test: Test): void {
    const { relation, left, right } = test;
    const step = this.state.evolution.stepOf(left) ?? 0;
    const isMoving = step !== 0 && relation !== "eq";
    const worst = isMoving && isApproachedBy(test, step) ? this.lastValue(left, step) : this.forecast.of(left);
    this.require(relation, worst, this.forecast.of(right));
    if (isMoving) this.requireNoWrap(test, step);
  }

  /** The left operand moves one way only, in the order that the test uses. */
  private requireNoWrap({ relation, left }: Test, step: number): void {
    const rising = relation.startsWith("u") ? "ule" : "le";
    this.require(step > 0 ? rising : mirrored[rising], this.forecast.of(left), this.lastValue(left, step));
  }

  private requireNoWrapIn(node: graph.Convert): void {
    const { evolution } = this.state;
    const [kept, step] = [extensions[node.conversion], evolution.stepOf(node.to)];
    if (!kept || !step || this.isBounded(node)) return;
    const last = this.lastValue(node.to, step);
    this.require(step > 0 ? "le" : "ge", last, this.out.constantFor(last, step > 0 ? kept.high : kept.low));
    // A counter that has just wrapped has not moved by its step.
    for (const [counter, { next }] of evolution.carried) {
      if (evolution.canonical(next) === node.to)
        this.require("eq", this.forecast.of(node.to), this.out.plus(this.forecast.of(counter), step));
    }
  }

  /** The loop's own test keeps its counter from wrapping. */
  private isBounded({ conversion, value }: graph.Convert): boolean {
    const { trip, evolution } = this.state;
    if (!trip || !stopsAtBound(trip) || trip.relation === "ne") return false;
    const isCounter = evolution.canonical(value) === evolution.canonical(trip.left);
    return isCounter && conversion === (trip.relation.startsWith("u") ? "zext32" : "sext32");
  }

  /** Whether a register's next value may be other than this round's plus its step, even in the steady state. */
  private mayJump(register: RegisterId): boolean {
    const { loop, analysis, evolution } = this.state;
    const canonical = evolution.canonical(register);
    const node = analysis.definitions[canonical];
    if (!node || !loop.sets(canonical)) return false;
    if (node.kind === "Load") return true;
    if (node.kind === "Phi") return evolution.carried.get(canonical)?.increment?.narrowing !== undefined;
    let jumps = node.kind === "Convert" && this.forecast.mayWrap(node) && !this.isBounded(node);
    forEachOperand(node, (operand) => {
      jumps ||= this.mayJump(operand);
    });
    return jumps;
  }
}
