/** Decides whether two terms that are written differently are equal. The solver sees as little of them as will do. */
import { ask } from "../smt/ask.ts";
import { bitVectors } from "../smt/bit-vectors.ts";
import { type Cone, coneOf, differenceOf } from "../smt/cone.ts";
import { integers } from "../smt/integers.ts";
import { lemmaFor } from "../smt/lemma.ts";
import type { Theory } from "../smt/theory.ts";
import type { Solver } from "../solver.ts";
import { conditionsOf, type Path } from "../symbolic/path.ts";
import { and, complemented, not } from "../terms/bits.ts";
import { equal } from "../terms/comparisons.ts";
import { highHalfByDigits } from "../terms/long-multiplication.ts";
import { Samples } from "../terms/samples.ts";
import { isConstant, isFalse, memoryWidth, type Term } from "../terms/term.ts";
import { extend } from "../terms/widths.ts";

/** How many terms a question may open. */
const sizes = { difference: 60, values: 250, withPath: 800 };

/** More operations on reals or products of unknowns than this are beyond the solver. */
const maxCostly = 4;

/** Bit-vectors are slow at these, but for powers of two. */
const dividesByConstant = ({ operator, operands: [, by] }: Term): boolean =>
  ["sdiv", "udiv", "smulhi", "umulhi"].includes(operator) &&
  isConstant(by) &&
  (by.constant & (by.constant - 1n)) !== 0n;

/** Not what the interplay of memories and paths decides. */
const isArithmetic = ({ operator }: Term): boolean => operator !== "load" && operator !== "if";

const ignoresMemory = ({ width }: Term): boolean => width !== memoryWidth;

export class Oracle {
  /** How many questions the solver has given up on. */
  givenUp = 0;
  private readonly solver: Solver;
  private readonly addressWidth: number;
  private readonly samples = new Samples();
  /** What `before` has computed, and those of them that have not yet been filed by their signatures. */
  private readonly noted = new Set<Term>();
  private unfiled: Term[] = [];
  private readonly bySignature = new Map<string, Term>();
  /** For other ways to write some of them, the one that `before` used. */
  private readonly standIns = new Map<Term, Term>();
  private readonly lemmas = new Map<string, boolean>();

  constructor(solver: Solver, addressWidth: number) {
    this.solver = solver;
    this.addressWidth = addressWidth;
  }

  /** Takes a value that `before` computes. A remainder brings its quotient. */
  note(value: Term): Term {
    if (this.noted.has(value)) return value;
    // `after` may have got here first.
    const standIn = this.standIns.get(value);
    if (standIn) return standIn;
    this.noted.add(value);
    if (value.operator === "sum" || value.operator === "sext" || value.operator === "zext")
      for (const operand of value.operands) if (operand.operator !== "unknown") this.note(operand);
    const { operator, operands } = value;
    if (operator === "smulhi" || operator === "umulhi")
      for (const [a, b] of [operands, operands.toReversed()])
        this.standIns.set(highHalfByDigits(operator, a, b), value);
    // It may have been narrowed, which a pass need not do.
    if (operator === "sdiv" || operator === "udiv") this.note(extend("sext", value, 64));
    this.unfiled.push(value);
    return value;
  }

  /** Gives `before`'s term for a value that `after` computes in another way, so that what follows is written alike. */
  recognise(value: Term): Term {
    if (this.noted.has(value)) return value;
    const standIn = this.standIns.get(value);
    if (standIn) return standIn;
    if (value.greatest - value.least < 2n || value.operands.length === 0) return value;
    for (const term of this.unfiled) this.bySignature.set(this.samples.signatureOf(term), term);
    this.unfiled = [];
    const candidate = this.samples.varies(value) && this.bySignature.get(this.samples.signatureOf(value));
    if (!candidate || !this.areEqual(candidate, value)) return value;
    this.standIns.set(value, candidate);
    return candidate;
  }

  /** On all inputs. It answers no at once for most that differ. */
  areEqual(a: Term, b: Term): boolean {
    if (a === b) return true;
    if (this.samples.signatureOf(a) !== this.samples.signatureOf(b)) return false;
    const key = `${a.id} ${b.id}`;
    const known =
      this.lemmas.get(key) ?? this.areEqualInEachArm(a, b) ?? this.areEqualInEachArm(b, a) ?? this.isLemma(a, b);
    this.lemmas.set(key, known);
    return known;
  }

  /** On the inputs that take a path. */
  areEqualOn(path: Path, a: Term, b: Term, depth: number = 0): boolean {
    if (a.width === memoryWidth ? a === b : this.areEqual(a, b)) return true;
    const differing = areAlike(a, b)
      ? a.operands.flatMap((operand, at) => (operand === b.operands[at] ? [] : [at]))
      : [];
    // Memories are long, and are best compared store by store.
    const descends =
      differing.length > 0 &&
      (a.width === memoryWidth || depth === 0 || a.operator === "load" || a.operator === "fails");
    if (descends && differing.every((at) => this.areEqualOn(path, a.operands[at], b.operands[at], depth + 1)))
      return true;
    if (descends && depth > 0 && a.width === memoryWidth) return false;
    const conditions = this.bearingOn(not(equal(a, b)), path);
    if (conditions.some(isFalse)) return true;
    const values = coneOf(conditions, ignoresMemory, sizes.withPath);
    if (this.isImpossible(conditions, values)) return true;
    const { own } = differenceOf(a, b, sizes.values);
    const exact = coneOf(conditions, (term) => ignoresMemory(term) || own.has(term), sizes.withPath);
    const opened = [...exact.opened];
    const detail = {
      memory: opened.some(({ operator }) => operator === "load" || operator === "store"),
      arithmetic: false,
    };
    if (detail.memory && this.refutes(conditions, exact, bitVectors(this.addressWidth, detail))) return true;
    const costly = opened.filter(isCostly).length;
    const inFull = bitVectors(this.addressWidth, { arithmetic: true });
    return costly > 0 && costly <= maxCostly && this.refutes(conditions, values, inFull);
  }

  /** Those of some conditions that a path implies. */
  impliedAmong(path: Path, candidates: readonly Term[]): Set<Term> {
    let left = [...new Set(candidates)].filter((candidate) => !isFalse(candidate));
    while (left.length > 0) {
      const conditions = this.bearingOn(not(left.reduce(and)), path);
      const cone = coneOf([...conditions, ...left], ignoresMemory, sizes.withPath + 3 * left.length);
      const answer = ask(this.solver, { conditions, cone, theory: bitVectors(this.addressWidth), probes: left });
      if (answer.kind === "no") break;
      const holding = answer.kind === "yes" ? left.filter((candidate) => answer.values.get(candidate) === 1n) : [];
      left = holding.length < left.length ? holding : [];
    }
    return new Set(left);
  }

  /** Samples seldom reach the inner arms of a choice. Undefined unless the other term makes the same choice, or none. */
  private areEqualInEachArm(choice: Term, other: Term): boolean | undefined {
    if (choice.operator !== "if") return undefined;
    const [condition, ...arms] = choice.operands;
    if (other.operator === "if" && other.operands[0] === condition)
      return arms.every((arm, at) => this.areEqual(arm, other.operands[at + 1]));
    const choosesToo = coneOf([other], ignoresMemory, sizes.difference).terms.includes(condition);
    return choosesToo ? undefined : arms.every((arm) => this.areEqual(arm, other));
  }

  private isLemma(a: Term, b: Term): boolean {
    const { differ, own } = lemmaFor(a, b, sizes.difference);
    const differs = [differ];
    const near = coneOf(differs, (term) => own.has(term) && ignoresMemory(term), sizes.values);
    if (this.isImpossible(differs, near)) return true;
    const deep = coneOf(differs, (term) => near.opened.has(term) || isArithmetic(term), sizes.values);
    return deep.opened.size > near.opened.size && this.isImpossible(differs, deep);
  }

  private isImpossible(conditions: readonly Term[], cone: Cone): boolean {
    const overBits = bitVectors(this.addressWidth);
    if (![...cone.opened].some(dividesByConstant)) return this.refutes(conditions, cone, overBits);
    if (this.refutes(conditions, cone, integers())) return true;
    const opened = new Set([...cone.opened].filter((term) => !dividesByConstant(term)));
    return this.refutes(
      conditions,
      coneOf(conditions, (term) => opened.has(term), opened.size),
      overBits,
    );
  }

  private refutes(conditions: readonly Term[], cone: Cone, theory: Theory): boolean {
    const { kind } = ask(this.solver, { conditions, cone, theory });
    if (kind === "unsure") this.givenUp++;
    return kind === "no";
  }

  /** A goal, and the conditions of a path that have an unknown in common with it or with one another. */
  private bearingOn(goal: Term, path: Path): Term[] {
    const leavesOf = (term: Term): Term[] =>
      coneOf([term], ignoresMemory, sizes.difference).terms.filter(
        (each) => isLeaf(each) && each.width !== memoryWidth,
      );
    const facts = conditionsOf(path).map((fact) => ({ fact, leaves: leavesOf(complemented(fact) ?? fact) }));
    // That a path is impossible is most likely due to its last conditions.
    const chosen = new Set(isConstant(goal) ? [goal, ...facts.slice(0, 3).map(({ fact }) => fact)] : [goal]);
    const leaves = new Set([...chosen].flatMap(leavesOf));
    for (let round = 0; round < 3; round++) {
      const related = facts.filter((each) => !chosen.has(each.fact) && each.leaves.some((leaf) => leaves.has(leaf)));
      for (const each of related) {
        chosen.add(each.fact);
        for (const leaf of each.leaves) leaves.add(leaf);
      }
    }
    return [...chosen];
  }
}

const isLeaf = ({ operator }: Term): boolean => operator === "unknown" || operator === "load" || operator === "fails";

const isCostly = ({ operator, operands }: Term): boolean =>
  operator === "real" || (["mul", "sdiv", "udiv", "srem", "urem"].includes(operator) && !operands.some(isConstant));

/** Whether two terms differ in their operands at most. */
const areAlike = (a: Term, b: Term): boolean =>
  a.operator === b.operator &&
  a.width === b.width &&
  a.name === b.name &&
  a.constant === b.constant &&
  String(a.factors) === String(b.factors) &&
  a.operands.length === b.operands.length &&
  a.operands.every(({ width }, at) => width === b.operands[at].width);
