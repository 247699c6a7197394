/** If-conversion: reads a round of a loop as terms, in which each phi has become a choice between its inputs. */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { isInteger } from "../../../../languages/graph/values.ts";
import { asScalar, type VectorInstruction } from "../../../../languages/graph/vectors.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import { isCold } from "../../analysis/effects.ts";
import { anyOf, extensions, ofCell, ofInstruction } from "../../analysis/intervals.ts";
import type { Site } from "../../analysis/rounds/evolution.ts";
import type { SteadyState } from "../../analysis/rounds/steady-state.ts";
import { inputFrom } from "../../kit/editing.ts";
import type { Hopes } from "./hopes.ts";
import { memoised } from "./memoised.ts";
import { giveUp } from "./obstacle.ts";
import {
  binary,
  both,
  type Comparison,
  type Condition,
  choice,
  constant,
  either,
  isSure,
  not,
  type Term,
  truncation,
} from "./terms.ts";

/** Those that are invariant, or give no result, or that keep a loop from being planned at all. */
type Unread =
  | ssa.Int
  | ssa.Real
  | ssa.SymbolAddress
  | ssa.SlotAddress
  | ssa.ThreadAddress
  | ssa.Store
  | ssa.Call
  | ssa.CallIndirect
  | VectorInstruction;

export class Round {
  private readonly hopes: Hopes;
  private readonly state: SteadyState;
  private readonly terms = new Map<RegisterId, Term>();
  private readonly comparisons = new Map<string, Comparison>();

  constructor(state: SteadyState, hopes: Hopes) {
    this.state = state;
    this.hopes = hopes;
  }

  termOf(register: RegisterId): Term {
    const canonical = this.state.evolution.canonical(register);
    const term = this.terms.get(canonical) ?? this.read(canonical);
    this.terms.set(canonical, term);
    return term;
  }

  /** What these stores, all to one cell, leave there, from `start` until the next block that every round passes. */
  storedBy(stores: readonly Site<ssa.Store>[], start: BlockId): Term {
    const { paths } = this.state;
    const conditional = (): never => giveUp("it stores to an element in some rounds only");
    const valueFrom = memoised((block: BlockId): Term | null => {
      const own = stores.findLast((store) => store.block === block);
      const onward = (next: BlockId): Term | null => (paths.isUnavoidable(next) ? null : valueFrom(next));
      const later = this.atEndOf(block, onward, (condition, whenTrue, whenFalse) => {
        if (whenTrue && whenFalse) return choice(whenTrue.type, condition, whenTrue, whenFalse);
        return whenTrue || whenFalse ? conditional() : null;
      });
      return later ?? (own ? this.termOf(own.access.value) : null);
    });
    return valueFrom(start) ?? conditional();
  }

  /** That the round fails none of the checks that depend on its data, such as for an overflow. True if there are none. */
  passes(): Condition | true {
    const { routine, paths, loop, trip } = this.state;
    const passesFrom = memoised((block: BlockId): Condition | true => {
      const { end } = routine.blocks[block];
      const onward = (next: BlockId): Condition | true => (paths.isUnavoidable(next) ? true : passesFrom(next));
      const rest = this.atEndOf(block, onward, (condition, whenTrue, whenFalse) =>
        both(whenTrue === true || either(not(condition), whenTrue), whenFalse === true || either(condition, whenFalse)),
      );
      if (end.kind !== "Branch" || paths.ways.has(block) || block === trip?.block) return rest ?? true;
      const fails = (way: BlockId): boolean => !loop.holds(way) || isCold(routine.blocks[way]);
      if (!fails(end.whenTrue) && !fails(end.whenFalse)) return rest ?? true;
      const check = fails(end.whenTrue) ? not(this.comparisonOf(end)) : this.comparisonOf(end);
      return both(isSure(check) || check, rest ?? true);
    });
    return paths.blocks
      .filter((block) => paths.isUnavoidable(block))
      .map(passesFrom)
      .reduce(both);
  }

  /** Combines what `onward` gives for the blocks after this one. Nothing if there are none. */
  private atEndOf<T>(
    block: BlockId,
    onward: (next: BlockId) => T,
    combine: (condition: Condition, whenTrue: T, whenFalse: T) => T,
  ): T | undefined {
    const { routine, paths } = this.state;
    const { end } = routine.blocks[block];
    const ways = paths.successorsOf(block).filter((next) => !isCold(routine.blocks[next]));
    if (ways.length < 2) return ways.length === 0 ? undefined : onward(ways[0]);
    if (end.kind !== "Branch") return giveUp("it has a case statement");
    const [whenTrue, whenFalse] = [onward(end.whenTrue), onward(end.whenFalse)];
    return whenTrue === whenFalse ? whenTrue : combine(this.comparisonOf(end), whenTrue, whenFalse);
  }

  private comparisonOf({ relation, type, left, right }: ssa.Branch | ssa.Compare | ssa.Select): Comparison {
    const { evolution } = this.state;
    const key = `${evolution.canonical(left)} ${relation} ${evolution.canonical(right)}`;
    const known = this.comparisons.get(key);
    if (known) return known;
    const [a, b] = [this.comparedTermOf(left), this.comparedTermOf(right)];
    const comparison: Comparison = {
      kind: "comparison",
      relation,
      type,
      left: this.hopes.comparedWith(a, b),
      right: this.hopes.comparedWith(b, a),
    };
    this.comparisons.set(key, comparison);
    return comparison;
  }

  /** Reads a register that is about to be compared, which needs its whole value and not just the low bits. */
  private comparedTermOf(register: RegisterId): Term {
    const { analysis, evolution } = this.state;
    const canonical = evolution.canonical(register);
    const node = analysis.definitions[canonical];
    if (this.terms.has(canonical) || evolution.isInvariant(canonical)) return this.termOf(canonical);
    if (node?.kind === "Convert") this.comparedTermOf(node.value);
    if (node?.kind === "Binary" && isInteger(node.type) && (node.operator === "add" || node.operator === "sub")) {
      const [a, b] = [this.termOf(node.left), this.termOf(node.right)];
      this.terms.set(canonical, binary(node.operator, node.type, this.hopes.addedTo(a, b), this.hopes.addedTo(b, a)));
    }
    return this.termOf(canonical);
  }

  private read(register: RegisterId): Term {
    const { routine, analysis, loop, evolution } = this.state;
    const type = asScalar(routine.registerTypes[register]);
    if (type === "f80") giveUp("it computes in Extended, as with a literal that no Double holds exactly");
    const node = analysis.definitions[register];
    if (node?.kind === "Int" && typeof node.value === "number") return constant(type, node.value);
    if (!node || !loop.sets(register))
      return this.hopes.ofInput({
        kind: "uniform",
        type,
        register,
        range: analysis.ranges().at(register, loop.header),
      });
    // Equal operations in two arms are one term, so what either arm knows of its operands must be left out.
    const range = isInteger(type)
      ? ofInstruction(node, type, (operand) => anyOf(routine.registerTypes[operand]))
      : anyOf(type);
    const step = evolution.stepOf(register);
    if (step === 0) return this.hopes.ofInput({ kind: "uniform", type, register, range });
    if (evolution.carried.has(register))
      return step
        ? { kind: "counter", type, register, step, range: analysis.ranges().of(register) }
        : { kind: "carried", type, register, range };
    return this.readOperation(node, type);
  }

  private readOperation(node: ssa.Instruction, type: ssa.ValueType): Term {
    switch (node.kind) {
      case "Phi":
        return this.readPhi(node, type);
      case "Load": {
        const [site] = this.state.evolution.sites.filter(({ original }) => original === node);
        return this.hopes.ofInput({ kind: "element", type, site, range: ofCell(node.cell) });
      }
      case "Binary":
        return binary(node.operator, type, this.termOf(node.left), this.termOf(node.right));
      case "Unary": {
        const value = this.termOf(node.value);
        if (!isInteger(type)) return { kind: "unary", type, operator: node.operator, value, range: anyOf(type) };
        return binary("sub", type, constant(type, node.operator === "neg" ? 0 : -1), value);
      }
      case "Convert": {
        const kept = extensions[node.conversion];
        if (kept) return truncation(type, kept, this.termOf(node.value));
        if (!["itof", "promote", "demote"].includes(node.conversion))
          giveUp("it makes an integer of a real, or reads its bits");
        return { kind: "conversion", type, value: this.termOf(node.value), range: anyOf(type) };
      }
      case "Compare":
        return choice(type, this.comparisonOf(node), constant(type, 1), constant(type, 0));
      case "Select":
        return choice(type, this.comparisonOf(node), this.termOf(node.whenTrue), this.termOf(node.whenFalse));
      default:
        node satisfies Unread;
        return giveUp(`it has a ${node.kind}`);
    }
  }

  /** Follows the branches from the phi's dominator. A way that does not come to the phi chooses nothing. */
  private readPhi(phi: ssa.Phi, type: ssa.ValueType): Term {
    const { blockOf, dominators } = this.state.analysis;
    const join = blockOf(phi.to);
    const valueFrom = memoised(
      (block: BlockId): Term | null =>
        this.atEndOf(
          block,
          (next) =>
            next === join
              ? this.termOf(inputFrom(phi, block))
              : this.state.paths.leads(next, join)
                ? valueFrom(next)
                : null,
          (condition, whenTrue, whenFalse) =>
            whenTrue && whenFalse ? choice(type, condition, whenTrue, whenFalse) : (whenTrue ?? whenFalse),
        ) ?? null,
    );
    return valueFrom(dominators.parent[join]) ?? giveUp("a value comes only from the handling of an error");
  }
}
