/** Decides whether two terms that are written differently are equal. The solver sees as little of them as will do. */
import { limits } from "../effort.ts";
import { canAllHold, type Possibility } from "../linear/index.ts";
import { ask } from "../smt/ask.ts";
import { bitVectors } from "../smt/bit-vectors.ts";
import { type Cone, coneOf, differenceOf } from "../smt/cone.ts";
import { integers } from "../smt/integers.ts";
import { lemmaFor } from "../smt/lemma.ts";
import type { Theory } from "../smt/theory.ts";
import type { Solver } from "../solver.ts";
import { decides, type Path } from "../symbolic/path.ts";
import { and, not } from "../terms/bits.ts";
import { equal } from "../terms/comparisons.ts";
import { Samples } from "../terms/samples.ts";
import { isConstant, isFalse, isValueTerm, type Term } from "../terms/term.ts";
import { bearingOn, nearest } from "./relevance.ts";

/** How many terms a question may open. Over the integers, the solver does not count all its work on a large one. */
const sizes = { difference: 60, values: 250, withPath: 800, overIntegers: 32 };

/** For a question that the solver will be asked if this does not settle it. */
const fewBranches = 40;

/** More operations on reals or products of unknowns than this are beyond the solver. */
const maxCostly = 4;

/** Bit-vectors are slow at these, but for powers of two. */
const dividesByConstant = ({ operator, operands: [, by] }: Term): boolean =>
  ["sdiv", "udiv", "smulhi", "umulhi"].includes(operator) &&
  isConstant(by) &&
  (by.constant & (by.constant - 1n)) !== 0n;

/** Not what the interplay of memories and paths decides. */
const isArithmetic = ({ operator }: Term): boolean => operator !== "load" && operator !== "if";

const withoutLoads = (conditions: readonly Term[]): Cone =>
  coneOf(conditions, (term) => isValueTerm(term) && term.operator !== "load", sizes.values);

/** Whether a condition can fail on a path. The facts that are nearest to it mostly do, and are much the quicker. */
function linearDoubtOf(path: Path, goal: Term): Possibility {
  if (decides(path, goal) === true) return "no";
  const [near, all] = [nearest(not(goal), path), bearingOn(not(goal), path)];
  const ask = (conditions: readonly Term[]): Possibility =>
    canAllHold(conditions, withoutLoads(conditions), limits.branches);
  return near.length < all.length && ask(near) === "no" ? "no" : ask(all);
}

export class Oracle {
  /** How many questions the solver has given up on. */
  givenUp = 0;
  private readonly solver: Solver;
  private readonly addressWidth: number;
  private readonly isFrugal: boolean;
  readonly samples = new Samples();
  private readonly lemmas = new Map<string, boolean>();

  /** One that `isFrugal` asks the solver only about divisions by constants. */
  constructor(solver: Solver, addressWidth: number, isFrugal: boolean = false) {
    this.isFrugal = isFrugal;
    this.solver = solver;
    this.addressWidth = addressWidth;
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
  areEqualOn(path: Path, a: Term, b: Term, isOperand: boolean = false): boolean {
    if (isValueTerm(a) ? this.areEqual(a, b) : a === b) return true;
    // Memories are long, and are best compared store by store.
    const goesByOperands =
      areAlike(a, b) && (!isOperand || !isValueTerm(a) || a.operator === "load" || a.operator === "fails");
    if (goesByOperands && a.operands.every((operand, at) => this.areEqualOn(path, operand, b.operands[at], true)))
      return true;
    return !(goesByOperands && isOperand && !isValueTerm(a)) && this.cannotDiffer(path, a, b);
  }

  /** Whether a condition holds on a path, whatever its loads give. It is likely to be about counters and addresses. */
  implies(path: Path, goal: Term): boolean {
    const answer = linearDoubtOf(path, goal);
    return answer === "unsure" ? this.cannotAllHold(bearingOn(not(goal), path)) : answer === "no";
  }

  /** The same, without the solver. */
  plainlyImplies(path: Path, goal: Term): boolean {
    return linearDoubtOf(path, goal) === "no";
  }

  /** Whatever the loads in them give. The first is the one in question. */
  cannotAllHold(conditions: readonly Term[]): boolean {
    return this.isImpossible(conditions, withoutLoads(conditions));
  }

  /** Those of some conditions that a path implies. */
  impliedAmong(path: Path, candidates: readonly Term[]): Set<Term> {
    let left = [...new Set(candidates)].filter((candidate) => !isFalse(candidate));
    while (left.length > 0) {
      const conditions = bearingOn(not(left.reduce(and)), path);
      const cone = coneOf([...conditions, ...left], isValueTerm, sizes.withPath + 3 * left.length);
      const answer = ask(this.solver, { conditions, cone, theory: bitVectors(this.addressWidth), probes: left });
      if (answer.kind === "no") break;
      const holding = answer.kind === "yes" ? left.filter((candidate) => answer.values.get(candidate) === 1n) : [];
      left = holding.length < left.length ? holding : [];
    }
    return new Set(left);
  }

  /**
   * Samples seldom reach the inner arms of a choice. Undefined unless the other term makes the same choice, or none.
   */
  private areEqualInEachArm(choice: Term, other: Term): boolean | undefined {
    if (choice.operator !== "if") return undefined;
    const [condition, ...arms] = choice.operands;
    if (other.operator === "if" && other.operands[0] === condition)
      return arms.every((arm, at) => this.areEqual(arm, other.operands[at + 1]));
    const choosesToo = coneOf([other], isValueTerm, sizes.difference).terms.includes(condition);
    return choosesToo ? undefined : arms.every((arm) => this.areEqual(arm, other));
  }

  /** Asks with memory and costly arithmetic left out, and then with each put in. */
  private cannotDiffer(path: Path, a: Term, b: Term): boolean {
    const conditions = bearingOn(not(equal(a, b)), path);
    const values = coneOf(conditions, isValueTerm, sizes.withPath);
    if (conditions.some(isFalse) || this.isImpossible(conditions, values)) return true;
    const { own } = differenceOf(a, b, sizes.values);
    const withStores = coneOf(conditions, (term) => isValueTerm(term) || own.has(term), sizes.withPath);
    const usesMemory = [...withStores.opened].some(({ operator }) => operator === "load" || operator === "store");
    if (usesMemory && this.refutes(conditions, withStores, bitVectors(this.addressWidth, { memory: true })))
      return true;
    const costly = [...values.opened].filter(isCostly).length;
    return (
      costly > 0 &&
      costly <= maxCostly &&
      this.refutes(conditions, values, bitVectors(this.addressWidth, { arithmetic: true }))
    );
  }

  private isLemma(a: Term, b: Term): boolean {
    const { differ, own } = lemmaFor(a, b, sizes.difference);
    const differs = [differ];
    const near = coneOf(differs, (term) => own.has(term) && isValueTerm(term), sizes.values);
    if (this.isImpossible(differs, near)) return true;
    const deep = coneOf(differs, (term) => near.opened.has(term) || isArithmetic(term), sizes.values);
    return deep.opened.size > near.opened.size && this.isImpossible(differs, deep);
  }

  private isImpossible(conditions: readonly Term[], cone: Cone): boolean {
    const overBits = bitVectors(this.addressWidth);
    const divides = [...cone.opened].some(dividesByConstant);
    if (!divides) {
      if (this.isFrugal) return false;
      const linearly = cone.opened.size <= sizes.difference ? canAllHold(conditions, cone, fewBranches) : "unsure";
      return linearly === "unsure" ? this.refutes(conditions, cone, overBits) : linearly === "no";
    }
    if (cone.opened.size <= sizes.overIntegers && this.refutes(conditions, cone, integers())) return true;
    const withoutDivisions = coneOf(conditions, (term) => cone.opened.has(term) && !dividesByConstant(term), Infinity);
    return !this.isFrugal && this.refutes(conditions, withoutDivisions, overBits);
  }

  private refutes(conditions: readonly Term[], cone: Cone, theory: Theory): boolean {
    const { kind } = ask(this.solver, { conditions, cone, theory });
    if (kind === "unsure") this.givenUp++;
    return kind === "no";
  }
}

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
