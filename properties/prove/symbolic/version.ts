/** One of the two versions of a routine, and how it moves from one stop to the next. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import type { BlockId, Quantity, RegisterId } from "../../../languages/kit/ids.ts";
import { limits, Unproved } from "../effort.ts";
import { not } from "../terms/bits.ts";
import { compare } from "../terms/comparisons.ts";
import { realConstant } from "../terms/reals.ts";
import { memoryWidth, type Term, type Terms } from "../terms/term.ts";
import { type Constant, type Liveness, livenessOf } from "./liveness.ts";
import { holds, widths } from "./operations.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { decides, type Path } from "./path.ts";
import { rangesDecide } from "./path-ranges.ts";
import type { Position, Stop, Way } from "./position.ts";
import { type Knowledge, Stretch } from "./stretch.ts";
import type { Variables } from "./variables.ts";

export interface Observer {
  /** Sees each instruction's result, and may give an equal term to stand for it. */
  computed(value: Term, path: Path): Term;
  accessed(address: Term, width: number, path: Path): void;
}

export interface Setting {
  readonly table: Terms;
  readonly variables: Variables;
  readonly sharedSlots: Quantity;
  readonly usesRanges?: boolean;
}

type Holder = Pick<Position, "registers">;

export class Version {
  readonly routine: graph.Routine;
  readonly outline: Outline;
  readonly variables: Variables;
  readonly observer: Observer;
  /** The addresses of the slots that only this version has. */
  readonly ownSlots: readonly Term[];
  readonly usesRanges: boolean;
  private readonly table: Terms;
  private readonly slots: readonly Term[];
  private readonly liveness: Liveness;

  constructor(
    name: string,
    routine: graph.Routine,
    { table, variables, sharedSlots, usesRanges = false }: Setting,
    observer: Observer,
  ) {
    if (routine.blocks.length > limits.blocks) throw new Unproved(`it is too large: over ${limits.blocks} blocks`);
    this.routine = routine;
    this.table = table;
    this.variables = variables;
    this.observer = observer;
    this.usesRanges = usesRanges;
    this.outline = outlineOf(routine);
    this.liveness = livenessOf(routine, this.outline, table.effort);
    this.slots = routine.slots.map(({ size }, slot) =>
      variables.slot(slot < sharedSlots ? `${slot}` : `${slot} ${name}`, size),
    );
    this.ownSlots = this.slots.slice(sharedSlots);
  }

  /** Before the first instruction. */
  entry(args: readonly Term[], memory: Term, ownSlots: "zeros" | "unknown"): Position {
    const { table } = this;
    const own = this.ownSlots.map(() =>
      ownSlots === "zeros" ? table.make("zeros", memoryWidth, []) : table.unknown(memoryWidth),
    );
    const registers = new Map(this.routine.parameters.map((parameter, index) => [parameter, args[index]]));
    return { stop: "join", block: 0, index: 0, registers, memories: [memory, ...own], hazards: [], rounds: new Map() };
  }

  read({ registers }: Holder, register: RegisterId): Term {
    const value = registers.get(register);
    if (value) return value;
    const constant = this.liveness.constants.get(register);
    return constant ? this.constant(constant) : this.table.constant(widths[this.routine.registerTypes[register]], 0);
  }

  constant(node: Constant): Term {
    switch (node.kind) {
      case "Int":
        return this.table.constant(widths[node.type], BigInt(node.value));
      case "Real":
        return realConstant(this.table, widths[node.type], node.value);
      case "SymbolAddress":
        return this.variables.symbol(node.name);
      case "SlotAddress":
        return this.slots[node.slot];
      case "ThreadAddress":
        return this.variables.threadBlock();
    }
  }

  liveAt(block: BlockId): readonly RegisterId[] {
    return this.liveness.live[block];
  }

  /** The instruction or ending that it has stopped before. */
  nodeAt({ block, index }: Position): graph.Instruction | graph.Ending {
    const { body, end } = this.routine.blocks[block];
    return body[index] ?? end;
  }

  /** Whether a condition holds on a path, if that is plain. */
  outcomeOf(path: Path, condition: Term): boolean | undefined {
    return decides(path, condition) ?? (this.usesRanges ? rangesDecide(path, condition) : undefined);
  }

  /** The ways out of a block that the path leaves open. */
  waysFrom(holder: Holder & Pick<Position, "block">, path: Path): Way[] {
    const ways = this.allWays(holder, this.routine.blocks[holder.block].end);
    const outcomes = ways.map(({ condition }) => this.outcomeOf(path, condition));
    return outcomes.includes(true)
      ? [ways[outcomes.indexOf(true)]]
      : ways.filter((_, index) => outcomes[index] !== false);
  }

  private allWays(holder: Holder, end: graph.Ending): Way[] {
    switch (end.kind) {
      case "Jump":
        return [{ condition: this.table.truth(true), target: end.target }];
      case "Branch": {
        const condition = holds(end.relation, end.type, this.read(holder, end.left), this.read(holder, end.right));
        return [
          { condition, target: end.whenTrue },
          { condition: not(condition), target: end.whenFalse },
        ];
      }
      case "Switch": {
        const index = this.read(holder, end.index);
        const is = (relation: "eq" | "uge", value: number): Term =>
          compare(relation, index, this.table.constant(32, value));
        const ways = end.targets.map((target, value) => ({ condition: is("eq", value), target }));
        return [...ways, { condition: is("uge", end.targets.length), target: null }];
      }
      case "Return":
      case "Unreachable":
        return [];
    }
  }

  /** Goes on to the next stop: from a fork by one of its ways, and otherwise with the next instruction. */
  advance(from: Position, knowledge: Knowledge, way?: Way): Position {
    const stretch = new Stretch(this, from, knowledge);
    let { block, index } = from;
    const stopAt = (stop: Stop): Position => {
      const { registers, memories, hazards } = stretch;
      return { stop, block, index, registers, memories, hazards, rounds: from.rounds };
    };
    for (let taken = way; ; ) {
      if (taken) {
        const [source, { target }] = [block, taken];
        if (target === null) return stopAt("unreachable");
        stretch.registers = this.across(stretch, source, target);
        [block, index] = [target, 0];
        const loop = this.outline.loops.get(block);
        if (loop) return stopAt(loop.has(source) ? "again" : "header");
        if (this.outline.sources[block].length > 1) return stopAt("join");
      }
      const { body, end } = this.routine.blocks[block];
      this.table.effort.step(1 + body.length - index);
      for (; index < body.length; index++) {
        const node = body[index];
        if (node.kind === "Call" || node.kind === "CallIndirect") return stopAt("call");
        if (node.kind !== "Phi") stretch.follow(node);
      }
      if (end.kind === "Return") return stopAt("return");
      if (end.kind === "Unreachable") return stopAt("unreachable");
      const ways = this.waysFrom({ registers: stretch.registers, block }, knowledge.path);
      if (ways.length !== 1) return stopAt("fork");
      taken = ways[0];
    }
  }

  /** The live registers at the end of an edge. Its phis all read before any writes. */
  across(holder: Holder, source: BlockId, target: BlockId): Map<RegisterId, Term> {
    const inputs = new Map<RegisterId, RegisterId>();
    for (const phi of this.routine.blocks[target].body) {
      if (phi.kind !== "Phi") break;
      inputs.set(phi.to, phi.values[phi.sources.indexOf(source)]);
    }
    const live = this.liveness.live[target];
    this.table.effort.step(live.length >> 2);
    return new Map(live.map((register) => [register, this.read(holder, inputs.get(register) ?? register)]));
  }
}
