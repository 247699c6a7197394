/**
 * Computes terms for several rounds at once. A term's lanes fill one vector or more, by their width, in the order of the
 * elements' addresses. Integer lanes of any width hold the low bits of the term's value.
 */
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { isInteger, unsigned, widthOf } from "../../../../languages/graph/values.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { isWithin, signedBits, union } from "../../analysis/intervals.ts";
import { memoised } from "./memoised.ts";
import { giveUp, tooWide } from "./obstacle.ts";
import { bySign, type Comparison, type Condition, extremeOf, isConstant, type Term, type TermOf } from "./terms.ts";
import type { VectorCode, Vectors } from "./vector-code.ts";
import { comparingWidthOf, fitOf, integerVector, isExtreme, leastWidthOf, realVector } from "./widths.ts";

export class Lanes {
  private readonly code: VectorCode;
  private readonly byTerm = memoised((term: Term) => memoised((bits: number) => this.compute(term, bits)));
  private readonly byCondition = memoised((condition: Condition) =>
    memoised((bits: number) => this.test(condition, bits)),
  );

  constructor(code: VectorCode) {
    this.code = code;
  }

  /** A real has its own width. */
  of(term: Term, bits: number = widthOf(term.type)): Vectors {
    return this.byTerm(term)(bits);
  }

  /** All ones in the lanes where the condition holds. */
  maskOf(condition: Condition, bits: number): Vectors {
    return this.byCondition(condition)(bits);
  }

  /** The width at which a condition's mask costs least. */
  widthOf(condition: Condition): number {
    if (condition.kind === "comparison") return comparingWidthOf(condition, this.code.leastBits);
    return this.widthOf(condition.kind === "not" ? condition.condition : condition.left);
  }

  private compute(term: Term, bits: number): Vectors {
    const { code } = this;
    const type = isInteger(term.type) ? integerVector(bits) : realVector(term.type);
    if (term.kind === "constant") return code.constant(type, term.value);
    if (term.kind === "uniform") return code.uniform(type, term.register);
    if (isInteger(term.type)) {
      const least = Math.max(leastWidthOf(term), code.leastBits);
      if (bits < least) return code.narrow(type, this.of(term, 2 * bits));
      if (term.kind !== "counter" && bits > fitOf(term.range, least).bits)
        return code.widen(term.range.low < 0 ? "sext" : "zext", type, this.of(term, bits / 2));
    }
    switch (term.kind) {
      case "counter":
        return code.counter(type, term.register, term.step);
      case "carried":
        return giveUp(`each round needs ${code.nameOf(term.register)} from the one before`);
      case "element":
        return code.load(type, term.site);
      case "binary":
        return this.binary(term, type, bits);
      case "unary":
        return this.unary(term, type);
      case "truncation":
        return this.truncation(term, type, bits);
      case "conversion":
        return this.conversion(term, type);
      case "choice":
        return this.choice(term, type, bits);
    }
  }

  private binary(term: TermOf<"binary">, type: ssa.VectorType, bits: number): Vectors {
    const { operator, left, right } = term;
    if (operator === "shl" || operator === "shr" || operator === "sar") return this.shift(term, operator, type, bits);
    if (operator === "mul" && type === "i64x2")
      tooWide("it needs all 64 bits of a product, as for a division by a constant");
    if (
      operator === "add" ||
      operator === "sub" ||
      operator === "mul" ||
      operator === "fdiv" ||
      operator === "and" ||
      operator === "or" ||
      operator === "xor"
    )
      return this.code.binary(operator, type, this.of(left, bits), this.of(right, bits));
    return giveUp("it divides integers");
  }

  private shift(
    term: TermOf<"binary">,
    operator: ssa.VectorShiftOperator,
    type: ssa.VectorType,
    bits: number,
  ): Vectors {
    const { code } = this;
    if (term.right.kind !== "constant") return giveUp("it shifts by a variable");
    const count = term.right.value & (widthOf(term.type) - 1);
    const value = this.of(term.left, bits);
    if (operator !== "sar" || term.left.range.low >= 0)
      return count >= bits
        ? code.constant(type, 0)
        : code.shift(operator === "shl" ? "shl" : "shr", type, value, count);
    if (bits === 64) tooWide("it shifts a signed number of 64 bits, as for a division by a constant");
    return code.shift("sar", type, value, Math.min(count, bits - 1));
  }

  private unary({ operator, value }: TermOf<"unary">, type: ssa.VectorType): Vectors {
    if (operator === "not") throw new Error("`not` is of integers, and is read as a subtraction");
    return this.code.each(type, this.of(value), (to, part, span) => ssa.VectorUnary(to, operator, type, part, span));
  }

  private truncation(term: TermOf<"truncation">, type: ssa.VectorType, bits: number): Vectors {
    const { code } = this;
    const value = this.of(term.value, bits);
    if (bits <= term.bits) return value;
    if (term.range.low === 0) return code.binary("and", type, value, code.constant(type, term.range.high));
    return code.shift("sar", type, code.shift("shl", type, value, bits - term.bits), bits - term.bits);
  }

  private conversion({ value }: TermOf<"conversion">, type: ssa.VectorType): Vectors {
    const { code } = this;
    if (!isInteger(value.type))
      return type === "f64x2" ? code.widen("promote", type, this.of(value)) : code.narrow(type, this.of(value));
    if (!isWithin(value.range, signedBits(32))) tooWide("it makes a real of an integer that needs more than 32 bits");
    const integers = this.of(value, 32);
    return type === "f64x2" ? code.widen("itof", type, integers) : code.each(type, integers, ssa.ToSingles);
  }

  private choice(term: TermOf<"choice">, type: ssa.VectorType, bits: number): Vectors {
    const { code } = this;
    const { condition, whenTrue, whenFalse } = term;
    if (isExtreme(term) && condition.kind === "comparison") {
      if (bits === 64) tooWide("it compares integers of 64 bits");
      const { isSigned } = fitOf(union(whenTrue.range, whenFalse.range), bits);
      const extreme = extremeOf(term, bySign(condition)) ?? "min";
      return code.binary(`${isSigned ? "s" : "u"}${extreme}`, type, this.of(whenTrue, bits), this.of(whenFalse, bits));
    }
    const mask = this.maskOf(condition, bits);
    if (isConstant(whenFalse, 0)) {
      const isAllOnes = whenTrue.kind === "constant" && (whenTrue.value + 1) % 2 ** bits === 0;
      return isAllOnes ? mask : code.binary("and", type, mask, this.of(whenTrue, bits));
    }
    const [yes, no] = [this.of(whenTrue, bits), this.of(whenFalse, bits)];
    return code.each(type, mask, (to, part, span, index) =>
      ssa.VectorSelect(to, type, part, yes[index], no[index], span),
    );
  }

  private test(condition: Condition, bits: number): Vectors {
    const { code } = this;
    const type = integerVector(bits);
    if (condition.kind === "not")
      return code.binary("xor", type, this.maskOf(condition.condition, bits), code.constant(type, -1));
    if (condition.kind !== "comparison")
      return code.binary(condition.kind, type, this.maskOf(condition.left, bits), this.maskOf(condition.right, bits));
    const width = this.widthOf(condition);
    if (bits < width) return code.narrow(type, this.maskOf(condition, 2 * bits));
    return bits > width ? code.widen("sext", type, this.maskOf(condition, bits / 2)) : this.compare(condition, bits);
  }

  private compare(comparison: Comparison, bits: number): Vectors {
    const { left, right } = comparison;
    const type = isInteger(comparison.type) ? integerVector(bits) : realVector(comparison.type);
    if (type === "i64x2") tooWide("it compares integers of 64 bits");
    const byValue = isInteger(comparison.type) && bySign(comparison);
    const relation = !byValue
      ? comparison.relation
      : fitOf(union(left.range, right.range), bits).isSigned
        ? byValue
        : unsigned[byValue];
    const rights = this.of(right, bits);
    return this.code.each(integerVector(bits), this.of(left, bits), (to: RegisterId, part, span, index) =>
      ssa.VectorCompare(to, relation, type, part, rights[index], span),
    );
  }
}
