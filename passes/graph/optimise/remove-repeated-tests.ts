/**
 * if p >= nilZone goto a else fail    a: ...; if p >= nilZone goto b else fail   =>   ...    a: ...; goto b
 *
 * A block with one way in knows the outcome of the branch that led there, and so do the blocks that it dominates. Most of
 * the tests that this decides are for nil, in a callee that was inlined or on a field that was loaded twice. So it follows
 * `number-values`, after which equal operands are the same register.
 */
import * as ssa from "../../../languages/generated/Ssa.ts";
import { TestedOnce } from "../../../languages/generated/TestedOnce.ts";
import { successorsOf } from "../../../languages/graph/flow.ts";
import { appendAt, table } from "../../../languages/graph/tables.ts";
import { isReal, negated } from "../../../languages/graph/values.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { dominatorsOf } from "../analysis/dominators.ts";
import { flowOf } from "../analysis/flow.ts";
import { dropUnreachable, withBlocks, withEnd } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const removeRepeatedTests = streamingPass({
  name: "remove-repeated-tests",
  summary: "Replaces a branch with a jump where an earlier branch has made the same comparison.",
  from: ssa.Ssa,
  to: TestedOnce,
  start: (tables) => eachRoutine(tables, decideAll),
});

/** An edge that goes may leave a join with one way in, and so with a fact. */
function decideAll(routine: ssa.Routine): ssa.Routine {
  const decided = testsRegisterTwice(routine) ? decideBranches(routine) : routine;
  return decided !== routine && joinsIn(decided) < joinsIn(routine) ? decideAll(decided) : decided;
}

function testsRegisterTwice({ blocks, registerTypes }: ssa.Routine): boolean {
  const tests = table(registerTypes.length, 0);
  return blocks.some(({ end }) => end.kind === "Branch" && ++tests[end.left] > 1);
}

function joinsIn({ blocks }: ssa.Routine): number {
  const entries = table(blocks.length, 0);
  for (const { end } of blocks) for (const target of successorsOf(end)) entries[target]++;
  return entries.filter((count) => count > 1).length;
}

/** That some register stands in a relation to `right`, in a block and in those that it dominates. */
interface Fact {
  readonly relation: ssa.Relation;
  readonly right: RegisterId;
  readonly block: BlockId;
}

/** For each register. The bound keeps a long chain of comparisons with one variable from taking quadratic time. */
const mostFactsTried = 8;

function decideBranches(routine: ssa.Routine): ssa.Routine {
  const flow = flowOf(routine.blocks);
  const { preorder, dominates } = dominatorsOf(flow);
  const factsOn = new Array<Fact[] | undefined>(routine.registerTypes.length);
  const blocks = routine.blocks.slice();
  let decidedAny = false;

  /** In preorder, a fact that does not reach this block reaches no later one. */
  function factsAt(block: BlockId, register: RegisterId): readonly Fact[] {
    const facts = factsOn[register] ?? [];
    while (facts.length > 0 && !dominates(facts[facts.length - 1].block, block)) facts.pop();
    return facts;
  }

  for (const block of preorder) {
    const sources = flow.predecessors[block];
    const wayIn = sources.length === 1 ? routine.blocks[sources[0]].end : undefined;
    if (wayIn && isOnIntegers(wayIn)) {
      const relation = wayIn.whenTrue === block ? wayIn.relation : negated[wayIn.relation];
      factsAt(block, wayIn.left);
      appendAt(factsOn, wayIn.left, { relation, right: wayIn.right, block });
    }
    const { end } = blocks[block];
    if (!isOnIntegers(end)) continue;
    const outcome = outcomeOf(end, factsAt(block, end.left));
    if (outcome === undefined) continue;
    blocks[block] = withEnd(blocks[block], ssa.Jump(outcome ? end.whenTrue : end.whenFalse, end.span));
    decidedAny = true;
  }
  return decidedAny ? withBlocks(routine, dropUnreachable(blocks)) : routine;
}

function outcomeOf({ relation, right }: ssa.Branch, facts: readonly Fact[]): boolean | undefined {
  for (let at = facts.length - 1; at >= Math.max(facts.length - mostFactsTried, 0); at--) {
    const fact = facts[at];
    if (fact.right === right && (fact.relation === relation || fact.relation === negated[relation]))
      return fact.relation === relation;
  }
  return undefined;
}

/** Because of NaNs, a comparison of reals has no opposite. */
const isOnIntegers = (end: ssa.Ending): end is ssa.Branch =>
  end.kind === "Branch" && !isReal(end.type) && end.whenTrue !== end.whenFalse;
