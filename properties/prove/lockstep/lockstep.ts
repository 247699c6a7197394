/**
 * Follows both versions of a routine side by side, over all inputs at once. Where they branch on the same condition they
 * branch together; where only one does, the other waits. It gives what is left to show, which is usually nothing.
 */
import type { BlockId } from "../../../languages/kit/ids.ts";
import type { AlignedClaim } from "../claim.ts";
import { widths } from "../symbolic/operations.ts";
import { assuming, type Path, startOfPaths } from "../symbolic/path.ts";
import { isAtHeader, type Stop, type Way } from "../symbolic/position.ts";
import { Variables } from "../symbolic/variables.ts";
import { type Observer, Version } from "../symbolic/version.ts";
import { memoryWidth, type Term, type Terms } from "../terms/term.ts";
import { Agenda } from "./agenda.ts";
import { BranchPairs } from "./branch-pairs.ts";
import { eventAt, impossible, inStep, type SharedCall } from "./events.ts";
import { cancelHazards, faultObligations, withoutHazards } from "./faults.ts";
import { Induction, type Round } from "./induction.ts";
import type { LoopPairs } from "./loop-pairs.ts";
import type { Oracle } from "./oracle.ts";
import { Recogniser } from "./recogniser.ts";
import { type Both, both, type Obligation, type Side, type State, sides } from "./state.ts";

export interface Tactics {
  pairLoops(versions: Both<Version>): LoopPairs;
  /** How often a loop that has no partner is followed round. It must be shown to end by then. */
  readonly rounds: number;
  /** Whether the solver is asked about each branch that only one version has, and for bounds on loops' variables. */
  readonly isThorough: boolean;
  /** Whether `before` goes straight past a join and the branch after it, where its way in decides the branch. */
  readonly followsThreadedEdges?: boolean;
  /** Whether it works out the ranges of counters and what a path leaves of them, and multiplies sums out. */
  readonly usesRanges?: boolean;
  readonly accessed?: Observer["accessed"];
}

/** What following some states has come to. */
interface Findings extends Round {
  readonly obligations: Obligation[];
  readonly again: State[];
  readonly exits: State[];
  readonly conditions: Term[];
}

/** How far a loop may get ahead of its partner, as when one tests at the top and the other at the bottom. */
const maxRoundsAhead = 2;

const noFindings = (): Findings => ({ obligations: [], again: [], exits: [], conditions: [] });

export class Lockstep {
  readonly variables: Variables;
  readonly args: readonly Term[];
  readonly memory: Term;
  readonly calls: SharedCall[] = [];
  private readonly table: Terms;
  private readonly versions: Both<Version>;
  private readonly oracle: Oracle;
  private readonly tactics: Tactics;
  private readonly pairs: LoopPairs;
  private readonly branches: BranchPairs;
  private readonly induction: Induction;
  private readonly hasShortcuts: boolean;

  constructor(claim: AlignedClaim, table: Terms, oracle: Oracle, tactics: Tactics) {
    const { context, sharedSlots, before } = claim;
    this.table = table;
    this.oracle = oracle;
    this.tactics = tactics;
    this.hasShortcuts = claim.hasShortcuts ?? false;
    this.variables = new Variables(table, context);
    const { accessed = (): void => {}, usesRanges = false } = tactics;
    const setting = { table, variables: this.variables, sharedSlots, usesRanges };
    const recogniser = new Recogniser(oracle);
    const observers: Both<Observer> = {
      before: { computed: (value) => recogniser.note(value), accessed },
      after: {
        computed: (value, path) => recogniser.recognise(value, usesRanges ? path : undefined),
        accessed: () => {},
      },
    };
    this.versions = both((side) => new Version(side, claim[side], setting, observers[side]));
    this.pairs = tactics.pairLoops(this.versions);
    this.branches = new BranchPairs(this.versions);
    this.induction = new Induction(oracle, context.hasThreads, tactics.isThorough, usesRanges);
    this.args = before.parameters.map((parameter) => table.unknown(widths[before.registerTypes[parameter]]));
    this.memory = table.unknown(memoryWidth);
  }

  /** As they are found, so that a caller can stop at the first that fails. */
  *obligations(): Generator<Obligation> {
    // A slot starts with any bytes, so `before` may be taken to have zeros in those that `after` has done away with.
    const positions = both((side) =>
      this.versions[side].entry(this.args, this.memory, side === "before" ? "zeros" : "unknown"),
    );
    const findings = noFindings();
    for (const _ of this.follow({ ...positions, path: startOfPaths(this.table), passed: new Set() }, [], findings))
      yield* findings.obligations.splice(0);
  }

  private oneRound(start: State, loops: readonly Both<BlockId>[]): Round {
    const findings = noFindings();
    for (const _ of this.follow(start, loops, findings));
    return findings;
  }

  /** Follows a state to the routine's end, or round the last of some nested pairs of loops. It pauses after each step. */
  private *follow(first: State, loops: readonly Both<BlockId>[], findings: Findings): Generator<void> {
    const agenda = new Agenda(this.versions);
    const loop = loops.at(-1);
    const arrive = (arrived: State): void => {
      const state = this.pastDecidedBranch(arrived);
      const isInside = (side: Side): boolean =>
        !!loop && !!this.versions[side].outline.loops.get(loop[side])?.has(state[side].block);
      if (loop && sides.every((side) => isAtHeader(state[side]) && state[side].block === loop[side]))
        findings.again.push(this.atHeaders(state, findings));
      else if (loop && !sides.some(isInside)) findings.exits.push(state);
      else agenda.add(state);
    };
    arrive(this.advance(first, sides));
    for (let state = agenda.take(); state; state = agenda.take()) {
      for (const next of this.step(state, agenda, loops, findings)) arrive(next);
      yield;
    }
  }

  /** Moves one version on, or both. Joins come first, then branches, then loops; a call or a return waits for all those. */
  private step(state: State, agenda: Agenda, loops: readonly Both<BlockId>[], findings: Findings): readonly State[] {
    const at = (stop: Stop): Side[] => sides.filter((side) => state[side].stop === stop);
    if (state.before.stop === "unreachable") return this.undefinedFromHere(state, findings);
    const [joining, forking] = [at("join"), at("fork")];
    if (joining.length > 0) {
      // A version that left a join too early would do what follows it once for each way in, and the terms would differ.
      const ready = joining.filter((side) => !agenda.isAwaited(state, side));
      // Any others at `before`'s join are then those that `after` has sent past its own, and must not be merged with this.
      if (this.hasShortcuts && joining.length === 2 && ready.includes("after")) return [this.advance(state, sides)];
      if (ready.length > 0) return [this.advance(state, ready)];
      if (joining[0] === "before" || forking.length === 0) return [this.advance(state, [joining[0]])];
    }
    const looping = sides.filter((side) => isAtHeader(state[side]));
    const alone = looping.find((side) => !this.pairs.hasPartner(side, state[side].block));
    if (alone) return this.goRoundAlone(state, alone, findings);
    if (forking.length > 0) return this.fork(state, forking, findings);
    const isTaken = (side: Side): boolean => loops.some((loop) => loop[side] === state[side].block);
    const headers = both((side) => state[side].block);
    if (looping.length === 2 && !sides.some(isTaken) && this.pairs.mayPair(headers))
      return this.goRoundTogether(state, [...loops, headers], findings);
    if (looping.length > 0)
      return this.goRoundAlone(state, looping.find((side) => state[side].stop === "again") ?? looping[0], findings);

    const { obligations, next, call } = eventAt(state, this.versions);
    this.demand(obligations, findings);
    if (call) this.calls.push(call);
    return next ? [this.advance(next, sides)] : [];
  }

  private advance(state: State, moving: readonly Side[], ways: Partial<Both<Way>> = {}): State {
    const moved = both((side) =>
      moving.includes(side) ? this.versions[side].advance(state[side], state, ways[side]) : state[side],
    );
    return cancelHazards({ ...state, ...moved });
  }

  /** Where a state's way into a join decides the branch after it, to wait there for other states would lose that. */
  private pastDecidedBranch(state: State): State {
    const branch = this.tactics.followsThreadedEdges && this.branches.skippedAt(state);
    if (!branch) return state;
    const further = this.advance(state, ["before"]);
    const { stop } = further.before;
    const isUndecided = stop === "fork" && this.versions.before.nodeAt(further.before) === branch;
    return isUndecided ? state : this.pastDecidedBranch(further);
  }

  private fork(state: State, forking: readonly Side[], findings: Findings): State[] {
    const ways = both((side) => (forking.includes(side) ? this.versions[side].waysFrom(state[side], state.path) : []));
    const decided = forking.find((side) => ways[side].length < 2);
    if (decided) return ways[decided].map((way) => this.advance(state, [decided], { [decided]: way }));
    const candidates = this.branches.isBehind(state) ? [] : ways.after;
    const partners = ways.before.map(({ condition }) => this.partnerOf(condition, candidates));
    const isShared = forking.length === 2 && !partners.includes(undefined);
    const [leader] = forking;
    findings.conditions.push(ways[leader][0].condition);
    const open = ways[leader].filter((way) => isShared || this.mayBeTaken(state.path, way));
    return open.map((way) => {
      const onIt = { ...state, path: assuming(state.path, way.condition) };
      if (!isShared) return this.advance(onIt, [leader], { [leader]: way });
      return this.advance(onIt, sides, { before: way, after: partners[ways.before.indexOf(way)] });
    });
  }

  private partnerOf(condition: Term, ways: readonly Way[]): Way | undefined {
    return (
      ways.find((way) => way.condition === condition) ??
      ways.find((way) => this.oracle.areEqual(condition, way.condition))
    );
  }

  private mayBeTaken(path: Path, { condition }: Way): boolean {
    return !this.tactics.isThorough || !this.oracle.areEqualOn(path, condition, this.table.truth(false));
  }

  /** Both versions go round in every round, so if either never ends, neither does. */
  private goRoundTogether(state: State, loops: readonly Both<BlockId>[], findings: Findings): readonly State[] {
    const entry = this.atHeaders(this.withEarlyFaults(state), findings);
    const { obligations, exits } = this.induction.run(entry, (anyRound) => this.oneRound(anyRound, loops));
    for (const obligation of obligations) findings.obligations.push(obligation);
    return exits;
  }

  /** `after` may fault before a loop, if `before` is about to in the same way as it starts the loop. */
  private withEarlyFaults(state: State): State {
    if (state.after.hazards.length === 0 || state.before.hazards.length > 0) return state;
    const { after, passed } = this.advance(state, ["before"]);
    return after.hazards.length === 0 ? { ...state, after, passed } : state;
  }

  private atHeaders(state: State, findings: Findings): State {
    this.demand(inStep(state, "at the start of a round of a loop"), findings);
    return withoutHazards(state);
  }

  private goRoundAlone(state: State, side: Side, findings: Findings): State[] {
    const { stop, block, rounds } = state[side];
    const count = stop === "again" ? (rounds.get(block) ?? 0) + 1 : 0;
    // While ranges are unsettled the versions often part, and to follow them far would be in vain.
    const ahead = this.tactics.usesRanges ? -1 : maxRoundsAhead;
    if (count > (this.pairs.hasPartner(side, block) ? ahead : this.tactics.rounds)) {
      const { stop: other } = state[side === "before" ? "after" : "before"];
      const isBehind = other === "call" || other === "return";
      const doubt = isBehind
        ? `a loop may go on where the other version has come to a ${other}`
        : "their loops do not go round together";
      this.demand([{ ...impossible(state, doubt), isOutOfRounds: !isBehind }], findings);
      return [];
    }
    return [this.advance({ ...state, [side]: { ...state[side], rounds: new Map(rounds).set(block, count) } }, [side])];
  }

  /** `after` may do anything, unless `before` has faulted on the way here. */
  private undefinedFromHere(state: State, findings: Findings): State[] {
    if (state.before.hazards.length > 0) this.demand(faultObligations(state), findings);
    return [];
  }

  private demand(obligations: readonly Obligation[], findings: Findings): void {
    for (const obligation of obligations)
      if (obligation.before !== obligation.after) findings.obligations.push(obligation);
  }
}
