/**
 * When `after` computes in a new way what `before` has computed, both go on with one term for it. Whatever follows is
 * then written alike, and the solver is asked about one rewrite at a time.
 */
import type { Path } from "../symbolic/path.ts";
import { highHalfByDigits } from "../terms/long-multiplication.ts";
import { isConstant, type Term } from "../terms/term.ts";
import { extend } from "../terms/widths.ts";
import type { Oracle } from "./oracle.ts";
import { isQuotientOn } from "./quotients.ts";

/** How many of the latest a value is held against. */
const maxQuotients = 24;

export class Recogniser {
  private readonly oracle: Oracle;
  /** What `before` has computed, and those of them that have not yet been filed by their signatures. */
  private readonly noted = new Set<Term>();
  private readonly unfiled: Term[] = [];
  private readonly bySignature = new Map<string, Term>();
  private readonly quotients: Term[] = [];
  /** For other ways to write some of them, the one that `before` used. */
  private readonly standIns = new Map<Term, Term>();

  constructor(oracle: Oracle) {
    this.oracle = oracle;
  }

  /** Takes a value that `before` computes. `after` may have come to it first, and been given a stand-in. */
  note(value: Term): Term {
    const known = this.known(value);
    if (known) return known;
    const { operator, operands } = value;
    this.noted.add(value);
    // A remainder brings its quotient, and a quotient that was narrowed brings the wide one.
    if (operator === "sum" || operator === "sext" || operator === "zext")
      for (const operand of operands) this.note(operand);
    if (operator === "sdiv" || operator === "udiv") {
      const wide = this.note(extend("sext", value, 64));
      if (isConstant(operands[1]))
        this.quotients.push(...new Set([value, wide].filter((each) => each === value || each.operands[0] === value)));
    }
    if (operator === "smulhi" || operator === "umulhi")
      for (const [a, b] of [operands, operands.toReversed()])
        this.standIns.set(highHalfByDigits(operator, a, b), value);
    this.unfiled.push(value);
    return value;
  }

  /**
   * Takes a value that `after` computes. What is given for it is equal on the path, if there is one, and else on any.
   */
  recognise(value: Term, path?: Path): Term {
    const mayBeQuotient = !this.known(value) && (path ? value.operands.length > 0 : value.operator === "shr");
    const quotients = mayBeQuotient ? this.quotients.slice(-maxQuotients) : [];
    return quotients.find((quotient) => isQuotientOn(path, quotient, value, this.oracle)) ?? this.onAnyPath(value);
  }

  private onAnyPath(value: Term): Term {
    const known = this.known(value);
    if (known) return known;
    // Too many Booleans look alike.
    if (value.greatest - value.least < 2n || value.operands.length === 0) return value;
    const { samples } = this.oracle;
    for (const term of this.unfiled.splice(0)) this.bySignature.set(samples.signatureOf(term), term);
    const candidate = samples.varies(value) && this.bySignature.get(samples.signatureOf(value));
    if (!candidate || !this.oracle.areEqual(candidate, value)) return value;
    this.standIns.set(value, candidate);
    return candidate;
  }

  private known(value: Term): Term | undefined {
    return this.noted.has(value) ? value : this.standIns.get(value);
  }
}
