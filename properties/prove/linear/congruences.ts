/** Other ways to write a sum that are equal modulo its width, and wrap less. */
import { sum } from "../terms/sums.ts";
import { isConstant, type Shape, type Term } from "../terms/term.ts";

/** A sum is `factor * part + rest`. */
interface Shortening {
  readonly factor: bigint;
  readonly part: Term;
  readonly rest: Term;
}

/** Greater ones would wrap too often. */
const [maxFactor, maxUntruncated] = [64n, 1n << 32n];

const asSum = (term: Term): Shape =>
  term.operator === "sum" || isConstant(term) ? term : { ...term, operands: [term], factors: [1n], constant: 0n };

/** Takes out the multiple of one of some sums that leaves the fewest operands, if that is fewer. */
export function shortening(whole: Term, parts: readonly Term[]): Shortening | undefined {
  const { operands, factors } = asSum(whole);
  let [best, fewest]: [Shortening | undefined, number] = [undefined, operands.length];
  for (const part of parts) {
    const ratios = part.operands.map((operand, at) => (factors[operands.indexOf(operand)] ?? 0n) / part.factors[at]);
    for (const factor of new Set(ratios.filter((ratio) => ratio !== 0n && -maxFactor <= ratio && ratio <= maxFactor))) {
      const rest = sum([
        [1n, whole],
        [-factor, part],
      ]);
      const count = asSum(rest).operands.length;
      if (count < fewest) [best, fewest] = [{ factor, part, rest }, count];
    }
  }
  return best;
}

/** With the whole of each operand that is a truncation, unless that has many more values. */
export function untruncated(term: Term): Shape {
  const shape = asSum(term);
  const whole = (part: Term): Term => {
    const [wide] = part.operands;
    return part.operator === "low" && wide.greatest - wide.least < maxUntruncated ? wide : part;
  };
  return { ...shape, operands: shape.operands.map(whole) };
}
