/** A term's values on a few fixed inputs. Terms that differ on those are not worth a question to the solver. */
import { compute, isComputation } from "./compute.ts";
import { isValueTerm, type Term } from "./term.ts";

const sampleCount = 10;

/** Some well-mixed bits. */
function scatter(seed: bigint): bigint {
  let bits = BigInt.asUintN(64, seed * 0x9e3779b97f4a7c15n + 0x632be59bd9b4e019n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 31n)) * 0xd6e8feb86659fd93n);
  return bits ^ (bits >> 29n);
}

/** For what cannot be computed. Some samples are small, as most numbers in programs are, and some about to wrap. */
function arbitrary({ operator, least, greatest, width }: Term, seed: bigint, sample: number): bigint {
  if (operator === "unknown" && sample >= sampleCount - 2)
    return sample % 2 === 0 || greatest < -1n ? greatest : least > -1n ? least : -1n;
  const bits = scatter(seed * 16n + BigInt(sample));
  const value = BigInt.asIntN(Math.min(width, sample % 4 === 3 ? 6 : 64), bits);
  return least <= value && value <= greatest ? value : least + (bits % (greatest - least + 1n));
}

export class Samples {
  private readonly known = new Map<Term, readonly bigint[]>();

  /** Equal for terms that are equal, but for those whose equality rests on what a condition or a load means. */
  signatureOf(term: Term): string {
    return `${term.width} ${this.valuesOf(term)}`;
  }

  varies(term: Term): boolean {
    const values = this.valuesOf(term);
    return values.some((value) => value !== values[0]);
  }

  private valuesOf(root: Term): readonly bigint[] {
    const { known } = this;
    // Terms can be deeper than the stack.
    for (const pending = [root]; pending.length > 0; ) {
      const term = pending[pending.length - 1];
      const missing = known.has(term) ? [] : inputsOf(term).filter((input) => !known.has(input));
      if (missing.length > 0) pending.push(...missing);
      else {
        pending.pop();
        if (!known.has(term)) known.set(term, this.evaluate(term));
      }
    }
    return known.get(root) ?? [];
  }

  private evaluate(term: Term): readonly bigint[] {
    const { operator, operands, table } = term;
    table.effort.step(sampleCount);
    const inputs = inputsOf(term).map((input) => this.known.get(input) ?? []);
    return Array.from({ length: sampleCount }, (_, sample) => {
      if (operator === "constant") return term.constant;
      const values = inputs.map((each) => each[sample]);
      // Most conditions hardly ever hold on random values, so a choice is made by the toss of a coin.
      if (operator === "if") return values[Number(scatter(BigInt(operands[0].id * 16 + sample)) & 1n)];
      const computed = isComputation(operator) ? compute(term, operator, values) : undefined;
      const identity = operator === "load" ? operands[0].id : operands.length === 0 ? term.id : 0;
      const seed = values.reduce((mixed, value) => scatter(mixed) + value, BigInt(identity));
      return computed ?? arbitrary(term, seed, sample);
    });
  }
}

const inputsOf = ({ operator, operands }: Term): readonly Term[] =>
  operator === "if" ? operands.slice(1) : operands.filter(isValueTerm);
