/** Follows one routine over all the paths through some of its blocks, until each leaves them or goes round a loop. */
import { isSignalling } from "../../../languages/facts/real-errors.ts";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { type BlockId, none, type RegisterId } from "../../../languages/kit/ids.ts";
import { Unproved } from "../effort.ts";
import { mergeAll, mergePositions, parting } from "../lockstep/merge.ts";
import { widths } from "../symbolic/operations.ts";
import { assuming, type Path } from "../symbolic/path.ts";
import type { Position, Way } from "../symbolic/position.ts";
import { Stretch } from "../symbolic/stretch.ts";
import type { Version } from "../symbolic/version.ts";
import { choose } from "../terms/bits.ts";
import { signal } from "../terms/memory.ts";
import { plus } from "../terms/sums.ts";
import { isConstant, memoryWidth, type Term } from "../terms/term.ts";
import { groupsOf } from "./groups.ts";

export interface Access {
  readonly node: graph.Load | graph.Store | graph.VectorLoad | graph.VectorStore;
  readonly address: Term;
  readonly width: number;
  readonly writes: boolean;
  readonly path: Path;
}

/** At the start of a block. That is `none` after a switch whose index is out of range. */
export interface Run extends Position {
  readonly path: Path;
  /** The block that it has come from, and all that it may have passed. */
  readonly source: BlockId;
  readonly visited: ReadonlySet<BlockId>;
  /** The accesses that it has made on every path, since the last call that could free memory. */
  readonly sure: readonly Access[];
}

/** One instruction, about to be followed. */
export interface Step {
  readonly node: graph.Instruction;
  readonly stretch: Stretch;
  readonly read: (register: RegisterId) => Term;
  readonly access: Access | undefined;
  readonly sure: readonly Access[];
  /** Does what the instruction means. */
  follow(): void;
}

export interface Guide {
  /** Sees to an instruction, in place of `follow`. */
  step?(step: Step): void;
  /** The ways out of a block that are followed. It must answer for those that it leaves out. */
  ways?(ways: readonly Way[], run: Run): readonly Way[];
  /** Whether a call that may free memory is allowed. */
  readonly mayCall?: boolean;
}

function accessBy(node: graph.Instruction, read: Step["read"], path: Path): Access | undefined {
  if (node.kind !== "Load" && node.kind !== "Store" && node.kind !== "VectorLoad" && node.kind !== "VectorStore")
    return undefined;
  const width = widths["cell" in node ? node.cell : node.type];
  return { node, address: plus(read(node.address), node.offset), width, writes: "value" in node, path };
}

/** If each way has made an access of one kind, one has been made, at the address that the way decides. */
function sureOnBoth(guard: Term, a: readonly Access[], b: readonly Access[]): Access[] {
  const others = b.filter((access) => !a.includes(access));
  return a.flatMap((access) => {
    if (b.includes(access)) return access;
    const alike = others.filter(({ width, node }) => width === access.width && node.offset === access.node.offset);
    const same = alike.filter(({ address }) => address === access.address);
    return (same.length > 0 ? same : alike.slice(0, 2)).map(({ address, writes }) => ({
      ...access,
      address: choose(guard, access.address, address),
      writes: writes && access.writes,
    }));
  });
}

function mergeRuns(a: Run, b: Run): Run {
  const { guard, path } = parting(a.path, b.path);
  const [visited, sure] = [new Set([...a.visited, ...b.visited]), sureOnBoth(guard, a.sure, b.sure)];
  return { ...a, ...mergePositions(guard, a, b), path, visited, sure };
}

export class Walker {
  readonly version: Version;
  /** The registers that bear on what the routine does without its bypasses. */
  readonly matter: ReadonlySet<RegisterId>;

  constructor(version: Version, matter: ReadonlySet<RegisterId>) {
    this.version = version;
    this.matter = matter;
  }

  /** The first block is followed in any case. */
  walk(start: Run, isInside: (block: BlockId) => boolean, guide: Guide = {}): Run[] {
    const { rank } = this.version.outline;
    const ends: Run[] = [];
    for (let waiting = [start]; waiting.length > 0; ) {
      const { block } = waiting.reduce((a, b) => (rank[a.block] <= rank[b.block] ? a : b));
      const here = waiting.filter((run) => run.block === block);
      waiting = waiting.filter((run) => run.block !== block);
      for (const runs of groupsOf(here, (run) => this.flagsOf(run))) {
        for (const next of this.through(mergeAll(runs, mergeRuns), guide))
          (isInside(next.block) && rank[next.block] > rank[block] ? waiting : ends).push(next);
      }
    }
    return ends;
  }

  /** Along an edge. */
  moved(run: Run, target: BlockId | null): Run {
    const registers = target === null ? new Map() : this.version.across(run, run.block, target);
    return { ...run, block: target ?? none, source: run.block, registers };
  }

  /** A register that only a bypass's tests read may note which way a round took. To merge would lose that. */
  private flagsOf({ registers }: Run): string {
    return String([...registers].map(([each, value]) => (isConstant(value) && !this.matter.has(each) ? value.id : "")));
  }

  private through(run: Run, guide: Guide): Run[] {
    const { version } = this;
    const { block, path } = run;
    const { body, end } = version.routine.blocks[block];
    if (end.kind === "Return" || end.kind === "Unreachable")
      throw new Unproved("a loop's second version ends the routine by itself");
    const stretch = new Stretch(version, run, { path, passed: new Set() });
    const read = (register: RegisterId): Term => version.read(stretch, register);
    let sure = run.sure;
    path.latest.table.effort.step(1 + body.length);
    for (const node of body) {
      if (node.kind === "Phi") continue;
      if (node.kind === "Call" || node.kind === "CallIndirect") {
        const signals = node.kind === "Call" && isSignalling(node.name) && node.to !== null;
        if (!signals && !guide.mayCall) throw new Unproved("a loop's second version makes a call");
        this.call(node, stretch, signals);
        if (!signals) sure = [];
        continue;
      }
      const access = accessBy(node, read, path);
      const step = { node, stretch, read, access, sure, follow: (): void => stretch.follow(node) };
      if (guide.step) guide.step(step);
      else step.follow();
      if (access) sure = [...sure, access];
    }
    const { registers, memories, hazards } = stretch;
    const atEnd = { ...run, registers, memories, hazards, sure, visited: new Set(run.visited).add(block) };
    const open = version.waysFrom(atEnd, path);
    const ways = guide.ways?.(open, atEnd) ?? open;
    return ways.map(({ condition, target }) =>
      this.moved({ ...atEnd, path: ways.length > 1 ? assuming(path, condition) : path }, target),
    );
  }

  /** Two calls leave the same term for memory only if they are of one routine, with the same arguments and memory. */
  private call(node: graph.Call | graph.CallIndirect, stretch: Stretch, signals: boolean): void {
    const { registers, memories } = stretch;
    const [{ table, id }] = memories;
    const args = node.args.map((argument) => this.version.read(stretch, argument).id);
    const key = signals && node.kind === "Call" ? `${node.name}(${args}) ${id}` : `call ${table.now}`;
    memories[0] = table.remember(key, () => (signals ? signal(memories[0]) : table.unknown(memoryWidth)));
    if (node.to === null) return;
    const width = widths[this.version.routine.registerTypes[node.to]];
    registers.set(
      node.to,
      table.remember(`${key} gives ${width}`, () => table.unknown(width)),
    );
  }
}
