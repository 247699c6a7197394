/**
 * A second loop that does several of the old one's rounds at once, and hands back to it. The old loop's state is not
 * carried: at any moment it is what the second loop would hand back if it stopped.
 */
import type { BlockId } from "../../../languages/kit/ids.ts";
import { Unproved } from "../effort.ts";
import { widths } from "../symbolic/operations.ts";
import { conjunctionOf, type Path } from "../symbolic/path.ts";
import type { Way } from "../symbolic/position.ts";
import { laneWidthOf } from "../symbolic/vector-operations.ts";
import { not, or } from "../terms/bits.ts";
import { lanesOf } from "../terms/lanes.ts";
import { store } from "../terms/memory.ts";
import { plus } from "../terms/sums.ts";
import type { Term } from "../terms/term.ts";
import { Demands } from "./demands.ts";
import { type Entrance, isInOldLoop, mayDivideByZero, type Setting } from "./entrance.ts";
import type { End, Pace, Start } from "./induction.ts";
import { LaneValues } from "./lane-values.ts";
import { RoundMemory } from "./round-memory.ts";
import { requireNoFault } from "./streams.ts";
import type { Access, Run, Step } from "./walker.ts";

const maxRounds = 64;

const misshapen = "a loop's second version is not of a shape that is known";

/** What the old loop did in the rounds that are done at once. */
interface OldRounds {
  readonly end: Run;
  /** For each round. */
  readonly sure: readonly (readonly Access[])[];
}

export class VectorLoop implements Pace {
  readonly rounds: number;
  readonly reserve: number;
  readonly carriesOld = false;
  private readonly setting: Setting;
  private readonly entrance: Entrance;
  private readonly body: ReadonlySet<BlockId>;
  private readonly latch: BlockId;
  /** Of all that has been followed since the round began. */
  private accesses: Access[] = [];

  constructor(setting: Setting, entrance: Entrance) {
    const { bypass, walker } = setting;
    const { loops, sources } = walker.version.outline;
    this.setting = setting;
    this.entrance = entrance;
    this.body = loops.get(bypass.second) ?? new Set();
    this.latch = sources[bypass.second].find((block) => this.body.has(block)) ?? bypass.second;
    this.rounds = this.guessRounds();
    this.reserve = this.rounds;
  }

  follow(start: Start): End {
    this.accesses = [];
    const ends = this.walk(start.second, (block) => this.body.has(block));
    const [again, ...others] = ends.filter(({ block }) => block === this.setting.bypass.second);
    if (!again || others.length > 0) throw new Unproved(misshapen);
    return {
      second: again,
      check: () =>
        this.check(
          start,
          again,
          ends.filter((end) => end !== again),
        ),
    };
  }

  private check(start: Start, again: Run, exits: readonly Run[]): void {
    const { entrance, setting } = this;
    const { done } = start;
    const values = new LaneValues(setting.oracle, done);
    const handed = exits.map((exit) => this.handedBack(exit));
    const made = [...this.accesses];

    const demands = new Demands();
    const atFirst = new RoundMemory(entrance.second.memories[0], new Map(), demands);
    this.requireAlike(entrance.old, this.stoppedAt(entrance.second), { ...start, memory: atFirst, demands }, values);
    demands.settle(entrance.second.path, setting.oracle);

    const [first, next] = [this.stoppedAt(start.second), this.stoppedAt(again)];
    // The tests that a round's lanes have passed.
    const passed = again.path.earlier ?? again.path;
    this.accesses = made;
    const { end, sure } = this.followOld(first, start, passed, values);
    this.requireAlike(end, next, start, values);
    for (const [at, back] of handed.entries()) {
      const isLast = exits[at].source === this.latch && exits[at].path.earlier === passed;
      this.requireAlike(isLast ? end : first, back, start, values);
    }
    // Otherwise a store that is put off could undo another thread's.
    if (setting.hasThreads && first.memories[0] !== start.second.memories[0]) throw new Unproved(misshapen);
    if ([end, again, ...handed].some(mayDivideByZero))
      throw new Unproved("a loop with a second version may divide by zero");
    requireNoFault(this.accesses, sure, entrance.second.sure, start, setting.walker.version.variables);
  }

  /** Every branch to a way that is not the usual one is shown not to go there. */
  private followOld(first: Run, start: Start, passed: Path, values: LaneValues): OldRounds {
    const { bypass, walker } = this.setting;
    const { done, memory, demands } = start;
    const { blocks } = walker.version.routine;
    const rewrite = this.entrance.extensions.rewriter(done, this.rounds, demands);
    const sure: (readonly Access[])[] = [];
    const reportsError = (block: BlockId | null): boolean =>
      block === null ||
      blocks[block].end.kind === "Unreachable" ||
      blocks[block].body.some(({ kind }) => kind === "Call");
    const isUsual = ({ target }: Way): boolean =>
      target !== null && this.entrance.second.visited.has(target) && !reportsError(target);

    const step = (taken: Step): void => {
      const { node, access, stretch, follow } = taken;
      if (access) this.accesses.push(access);
      if (access && node.kind === "Load" && node.cell !== "f80")
        stretch.registers.set(node.to, memory.load(stretch.memories[0], { address: access.address, type: node.cell }));
      else follow();
      rewrite(taken, sure.length);
    };
    const ways = (all: readonly Way[], { block, path }: Run): readonly Way[] => {
      if (block === bypass.gate) return [{ condition: path.latest, target: bypass.test.whenFalse }];
      const usual = all.filter(isUsual);
      if (all.length === 1 || usual.length !== 1) return all;
      const [{ condition }] = usual;
      const isCheck = all.every((way) => way === usual[0] || reportsError(way.target));
      const isMet =
        isCheck && values.follows(or(not(conjunctionOf(path, start.old.path)), condition), passed, start.old.path);
      if (!isMet) demands.add(condition, "the old loop may not do the rounds that its second version does");
      return usual;
    };

    let run = { ...first, path: start.old.path };
    while (sure.length < this.rounds) {
      const [end, ...others] = walker.walk({ ...run, sure: [] }, (block) => isInOldLoop(this.setting, block), {
        step,
        ways,
      });
      if (end?.block !== bypass.header || others.length > 0)
        throw new Unproved("a loop with a vector version may end early");
      sure.push(end.sure);
      run = { ...end, path: start.old.path };
    }
    return { end: run, sure };
  }

  private requireAlike(old: Run, handed: Run, { memory, demands }: Start, values: LaneValues): void {
    const { matter, version } = this.setting.walker;
    for (const [register, value] of handed.registers) {
      if (matter.has(register))
        values.requireEqual(
          version.read(old, register),
          value,
          demands,
          "a register may differ after a loop's second version",
        );
    }
    const memories = [old.memories[0], handed.memories[0]];
    const cells = memories[0] === memories[1] ? [] : memory.storedIn(memories);
    for (const [at, cell] of cells.entries()) {
      const [a, b] = memories.map((each) => memory.load(each, cell));
      values.requireEqual(a, b, demands, "memory may differ after a round of a loop's second version");
      const [one, ...earlier] = [cell, ...cells.slice(0, at)].map(({ address, type }) => ({
        address,
        width: widths[type],
      }));
      for (const other of earlier) demands.addApart(one, other);
    }
  }

  /** From an edge out of the loop to the old header. */
  private handedBack(exit: Run): Run {
    const { blocks, header, wayBack } = this.setting.bypass;
    const isOnTheWay = (block: BlockId): boolean =>
      !this.body.has(block) && (blocks.has(block) || wayBack.includes(block));
    const [end, ...others] = exit.block !== header && isOnTheWay(exit.block) ? this.walk(exit, isOnTheWay) : [exit];
    if (end?.block !== header || others.length > 0) throw new Unproved(misshapen);
    return end;
  }

  /** What would be handed back, had the round that led to this state at the header been the last. */
  private stoppedAt(run: Run): Run {
    const { bypass, walker } = this.setting;
    const { blocks } = walker.version.routine;
    const { end } = blocks[this.latch];
    if (end.kind !== "Branch") throw new Unproved(misshapen);
    const registers = new Map(run.registers);
    for (const phi of blocks[bypass.second].body)
      if (phi.kind === "Phi" && run.registers.has(phi.to))
        registers.set(phi.values[phi.sources.indexOf(this.latch)], walker.version.read(run, phi.to));
    const exit = end.whenTrue === bypass.second ? end.whenFalse : end.whenTrue;
    // With no conditions, so that it is the same function of the state at every moment.
    const path = this.entrance.second.path;
    return this.handedBack(walker.moved({ ...run, block: this.latch, registers, path }, exit));
  }

  /** Vectors are stored lane by lane, as the old loop stores them. */
  private walk(from: Run, isInside: (block: BlockId) => boolean): Run[] {
    return this.setting.walker.walk(from, isInside, {
      step: ({ node, access, stretch: { memories }, read, follow }) => {
        if (access) this.accesses.push(access);
        if (!access || node.kind !== "VectorStore") follow();
        else
          for (const [at, lane] of lanesOf(read(node.value), laneWidthOf(node.type)).entries())
            memories[0] = store(memories[0], plus(access.address, (at * lane.width) / 8), lane);
      },
    });
  }

  /** By how much the first round moves what the loop's test compares. */
  private guessRounds(): number {
    const { version } = this.setting.walker;
    const { end } = version.routine.blocks[this.latch];
    let position: Term | undefined;
    this.setting.walker.walk(this.entrance.second, (block) => this.body.has(block), {
      ways(ways, run) {
        if (version.routine.blocks[run.block].end === end && end.kind === "Branch")
          position = version.read(run, end.left);
        return ways;
      },
    });
    const rounds = position?.operator === "constant" ? Math.abs(Number(position.constant)) : 0;
    if (rounds < 1 || rounds > maxRounds) throw new Unproved(misshapen);
    return rounds;
  }
}
