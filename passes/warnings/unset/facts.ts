/**
 * What a path has shown about the values of expressions, so that paths which contradict themselves can be dropped:
 *
 *     found := False; ... if found then       a flag
 *     if n > 0 then ...; if n > 0 then        the same condition twice
 *     if n < 1 then Exit; for i := 1 to n     a loop that surely runs
 *
 * A fact lasts until the routine writes a variable in it, and is trusted across calls. A wrong fact can only hide a warning.
 */
import { scalarOf, type Types } from "../../../languages/facts/representation.ts";
import { type Expr, Load, type Member } from "../../../languages/generated/Typed.ts";
import { covers, rangeOf } from "../../tree/kit/inspect.ts";
import type { Assumption, Comparison, Step } from "../flow/flow.ts";
import type { Part } from "../flow/parts.ts";
import { intersection, mirrored, only, shifted, union, type Values, valuesRelatedTo, without } from "../value-sets.ts";
import { memoryOf, type Term, Terms } from "./terms.ts";

export type Facts = ReadonlyMap<Term, Values>;

/** These keep the work for each step constant. The oldest fact is forgotten first. */
const [mostFacts, mostRanges] = [48, 16];

/** What holds on both paths. A fact that a loop changes is dropped at once, so that the walk ends soon. */
export function joinFacts(known: Facts, arriving: Facts, isBackEdge: boolean): Facts {
  const joined = new Map(known);
  let hasChanged = false;
  for (const [term, values] of known) {
    const others = arriving.get(term);
    if (others === values || (others && without(others, values).length === 0)) continue;
    const both = others && !isBackEdge && union([...values, ...others]);
    if (both && both.length <= mostRanges) joined.set(term, both);
    else joined.delete(term);
    hasChanged = true;
  }
  return hasChanged ? joined : known;
}

function withFact(facts: Facts, term: Term, values: Values): Facts {
  if (!term.isRepeatable || values.length > mostRanges) return facts;
  const others = [...facts].filter(([other]) => other !== term);
  return new Map([...others.slice(1 - mostFacts), [term, values]]);
}

export class Reasoner {
  private readonly types: Types;
  /** Whether only the routine's own statements can change a variable. */
  private readonly isPrivate: (part: Part) => boolean;
  private readonly terms: Terms;

  constructor(types: Types, isPrivate: (part: Part) => boolean) {
    this.types = types;
    this.isPrivate = isPrivate;
    this.terms = new Terms(types);
  }

  /** Null if the step contradicts the facts. */
  after(step: Step, facts: Facts): Facts | null {
    if (step.kind === "write") return this.assign(step, facts);
    return step.kind === "test" || step.kind === "match" ? this.assume(step, facts) : facts;
  }

  private assign({ place, part, value }: Extract<Step, { kind: "write" }>, facts: Facts): Facts {
    // Under `with`, a field of a variable is read without naming the variable.
    const memory = !part || place.kind === "Field" ? memoryOf(place) : null;
    const isChanged = ({ reads }: Term): boolean =>
      (!!part && reads.has(part.variable)) || (!!memory && reads.has(memory));
    const lasting = [...facts].filter(([term]) => !isChanged(term));
    const after = lasting.length < facts.size ? new Map(lasting) : facts;
    const constant = value && this.constantIn(value, facts);
    if (constant === null || !part?.isExact || part.fields !== "" || !this.isPrivate(part)) return after;
    return withFact(after, this.terms.of(Load(part.root, part.type, 0)), only(constant));
  }

  private assume(assumption: Assumption, facts: Facts): Facts | null {
    const { holds } = assumption;
    if (assumption.kind === "match") {
      const labels = assumption.labels.flatMap(valuesOfLabel);
      return labels.length > 0 ? this.restrict(assumption.selector, union(labels), holds, facts) : facts;
    }
    const { condition } = assumption;
    if (condition.kind === "Not")
      return this.assume({ kind: "test", condition: condition.value, holds: !holds }, facts);
    if ("relation" in condition && condition.kind !== "SetCompare" && condition.kind !== "VariantCompare")
      return this.compare(condition, holds, facts);
    return this.restrict(condition, only(0n), !holds, facts);
  }

  private compare(comparison: Comparison, holds: boolean, facts: Facts): Facts | null {
    const { left, right, relation } = comparison;
    const [a, b] = [this.constantIn(left, facts), this.constantIn(right, facts)];
    if (b !== null) return this.restrict(left, valuesRelatedTo(relation, b), holds, facts);
    if (a !== null) return this.restrict(right, valuesRelatedTo(mirrored[relation], a), holds, facts);
    return narrowed(facts, this.terms.signOf(comparison), valuesRelatedTo(relation, 0n), holds);
  }

  /** Assumes that the expression has one of the values, or that it has none of them. */
  private restrict(expr: Expr, values: Values, isAmong: boolean, facts: Facts): Facts | null {
    const [base, offset] = this.terms.split(expr);
    return narrowed(facts, this.terms.of(base), shifted(values, -offset), isAmong);
  }

  private constantIn(expr: Expr, facts: Facts): bigint | null {
    if (expr.kind === "Int") return BigInt(expr.value);
    if (!scalarOf(this.types[expr.type])) return null;
    const [base, offset] = this.terms.split(expr);
    const values = base.kind === "Load" ? facts.get(this.terms.of(base)) : undefined;
    if (values?.length !== 1 || values[0].low !== values[0].high) return null;
    const [constant] = shifted(values, offset);
    return covers(rangeOf(this.types, expr), constant) ? constant.low : null;
  }
}

function narrowed(facts: Facts, term: Term, values: Values, isAmong: boolean): Facts | null {
  const left = (isAmong ? intersection : without)(facts.get(term) ?? term.values, values);
  return left.length > 0 ? withFact(facts, term, left) : null;
}

/** None for a string. */
function valuesOfLabel(label: Member): Values {
  const [low, high] = label.kind === "Single" ? [label.value, label.value] : [label.low, label.high];
  return low.kind === "Int" && high.kind === "Int" ? [{ low: BigInt(low.value), high: BigInt(high.value) }] : [];
}
