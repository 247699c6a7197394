/**
 * Ranges that values most likely keep to, though nothing proves it. They allow narrower lanes. The guard tests those of
 * invariants, and each round those of its elements; where one fails, the old loop does the work.
 */
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { type Interval, isWithin, signedBits, unsignedBits } from "../../analysis/intervals.ts";
import { binary, type Condition, constant, type Term } from "./terms.ts";
import { fitOf } from "./widths.ts";

export interface Hope {
  readonly register: RegisterId;
  readonly range: Interval;
}

export class Hopes {
  readonly invariants: Hope[] = [];
  private readonly elements: Term[] = [];
  private readonly bits: number | undefined;

  /** With `bits`, all integers are hoped to fit that many. Pascal adds integers in 64 bits, which few sums need. */
  constructor(bits?: number) {
    this.bits = bits;
  }

  /** For an element or an invariant, as it is first met. */
  ofInput(term: Term): Term {
    if (this.bits === undefined || !term.type.startsWith("i")) return term;
    const range = signedBits(this.bits);
    if (term.kind !== "element" || term.site.access.cell !== "i32") return this.within(term, range);
    this.elements.push(term);
    return { ...term, range };
  }

  /** A threshold for bytes or words is most likely one itself. */
  comparedWith(term: Term, other: Term): Term {
    const { bits, isSigned } = fitOf(other.range);
    return varies(other) && bits <= 16 ? this.within(term, isSigned ? signedBits(bits) : unsignedBits(bits)) : term;
  }

  /** What is added to a byte, for a sum that is then compared, is most likely small. */
  addedTo(term: Term, other: Term): Term {
    return varies(other) && fitOf(other.range).bits === 8 ? this.within(term, signedBits(15)) : term;
  }

  /** That a round's elements are as small as was hoped. True if none was. */
  ofElements(): Condition | true {
    if (this.bits === undefined || this.elements.length === 0) return true;
    const { low, high } = signedBits(this.bits);
    const raised = this.elements.map((element) => binary("add", "i32", element, constant("i32", -low)));
    const all = raised.reduce((left, right) => binary("or", "i32", left, right));
    return { kind: "comparison", relation: "ule", type: "i32", left: all, right: constant("i32", high - low) };
  }

  private within(term: Term, hoped: Interval): Term {
    const range = { low: Math.max(term.range.low, hoped.low), high: Math.min(term.range.high, hoped.high) };
    if (term.kind !== "uniform" || isWithin(term.range, hoped) || range.low > range.high) return term;
    this.invariants.push({ register: term.register, range });
    return { ...term, range };
  }
}

const varies = ({ kind }: Term): boolean => kind !== "constant" && kind !== "uniform";
