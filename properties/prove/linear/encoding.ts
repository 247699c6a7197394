/** Conditions as bounds on integer variables. Where a sum may wrap, a variable counts how often it does. */
import type { Effort } from "../effort.ts";
import { complemented } from "../terms/bits.ts";
import { exactSum, fullRange, hullOf, within } from "../terms/ranges.ts";
import { isConstant, isValueTerm, type Range, type Shape, type Term } from "../terms/term.ts";
import { low } from "../terms/widths.ts";
import { shortening, untruncated } from "./congruences.ts";
import { type Combination, combine, commonDivisor, Simplex, type Variable } from "./simplex.ts";

export type Formula =
  | { readonly kind: "all" | "any"; readonly parts: readonly Formula[] }
  | { readonly kind: "bound"; readonly variable: Variable; readonly range: Range };

/** Over the integers, which do not wrap. */
interface Form {
  readonly factors: Combination;
  readonly constant: bigint;
}

const all = (...parts: Formula[]): Formula => ({ kind: "all", parts });
const any = (...parts: Formula[]): Formula => ({ kind: "any", parts });

const constantForm = (constant: bigint): Form => ({ factors: new Map(), constant });
const formFor = (variable: Variable): Form => ({ factors: new Map([[variable, 1n]]), constant: 0n });

const plus = (a: Form, factor: bigint, b: Form): Form => ({
  factors: combine(1n, a.factors, factor, b.factors),
  constant: a.constant + factor * b.constant,
});

const floor = (a: bigint, b: bigint): bigint => a / b - BigInt(a % b < 0n);

const sizeOf = ({ least, greatest }: Range): bigint => greatest - least;

export class Encoding {
  readonly simplex: Simplex;
  /** By variable. */
  readonly bounds: Range[] = [];
  /** The variables that count wraps. */
  readonly wraps: Variable[] = [];
  /** What the variables for choices mean. */
  readonly definitions: Formula[] = [];
  /** False once some operation has been taken for any value in its range. */
  isExact = true;
  private readonly opened: ReadonlySet<Term>;
  private readonly forms = new Map<string, Form>();
  private readonly named = new Map<string, Variable>();
  private readonly wrappingSums: Term[] = [];

  /** A term that is not opened may be any value in its range. */
  constructor(opened: ReadonlySet<Term>, effort: Effort) {
    this.opened = opened;
    this.simplex = new Simplex(effort);
  }

  /** That a condition holds, or that it does not. */
  formulaFor(condition: Term, holds: boolean): Formula {
    const { operator, operands } = condition;
    const [a, b] = operands;
    if (this.isLogical(condition)) {
      const opposite = complemented(condition);
      if (opposite) return this.formulaFor(opposite, !holds);
      const parts = (): Formula[] => operands.map((operand) => this.formulaFor(operand, holds));
      if (operator === "and" || operator === "or")
        return (operator === "and") === holds ? all(...parts()) : any(...parts());
      const read = (term: Term): Form => (operator === "ult" ? this.unsigned(term) : this.signed(term));
      const [left, right] = [read(a), read(b)];
      if (operator === "eq")
        return holds ? this.same(left, right) : any(this.atMost(left, right, 1n), this.atMost(right, left, 1n));
      return holds ? this.atMost(left, right, 1n) : this.atMost(right, left, 0n);
    }
    return this.same(this.signed(condition), constantForm(holds ? -1n : 0n));
  }

  private isLogical(term: Term): boolean {
    const { operator, operands, width } = term;
    const isKnown = ["and", "or", "eq", "lt", "ult"].includes(operator) || complemented(term) !== undefined;
    return isKnown && width === 1 && this.opened.has(term) && isValueTerm(operands[0]);
  }

  private same(a: Form, b: Form): Formula {
    return all(this.atMost(a, b, 0n), this.atMost(b, a, 0n));
  }

  /** That `a + gap` is at most `b`. */
  private atMost(a: Form, b: Form, gap: bigint): Formula {
    const { factors, constant } = plus(a, -1n, b);
    const limit = -constant - gap;
    if (factors.size === 0) return limit >= 0n ? all() : any();
    const sorted = [...factors].sort(([one], [other]) => one - other);
    const common = sorted.reduce((divisor, [, factor]) => commonDivisor(divisor, factor), 0n);
    const sign = sorted[0][1] > 0n ? 1n : -1n;
    const variable = this.variableFor(new Map(sorted.map(([each, factor]) => [each, (sign * factor) / common])));
    const [end, { least, greatest }] = [sign * floor(limit, common), this.bounds[variable]];
    return { kind: "bound", variable, range: sign > 0n ? { least, greatest: end } : { least: end, greatest } };
  }

  private variableFor(factors: Combination): Variable {
    if (factors.size === 1) return [...factors.keys()][0];
    const key = String([...factors]);
    const variable = this.named.get(key) ?? this.newVariable(this.rangeOf({ factors, constant: 0n }), factors);
    this.named.set(key, variable);
    return variable;
  }

  private newVariable({ least, greatest }: Range, definition?: Combination, isWrap: boolean = false): Variable {
    const variable = this.simplex.add(definition, isWrap);
    this.bounds[variable] = { least, greatest };
    if (isWrap) this.wraps.push(variable);
    return variable;
  }

  private rangeOf({ factors, constant }: Form): Range {
    let [least, greatest] = [constant, constant];
    for (const [variable, factor] of factors) {
      const ends = hullOf(factor * this.bounds[variable].least, factor * this.bounds[variable].greatest);
      [least, greatest] = [least + ends.least, greatest + ends.greatest];
    }
    return { least, greatest };
  }

  /** The remainder that lies from `least` on, and the quotient. */
  private divided(form: Form, modulus: bigint, least: bigint): [remainder: Form, quotient: Form] {
    const range = this.rangeOf(form);
    const counts = { least: floor(range.least - least, modulus), greatest: floor(range.greatest - least, modulus) };
    const quotient =
      sizeOf(counts) === 0n ? constantForm(counts.least) : formFor(this.newVariable(counts, undefined, true));
    const { factors, constant } = plus(form, -modulus, quotient);
    if (sizeOf(counts) === 0n) return [{ factors, constant }, quotient];
    const variable = this.newVariable({ least: least - constant, greatest: least + modulus - 1n - constant }, factors);
    return [{ ...formFor(variable), constant }, quotient];
  }

  private wrapped(form: Form, width: number): Form {
    return this.divided(form, 1n << BigInt(width), fullRange(width).least)[0];
  }

  private once(key: string, work: () => Form): Form {
    const form = this.forms.get(key) ?? work();
    this.forms.set(key, form);
    return form;
  }

  private unsigned(term: Term): Form {
    return this.once(`unsigned ${term.id}`, () =>
      term.least >= 0n ? this.signed(term) : this.divided(this.signed(term), 1n << BigInt(term.width), 0n)[0],
    );
  }

  private signed(term: Term): Form {
    if (isConstant(term)) return constantForm(term.constant);
    return this.once(
      `signed ${term.id}`,
      () => (this.opened.has(term) && this.computed(term)) || formFor(this.newVariable(term)),
    );
  }

  private computed(term: Term): Form | undefined {
    const { operator, operands, width } = term;
    const [a, b, c] = operands;
    if (this.isLogical(term)) return this.chosen(term, term, constantForm(-1n), constantForm(0n));
    if (operator === "if") return this.chosen(term, a, this.signed(b), this.signed(c));
    if (operator === "sum") return this.ofSum(term);
    if (operator === "sext") return this.signed(a);
    if (operator === "zext") return this.unsigned(a);
    if (operator === "low") return this.wrapped(this.signed(a), width);
    if (complemented(term)) return plus(constantForm(-1n), -1n, this.signed(a));
    if ((operator === "shr" || operator === "sar") && isConstant(b) && b.constant > 0n && b.constant < width)
      return this.divided(operator === "shr" ? this.unsigned(a) : this.signed(a), 1n << b.constant, 0n)[1];
    this.isExact = false;
    return undefined;
  }

  private chosen(term: Term, condition: Term, whenTrue: Form, whenFalse: Form): Form {
    const form = formFor(this.newVariable(term));
    const arm = (holds: boolean, value: Form): Formula =>
      all(this.formulaFor(condition, holds), this.same(form, value));
    this.definitions.push(any(arm(true, whenTrue), arm(false, whenFalse)));
    return form;
  }

  private exactly({ operands, factors, constant }: Shape): Form {
    return operands.reduce(
      (form, operand, at) => plus(form, factors[at], this.signed(operand)),
      constantForm(constant),
    );
  }

  /**
   * As far as it can be, a sum is said with earlier ones, or their low bits. It then matters little how often those
   * wrap.
   */
  private ofSum(term: Term): Form {
    if (within(exactSum(term), fullRange(term.width))) return this.exactly(term);
    const earlier = new Map(
      this.wrappingSums.flatMap((sum) => (sum.width >= term.width ? [[low(sum, term.width), sum]] : [])),
    );
    const parts = [...earlier.keys()].filter(({ operator }) => operator === "sum");
    let [form, rest] = [constantForm(0n), term];
    for (let step = shortening(rest, parts); step; step = shortening(rest, parts))
      [form, rest] = [plus(form, step.factor, this.signed(earlier.get(step.part) ?? step.part)), step.rest];
    const wrapped = this.wrapped(plus(form, 1n, this.exactly(untruncated(rest))), term.width);
    this.wrappingSums.push(term);
    return wrapped;
  }
}
