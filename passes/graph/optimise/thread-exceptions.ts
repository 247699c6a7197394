/**
 * a: RaiseError(216); goto t    b: goto t    t: if pending <> nil goto handler else next
 *   =>  a: RaiseError(216); goto handler    b: goto t    t: goto next
 *
 * An inlined callee leaves by one exit, where its caller asks whether it raised. But each way there has the answer. So an
 * edge on which an exception is pending goes straight to the handler, and a test that no other such edge reaches goes.
 *
 * It follows `inline`, so that the other optimisers see a callee's usual path run on into its caller with no join between.
 */
import { ExceptionsThreaded } from "../../../languages/generated/ExceptionsThreaded.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { successorsOf } from "../../../languages/graph/flow.ts";
import { streamingPass } from "../../driver/pass.ts";
import { type Definitions, definitionsOf } from "../analysis/definitions.ts";
import { exceptionTestOf, outcomeOf } from "../analysis/exceptions.ts";
import { dropUnreachable, withBlocks, withEnd } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";
import { withShortcuts } from "./exceptions/shortcuts.ts";

export const threadExceptions = streamingPass({
  name: "thread-exceptions",
  summary: "Sends an exception straight to its handler, and drops the tests for one where none can be pending.",
  from: ssa.Ssa,
  to: ExceptionsThreaded,
  start: (tables) =>
    eachRoutine(tables, (routine: ssa.Routine) => (usesThreadBlock(routine) ? thread(routine) : routine)),
});

const usesThreadBlock = ({ blocks }: ssa.Routine): boolean =>
  blocks.some(({ body }) => body.some(({ kind }) => kind === "ThreadAddress"));

function thread(routine: ssa.Routine): ssa.Routine {
  const definitions = definitionsOf(routine);
  const blocks = withoutNeedlessTests(withShortcuts(routine, definitions), definitions);
  return blocks.every((block, number) => block === routine.blocks[number])
    ? routine
    : withBlocks(routine, dropUnreachable(blocks));
}

/** None is pending at a routine's start. One that may be spreads along every edge but the one on which a test found none. */
function withoutNeedlessTests(blocks: readonly ssa.Block[], definitions: Definitions): ssa.Block[] {
  const tests = blocks.map((block) => exceptionTestOf(block, definitions));
  const outcomes = blocks.map(({ body }) => outcomeOf(body, definitions));
  const mayEndRaised = new Set<number>();
  for (const [block, outcome] of outcomes.entries())
    if (outcome === "raised" || outcome === "unknown") mayEndRaised.add(block);
  // A set's loop also visits what is added during it.
  for (const block of mayEndRaised) {
    const test = tests[block];
    for (const next of test ? [test.whenRaised] : successorsOf(blocks[block].end))
      if (outcomes[next] === "unchanged") mayEndRaised.add(next);
  }
  return blocks.map((block, number) => {
    const test = tests[number];
    return test && !mayEndRaised.has(number) ? withEnd(block, ssa.Jump(test.otherwise, block.end.span)) : block;
  });
}
