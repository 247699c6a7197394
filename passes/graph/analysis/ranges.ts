/**
 * The values that an integer register may hold: what its definition can give, less what the branches on the way to a
 * block rule out. A counter moves one way from its first value, as far as its loop's test allows. Ranges are worked out
 * only for the registers that are asked about.
 */
import type * as ssa from "../../../languages/generated/Ssa.ts";
import { appendAt, none } from "../../../languages/graph/tables.ts";
import { isInteger, mirrored, negated } from "../../../languages/graph/values.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { incrementOf } from "./counters.ts";
import { anyOf, fits, type Interval, isWithin, narrowed, ofInstruction, union } from "./intervals.ts";
import { type Analysis, analyse } from "./routine-analysis.ts";

/** On the edge from `source` to `target`, some register stands in this relation to `other`. */
interface Fact {
  readonly source: BlockId;
  readonly target: BlockId;
  readonly relation: ssa.Relation;
  readonly other: RegisterId;
}

/** These two keep the work linear. */
const maxFacts = 12;
const maxDepth = 48;

export class Ranges {
  private readonly routine: ssa.Routine;
  private readonly analysis: Analysis;
  private readonly facts: (Fact[] | undefined)[] = [];
  private readonly known: (Interval | undefined)[];
  private depth = 0;

  constructor(routine: ssa.Routine, analysis: Analysis) {
    this.routine = routine;
    this.analysis = analysis;
    this.known = new Array(routine.registerTypes.length);
    for (const source of analysis.flow.order) {
      const { end } = routine.blocks[source];
      if (end.kind !== "Branch" || !isInteger(end.type) || end.whenTrue === end.whenFalse) continue;
      this.note(source, end.whenTrue, end.left, end.relation, end.right);
      this.note(source, end.whenFalse, end.left, negated[end.relation], end.right);
    }
  }

  /** Wherever the register can be read. */
  of(register: RegisterId): Interval {
    const known = this.known[register];
    if (known) return known;
    const type = this.routine.registerTypes[register];
    const definition = this.analysis.definitions[register];
    const block = this.analysis.blockOf(register);
    const isReached = this.analysis.flow.rank[block] !== none;
    if (!definition || !isInteger(type) || !isReached || this.depth >= maxDepth) return anyOf(type);
    // A cycle of definitions meets this answer.
    this.known[register] = anyOf(type);
    this.depth++;
    const range =
      definition.kind === "Phi"
        ? this.ofPhi(definition, block)
        : ofInstruction(definition, type, (operand) => this.at(operand, block));
    this.depth--;
    this.known[register] = range;
    return range;
  }

  at(register: RegisterId, block: BlockId): Interval {
    return this.tested(this.of(register), register, block);
  }

  onEdge(register: RegisterId, source: BlockId, target: BlockId): Interval {
    return this.tested(this.of(register), register, source, target);
  }

  private note(source: BlockId, target: BlockId, left: RegisterId, relation: ssa.Relation, right: RegisterId): void {
    const add = (register: RegisterId, fact: Fact): void => {
      const isConstant = this.analysis.definitions[register]?.kind === "Int";
      if (!isConstant && (this.facts[register]?.length ?? 0) < maxFacts) appendAt(this.facts, register, fact);
    };
    add(left, { source, target, relation, other: right });
    add(right, { source, target, relation: mirrored[relation], other: left });
  }

  /** Narrows a range by the tests that lead to a block, and by the block's own on the way to `next`. */
  private tested(range: Interval, register: RegisterId, block: BlockId, next?: BlockId): Interval {
    const { flow, dominators } = this.analysis;
    let rest = range;
    for (const { source, target, relation, other } of this.facts[register] ?? []) {
      const isOnTheWay = flow.predecessors[target].length === 1 && dominators.dominates(target, block);
      if (isOnTheWay || (source === block && target === next)) rest = narrowed(rest, relation, this.of(other));
    }
    // Only code that never runs has no value at all.
    return rest.low <= rest.high ? rest : range;
  }

  private ofPhi(phi: ssa.Phi, block: BlockId): Interval {
    const { dominators, flow } = this.analysis;
    const any = anyOf(this.routine.registerTypes[phi.to]);
    const inputs = phi.sources.map((source, index) => ({ source, value: phi.values[index] }));
    const reached = inputs.filter(({ source }) => flow.rank[source] !== none);
    const repeats = reached.filter(({ source }) => dominators.dominates(block, source));
    const entries = reached.filter(({ source }) => !dominators.dominates(block, source));
    if (repeats.length > 1 || entries.length === 0) return any;
    const first = entries.map(({ value, source }) => this.onEdge(value, source, block)).reduce(union);
    return repeats.length === 0 ? first : this.ofCounter(phi, first, repeats[0].value, repeats[0].source, block);
  }

  /** The range of `next` itself is not asked for, since it rests on this one. */
  private ofCounter({ to }: ssa.Phi, first: Interval, next: RegisterId, latch: BlockId, header: BlockId): Interval {
    const type = this.routine.registerTypes[to];
    const any = anyOf(type);
    const increment = incrementOf(to, next, this.analysis.definitions);
    if (!increment) return any;
    const { step, narrowing } = increment;
    const after = this.tested(narrowing ?? any, next, latch, header);
    const before = this.tested(any, to, latch, header);
    const range =
      step > 0
        ? { low: first.low, high: Math.max(first.high, Math.min(after.high, before.high + step)) }
        : { low: Math.min(first.low, Math.max(after.low, before.low + step)), high: first.high };
    const repeated = this.tested(range, to, latch, header);
    const stepped = { low: repeated.low + step, high: repeated.high + step };
    // Only the end that the counter moves towards can wrap.
    const end = step > 0 ? stepped.high : stepped.low;
    const neverWraps = narrowing ? isWithin(stepped, narrowing) : fits({ low: end, high: end }, type);
    return neverWraps ? range : union(first, after);
  }
}

/** Round a cycle, an answer depends on what was asked before it. So no two passes share their ranges. */
export const rangesOf = (routine: ssa.Routine): Ranges => new Ranges(routine, analyse(routine));
