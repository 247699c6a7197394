/** Sends each edge on which an exception is known to be pending past the tests for one that lie ahead of it. */
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { forEachOperand, resultOf } from "../../../../languages/graph/operands.ts";
import { appendAt } from "../../../../languages/graph/tables.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import type { Definitions } from "../../analysis/definitions.ts";
import { type Dominators, dominatorsOf } from "../../analysis/dominators.ts";
import { type Exceptions, isOfPending } from "../../analysis/exceptions.ts";
import { type Flow, flowOf, isReentered } from "../../analysis/flow.ts";
import { redirected } from "../../kit/edges.ts";
import { inputFrom, mapPhis, phisOf, withEnd } from "../../kit/editing.ts";

/** Blocks that do nothing but lead to a test, which is the last of them. */
interface Passage {
  readonly blocks: readonly BlockId[];
  readonly handler: BlockId;
}

/** A new edge into a handler, and what each of its phis gets along it. */
interface Arrival {
  readonly source: BlockId;
  readonly inputs: ReadonlyMap<RegisterId, RegisterId>;
}

interface Use {
  readonly block: BlockId;
  readonly isPhi: boolean;
}

/** A bound, since blocks that only jump may form a cycle. */
const longestPassage = 8;

const mayBeSkipped = (node: ssa.Instruction | undefined, definitions: Definitions): boolean =>
  node?.kind === "Phi" || node?.kind === "ThreadAddress" || (node?.kind === "Load" && isOfPending(node, definitions));

/** The phis of the blocks that lose an edge keep its input, for `dropUnreachable` to remove. */
export function withShortcuts(routine: ssa.Routine, exceptions: Exceptions): ssa.Block[] {
  const blocks = routine.blocks.slice();
  const passages = new Passages(routine, exceptions);
  const arrivals = new Array<Arrival[] | undefined>(blocks.length);

  for (const [source, block] of routine.blocks.entries()) {
    const { end } = block;
    const test = exceptions.tests[source];
    const first = end.kind === "Jump" && exceptions.outcomes[source] === "raised" ? end.target : test?.whenRaised;
    if (first === undefined || !passages.from(first)) continue;
    const path = [source];
    let target = first;
    for (let passage = passages.from(target); passage; passage = passages.from(target)) {
      path.push(...passage.blocks);
      target = passage.handler;
    }
    // A phi could not tell two edges from one block apart.
    if (target === test?.otherwise) continue;
    blocks[source] = withEnd(block, redirected(end, first, target));
    appendAt(arrivals, target, { source, inputs: phiInputsAlong([...path, target], routine) });
  }

  return blocks.map((block, number) => {
    const added = arrivals[number];
    if (!added) return block;
    return mapPhis(block, ({ to, sources, values, span }) =>
      ssa.Phi(
        to,
        sources.concat(added.map(({ source }) => source)),
        values.concat(added.map(({ inputs }) => inputs.get(to) ?? to)),
        span,
      ),
    );
  });
}

/** What each phi on a path gets, in terms of the registers at the path's start. */
function phiInputsAlong(path: readonly BlockId[], { blocks }: ssa.Routine): Map<RegisterId, RegisterId> {
  const inputs = new Map<RegisterId, RegisterId>();
  for (let step = 1; step < path.length; step++) {
    const phis = phisOf(blocks[path[step]]);
    // The phis of a block all read before any writes.
    const values = phis.map((phi) => inputFrom(phi, path[step - 1])).map((value) => inputs.get(value) ?? value);
    for (const [at, { to }] of phis.entries()) inputs.set(to, values[at]);
  }
  return inputs;
}

/** Most routines have no passage, so the analyses wait for the first. */
class Passages {
  private readonly routine: ssa.Routine;
  private readonly exceptions: Exceptions;
  private readonly known = new Map<BlockId, Passage | undefined>();
  private analyses: { flow: Flow; dominators: Dominators; uses: (Use[] | undefined)[] } | undefined;

  constructor(routine: ssa.Routine, exceptions: Exceptions) {
    this.routine = routine;
    this.exceptions = exceptions;
  }

  from(first: BlockId): Passage | undefined {
    if (!this.known.has(first)) this.known.set(first, this.find(first));
    return this.known.get(first);
  }

  private find(first: BlockId): Passage | undefined {
    const blocks: BlockId[] = [];
    for (let number = first; blocks.length < longestPassage; ) {
      const block = this.routine.blocks[number];
      if (!block.body.every((node) => mayBeSkipped(node, this.exceptions.definitions))) return undefined;
      const test = this.exceptions.tests[number];
      blocks.push(number);
      if (test) return this.maySkip(blocks, test.otherwise) ? { blocks, handler: test.whenRaised } : undefined;
      if (block.end.kind !== "Jump") return undefined;
      number = block.end.target;
    }
    return undefined;
  }

  /** What the blocks define must be of use only among them, or where the test has found no exception. */
  private maySkip(blocks: readonly BlockId[], otherwise: BlockId): boolean {
    if (!this.analyses) {
      const flow = flowOf(this.routine.blocks);
      this.analyses = { flow, dominators: dominatorsOf(flow), uses: usesOf(this.routine, this.exceptions.definitions) };
    }
    const { flow, dominators, uses } = this.analyses;
    const isPastTest = (user: BlockId): boolean =>
      flow.predecessors[otherwise].length === 1 && dominators.dominates(otherwise, user);
    // The new edge can pass on a skipped phi's input in its place, but has nothing in place of any other instruction.
    const isLocal = (node: ssa.Instruction): boolean =>
      (uses[resultOf(node)] ?? []).every(
        ({ block, isPhi }) => isPastTest(block) || (blocks.includes(block) && (!isPhi || node.kind === "Phi")),
      );
    return blocks.every(
      (block) => flow.rank[block] > 0 && !isReentered(flow, block) && this.routine.blocks[block].body.every(isLocal),
    );
  }
}

/** A phi uses each input at the end of its source. */
function usesOf({ blocks, registerTypes }: ssa.Routine, definitions: Definitions): (Use[] | undefined)[] {
  const uses = new Array<Use[] | undefined>(registerTypes.length);
  let block = 0;
  const note = (register: RegisterId, user: BlockId, isPhi: boolean): void => {
    if (mayBeSkipped(definitions[register], definitions)) appendAt(uses, register, { block: user, isPhi });
  };
  const noteHere = (register: RegisterId): void => note(register, block, false);
  for (; block < blocks.length; block++) {
    for (const node of blocks[block].body) {
      if (node.kind !== "Phi") forEachOperand(node, noteHere);
      else for (const [at, value] of node.values.entries()) note(value, node.sources[at], true);
    }
    forEachOperand(blocks[block].end, noteHere);
  }
  return uses;
}
