/**
 * The solver's guesses at inputs on which two versions differ. Loops are followed for a few rounds and no more, so finding
 * none shows nothing; and a guess counts only once the interpreter has borne it out.
 */
import { nilZone } from "../../languages/facts/runtime.ts";
import { pointerSize } from "../../languages/facts/target.ts";
import type * as graph from "../../languages/generated/AnyGraph.ts";
import { unfold } from "./align/unfold.ts";
import type { AlignedClaim, Context } from "./claim.ts";
import { Effort, Unproved } from "./effort.ts";
import { Lockstep } from "./lockstep/lockstep.ts";
import { pairNone } from "./lockstep/loop-pairs.ts";
import { Oracle } from "./lockstep/oracle.ts";
import type { Obligation } from "./lockstep/state.ts";
import type { Bytes, Layout, Scenario } from "./scenario.ts";
import { ask } from "./smt/ask.ts";
import { bitVectors } from "./smt/bit-vectors.ts";
import { coneOf } from "./smt/cone.ts";
import type { Solver } from "./solver.ts";
import { conjunctionOf, type Path } from "./symbolic/path.ts";
import { overrun } from "./symbolic/stretch.ts";
import { and, not, or } from "./terms/bits.ts";
import { compare, equal } from "./terms/comparisons.ts";
import { isSlot, threadBlockName, variableAt } from "./terms/memory.ts";
import { plus, subtract } from "./terms/sums.ts";
import { isFalse, memoryWidth, type Term, Terms } from "./terms/term.ts";

const roundCounts = [0, 1, 3, 8];
/** For each count of rounds. */
const maxQuestions = 6;
const maxTerms = 6000;
const maxCalleeBlocks = 300;

interface Access {
  readonly address: Term;
  readonly width: number;
  readonly path: Path;
}

/** The interpreter will run the callees that have a body, so the solver should see what they do. */
function withCallees(routine: graph.Routine, context: Context, depth: number = 2): graph.Routine {
  let room = maxCalleeBlocks;
  const unfolded = unfold(routine, ({ name }) => {
    const body = context.bodyOf(name);
    if (!body || body.before.slots.length > 0 || body.before.blocks.length > room) return undefined;
    room -= body.before.blocks.length;
    return { routine: body.before, isLibrary: !body.after };
  });
  return depth > 1 && unfolded !== routine ? withCallees(unfolded, context, depth - 1) : unfolded;
}

class Search {
  private readonly claim: AlignedClaim;
  private readonly layout: Layout;
  private readonly solver: Solver;
  private readonly table: Terms;
  private readonly lockstep: Lockstep;
  private readonly accesses: Access[] = [];

  constructor(claim: AlignedClaim, layout: Layout, solver: Solver, effort: Effort, rounds: number) {
    this.claim = claim;
    this.layout = layout;
    this.solver = solver;
    this.table = new Terms(effort);
    const oracle = new Oracle(solver, 8 * pointerSize(claim.context.target));
    const accessed = (address: Term, width: number, path: Path): void =>
      void this.accesses.push({ address, width, path });
    this.lockstep = new Lockstep(claim, this.table, oracle, {
      pairLoops: () => pairNone,
      rounds,
      isThorough: false,
      accessed,
    });
  }

  *scenarios(): Iterable<Scenario> {
    let questions = 0;
    for (const obligation of this.lockstep.obligations()) {
      if (obligation.isOutOfRounds) continue;
      const scenario = this.violating(obligation);
      if (scenario) yield scenario;
      if (++questions === maxQuestions) return;
    }
  }

  private violating({ path, before, after, faults = [] }: Obligation): Scenario | undefined {
    const { args, calls, variables } = this.lockstep;
    const goal = and(conjunctionOf(path), not(equal(before, after)));
    if (isFalse(goal)) return undefined;
    const under = (roots: readonly Term[]): readonly Term[] => coneOf(roots, () => true, maxTerms).terms;
    const mayFail = new Set(under(faults).flatMap(({ operator, operands }) => (operator === "fails" ? operands : [])));
    const usable = this.accesses
      .filter(({ address, width }) => !variables.isInBounds(address, width))
      .map((access) => or(not(conjunctionOf(access.path)), this.isUsable(access, mayFail.has(access.address))));
    const made = calls.filter(({ name }) => !(name && this.claim.context.bodyOf(name)));
    const ways = made.map((call) => conjunctionOf(call.path));
    const terms = under([goal, ...usable, ...ways]);
    const conditions = [goal, ...usable, ...terms.flatMap((term) => this.groundingOf(term))];

    const reads = terms.flatMap((term) => (term.operator === "load" ? this.sourcesOf(term) : []));
    const probes = [
      ...args,
      ...ways,
      ...made.flatMap(({ result }) => result ?? []),
      ...reads.flatMap((read) => [read, read.operands[1]]),
    ];
    const cone = coneOf([...conditions, ...probes], () => true, 2 * maxTerms);
    const question = { conditions, cone, probes };
    const { addressWidth } = variables;
    let answer = ask(this.solver, {
      ...question,
      theory: bitVectors(addressWidth, { memory: true, arithmetic: true }),
    });
    if (answer.kind === "unsure")
      answer = ask(this.solver, { ...question, theory: bitVectors(addressWidth, { memory: true }) });
    if (answer.kind !== "yes") return undefined;

    const { values } = answer;
    const bitsOf = (term: Term | undefined): bigint => (term && values.get(term)) ?? 0n;
    const bytesOf = (memory: Term): Bytes =>
      new Map(
        reads
          .filter(({ operands }) => operands[0] === memory)
          .flatMap((read) =>
            Array.from({ length: read.width / 8 }, (_, at): [number, number] => [
              Number(bitsOf(read.operands[1])) + at,
              Number((bitsOf(read) >> BigInt(8 * at)) & 255n),
            ]),
          ),
      );
    return {
      args: args.map(bitsOf),
      memory: bytesOf(this.lockstep.memory),
      calls: made
        .filter((_, at) => bitsOf(ways[at]) === 1n)
        .map(({ result, memory }) => ({ result: bitsOf(result), writes: bytesOf(memory) })),
    };
  }

  /** The same load from each memory that the history starts from. */
  private sourcesOf({ operands: [latest, address], width }: Term): Term[] {
    const history = coneOf(
      [latest],
      (term) => term.width === memoryWidth && term.operator !== "signalled",
      maxTerms,
    ).terms;
    const sources = history.filter(
      (term) => term.width === memoryWidth && ["unknown", "signalled"].includes(term.operator),
    );
    return sources.map((memory) => this.table.make("load", width, [memory, address]));
  }

  /** Ties a term to the interpreter's world, where variables have addresses and only nil faults. */
  private groundingOf(term: Term): Term[] {
    if (term.operator === "fails" && term.name.startsWith(overrun)) return [not(term)];
    if (term.operator === "fails") return [equal(term, this.isIn(term.operands[0], 0, nilZone))];
    const address = term.operator === "variable" ? this.addressOf(term) : undefined;
    return address === undefined ? [] : [equal(term, this.table.constant(term.width, address))];
  }

  private addressOf(variable: Term): number | undefined {
    const { name } = variable;
    if (name === threadBlockName) return this.layout.threadBlock;
    if (!isSlot(variable)) return this.layout.symbol(name.slice(1));
    const [, slot, owner] = name.split(" ");
    return owner === "after" ? undefined : this.layout.slot(Number(slot));
  }

  private isIn(address: Term, start: number, end: number): Term {
    return compare("ult", plus(address, -start), this.table.constant(address.width, Math.max(end - start, 0)));
  }

  /** That the interpreter will find an access defined. A pointer may lead to the heap or to a global. */
  private isUsable({ address, width }: Access, mayBeNil: boolean): Term {
    const { heap, unknownSize } = this.layout;
    const { known } = this.lockstep.variables;
    const isInside = (variable: Term): Term =>
      this.isIn(subtract(address, variable), 0, (known.get(variable) ?? unknownSize) - width / 8 + 1);
    const own = variableAt(address);
    if (own) return isInside(own);
    const globals = [...known]
      .filter(([variable, size]) => size !== undefined && variable.name.startsWith("@"))
      .slice(0, 12);
    const places = [
      this.isIn(address, heap.start, heap.end - width / 8),
      ...globals.map(([variable]) => isInside(variable)),
    ];
    return [...places, ...(mayBeNil ? [this.isIn(address, 0, nilZone - width / 8)] : [])].reduce(or);
  }
}

export function* suspectScenarios(claim: AlignedClaim, layout: Layout, solver: Solver): Iterable<Scenario> {
  const whole = {
    ...claim,
    before: withCallees(claim.before, claim.context),
    after: withCallees(claim.after, claim.context),
  };
  const effort = new Effort();
  try {
    for (const rounds of roundCounts) yield* new Search(whole, layout, solver, effort, rounds).scenarios();
  } catch (error) {
    if (!(error instanceof Unproved || error instanceof RangeError)) throw error;
  }
}
