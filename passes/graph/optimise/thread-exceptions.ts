/**
 * a: RaiseError(216); goto t    b: goto t    t: if pending <> nil goto handler else next
 *   =>  a: RaiseError(216); goto handler    b: goto t    t: goto next
 *
 * An inlined callee leaves by one exit, where its caller asks whether it raised. But each way there has the answer. So an
 * edge on which an exception is pending goes straight to the handler, and a test that no other such edge reaches goes.
 *
 * It follows `inline`, so that the other optimisers see a callee's usual path run on into its caller with no join between.
 */
import { threadBlock } from "../../../languages/facts/runtime.ts";
import { ExceptionsThreaded } from "../../../languages/generated/ExceptionsThreaded.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { targetsOf } from "../../../languages/graph/flow.ts";
import { resultOf, useCountsOf } from "../../../languages/graph/operands.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { type Exceptions, type ExceptionTest, exceptionsIn } from "../analysis/exceptions.ts";
import { dropUnreachable, withBlocks, withBody } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";
import { withShortcuts } from "./exceptions/shortcuts.ts";

export const threadExceptions = streamingPass({
  name: "thread-exceptions",
  summary: "Sends an exception straight to its handler, and drops the tests for one where none can be pending.",
  from: ssa.Ssa,
  to: ExceptionsThreaded,
  start: (tables) => eachRoutine(tables, thread),
});

function thread(routine: ssa.Routine): ssa.Routine {
  if (!mayTestWithoutCall(routine)) return routine;
  const exceptions = exceptionsIn(routine);
  const blocks = withShortcuts(routine, exceptions);
  const mayEndRaised = blocksThatMayEndRaised(blocks, exceptions);
  let useCounts: readonly number[] | undefined;
  for (const [number, test] of exceptions.tests.entries()) {
    if (!test || mayEndRaised.has(number)) continue;
    useCounts ??= useCountsOf(blocks, routine.registerTypes.length);
    blocks[number] = withoutTest(blocks[number], test, useCounts);
  }
  return blocks.every((block, number) => block === routine.blocks[number])
    ? routine
    : withBlocks(routine, dropUnreachable(blocks));
}

/** A test that follows a call in its own block is needed, and no edge can skip it. */
const mayTestWithoutCall = ({ blocks }: ssa.Routine): boolean =>
  blocks.some(({ body, end }) => {
    if (end.kind !== "Branch") return false;
    const load = body.findLast((node) => node.kind === "Load" && node.to === end.left);
    const mayBePending = load?.kind === "Load" && load.offset === threadBlock.pendingException;
    return (
      mayBePending &&
      (end.relation === "ne" || end.relation === "eq") &&
      !body.some(({ kind }) => kind === "Call" || kind === "CallIndirect")
    );
  });

/** Its load goes too, since `tidy-blocks` sends no edge past a block that has one. */
function withoutTest(block: ssa.Block, { load, otherwise }: ExceptionTest, useCounts: readonly number[]): ssa.Block {
  const isOnlyForTest = (node: ssa.Instruction): boolean =>
    useCounts[load.to] === 1 && (node === load || (resultOf(node) === load.address && useCounts[load.address] === 1));
  return withBody(
    block,
    block.body.filter((node) => !isOnlyForTest(node)),
    ssa.Jump(otherwise, block.end.span),
  );
}

/** None is pending at a routine's start. One that may be spreads along every edge but the one on which a test found none. */
function blocksThatMayEndRaised(blocks: readonly ssa.Block[], { tests, outcomes }: Exceptions): Set<BlockId> {
  const found = new Set<BlockId>();
  for (const [block, outcome] of outcomes.entries())
    if (outcome === "raised" || outcome === "unknown") found.add(block);
  // A set's loop also visits what is added during it.
  for (const block of found) {
    for (const next of targetsOf(blocks[block].end))
      if (outcomes[next] === "unchanged" && next !== tests[block]?.otherwise) found.add(next);
  }
  return found;
}
