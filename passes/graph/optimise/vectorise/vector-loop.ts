/** Builds the vector loop, between a guard and the old loop's header. */
import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { isInteger, widthOf } from "../../../../languages/graph/values.ts";
import { vectorBytes, vectors } from "../../../../languages/graph/vectors.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import type { Site } from "../../analysis/rounds/evolution.ts";
import type { SteadyState } from "../../analysis/rounds/steady-state.ts";
import { inputFrom } from "../../kit/editing.ts";
import type { Editor } from "../../kit/editor.ts";
import { Emitter } from "../../kit/emitter.ts";
import { Guard } from "../guard/guard.ts";
import { requireIndependence, sizeOf } from "./accesses.ts";
import { Accumulator } from "./accumulators.ts";
import { Lanes } from "./lanes.ts";
import { giveUp } from "./obstacle.ts";
import { nameIn, type Plan } from "./plan.ts";
import type { Condition, Term } from "./terms.ts";
import { VectorCode } from "./vector-code.ts";
import { integerVector, realVector } from "./widths.ts";

const maxTests = 40;

/** All of a vector's `SignBits`. */
const allLanes = 2 ** vectorBytes - 1;

export class VectorLoop {
  private readonly state: SteadyState;
  private readonly plan: Plan;
  private readonly guard: Guard;
  private readonly code: VectorCode;
  private readonly lanes: Lanes;
  /** After the loop. */
  private readonly after: Emitter;
  /** What the old loop's carried registers hold when it goes on. */
  private readonly resumed = new Map<RegisterId, RegisterId>();
  private readonly checks: { readonly body: graph.Instruction[]; readonly signs: RegisterId } | undefined;
  private readonly limit: RegisterId;

  /** Makes all the instructions, or throws an `Obstacle`. The editor's blocks stay as they are until `attach`. */
  constructor(state: SteadyState, plan: Plan, editor: Editor<graph.Copy>) {
    const { accesses, rounds, passes } = plan;
    this.state = state;
    this.plan = plan;
    this.guard = new Guard(state, editor);
    const { guard } = this;
    const { out } = guard;
    guard.require("uge", guard.rounds(), out.constantFor(guard.rounds(), rounds));
    for (const { register, range } of plan.hopes) guard.requireWithin(register, range);
    this.code = new VectorCode(guard, accesses, rounds, (register) => nameIn(state, register));
    this.lanes = new Lanes(this.code);
    this.after = new Emitter(editor, out.span);
    const available = out.resized(guard.rounds(), out.integerTypeOf(this.code.position));
    this.limit = out.times(out.plus(available, -rounds), accesses.direction);

    if (passes !== true) {
      const signs = this.signsOf(passes);
      this.checks = { body: this.code.body.take(), signs };
    }
    this.carry();
    this.store();
    requireIndependence(state, accesses, rounds, guard);
    guard.complete();
    if (guard.testCount > maxTests) giveUp("too many of its arrays may overlap");
    if (this.code.cost >= plan.scalarCost * rounds) giveUp("vectors would take more instructions");
  }

  get rounds(): number {
    return this.plan.rounds;
  }

  attach(): void {
    const { code, guard, checks, limit, after } = this;
    const { editor, span } = after;
    const { header, latch } = this.state.loop;
    const { direction } = this.plan.accesses;
    const { position } = code;
    const type = after.integerTypeOf(position);
    const exit = editor.addBlock(
      after.take(),
      ssa.Jump(header, span),
      (phi) => this.resumed.get(phi.to) ?? inputFrom(phi, latch),
    );
    const advance = ssa.Binary(position, "add", type, position, editor.integer(type, direction * code.rounds), span);
    const last = editor.addBlock([...code.body.take(), ...code.advances, advance], ssa.Unreachable(span));
    let first: BlockId = last;
    if (checks) {
      const failed = editor.addBlock(guard.givingUp(), ssa.Jump(exit, span));
      first = editor.addBlock(
        checks.body,
        ssa.Branch("eq", "i32", checks.signs, editor.integer("i32", allLanes), last, failed, span),
      );
    }
    editor.setEnd(last, ssa.Branch(direction > 0 ? "le" : "ge", type, position, limit, first, exit, span));
    guard.attach(code.rounds, first);
  }

  /** If a lane fails a check, none of these rounds is done here. The old loop does them, and so meets the error in its turn. */
  private signsOf(passes: Condition): RegisterId {
    const { code, lanes } = this;
    const bits = lanes.widthOf(passes);
    const mask = code.folded("and", integerVector(bits), lanes.maskOf(passes, bits));
    return code.body.define("i32", (to, span) => ssa.SignBits(to, mask, span));
  }

  private carry(): void {
    const { plan, guard, code, lanes, after, resumed } = this;
    for (const reduction of plan.reductions) {
      const accumulator = new Accumulator(reduction, guard, code, lanes, plan.passes !== true);
      resumed.set(reduction.variable.register, accumulator.result(after));
    }
    for (const { register, step } of plan.counters) resumed.set(register, this.counterAt(register, step, 0, after));
    for (const { register, value } of plan.leftovers) {
      const held = after.editor.like(register);
      guard.out.copy(held, guard.forecast.of(register));
      code.body.copy(held, this.inLastRound(value, register));
      resumed.set(register, held);
    }
  }

  /** All the values come first, since they may need loads. */
  private store(): void {
    const { plan, code, lanes, after, guard } = this;
    const parts = plan.stores.map(({ site, value }) => lanes.of(value, 8 * sizeOf(site)));
    const fixed = plan.fixedStores.map(({ site, value }) => this.inLastRound(value, site.access.value));
    const storing = ({ access }: Site<ssa.Store>, value: RegisterId): ssa.Store => ({
      ...access,
      address: guard.forecast.of(access.address),
      value,
    });
    plan.stores.forEach(({ site, value }, index) => {
      code.store(isInteger(value.type) ? integerVector(8 * sizeOf(site)) : realVector(value.type), site, parts[index]);
    });
    for (const [index, { site }] of plan.fixedStores.entries()) code.body.add(storing(site, fixed[index]));
    for (const { site, register } of plan.resultStores)
      after.add(storing(site, this.resumed.get(register) ?? register));
  }

  /** A counter's value, some rounds after those that are done. */
  private counterAt(register: RegisterId, step: number, ahead: number, out: Emitter): RegisterId {
    const done = out.resized(this.code.position, out.integerTypeOf(register));
    const moved = out.times(done, step * this.plan.accesses.direction);
    return out.plus(out.binary("add", this.guard.forecast.of(register), moved), ahead * step);
  }

  /** A register's value in the last of the rounds that the body does. */
  private inLastRound(term: Term, register: RegisterId): RegisterId {
    const { code } = this;
    const step = this.state.evolution.stepOf(register);
    if (step === 0) return this.guard.forecast.of(register);
    if (step !== undefined) return this.counterAt(register, step, code.rounds - 1, code.body);
    const scalar = code.body.editor.typeOf(register);
    const type = isInteger(scalar) ? integerVector(widthOf(scalar)) : realVector(term.type);
    const parts = this.lanes.of(term, widthOf(scalar));
    const [part, lane] = this.plan.accesses.direction > 0 ? [parts.length - 1, vectors[type].laneCount - 1] : [0, 0];
    return code.body.define(scalar, (to, span) => ssa.ExtractLane(to, type, parts[part], lane, span));
  }
}
