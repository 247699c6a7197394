/**
 * a: x; goto b   b: y   =>   a: x; y      when nothing else goes to b
 * a: goto b   b: goto c   =>   a: goto c      and so past a branch whose outcome the edge decides
 *
 * It follows the passes that decide branches and so leave chains of blocks. The passes after it then see longer blocks,
 * and `straighten-branches` arms of one block each.
 */
import * as ssa from "../../../languages/generated/Ssa.ts";
import { Tidied } from "../../../languages/generated/Tidied.ts";
import { mapTargets, successorsOf, targetsOf } from "../../../languages/graph/flow.ts";
import { useCountsOf } from "../../../languages/graph/operands.ts";
import { identityTable, none, table } from "../../../languages/graph/tables.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { relationHolds } from "../analysis/arithmetic.ts";
import { type Definitions, definitionsOf } from "../analysis/definitions.ts";
import { flowOf, isReentered } from "../analysis/flow.ts";
import {
  dropUnreachable,
  hasPhis,
  inForwardOrder,
  inputFrom,
  mapPhis,
  mapSources,
  withBlocks,
  withEnd,
} from "../kit/editing.ts";
import { hasNeedlessPhi, rewriteInstructions, untilPhisAreNeeded } from "../kit/rewriting.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const tidyBlocks = streamingPass({
  name: "tidy-blocks",
  summary: "Joins blocks that always follow each other, and sends edges past blocks whose outcome they decide.",
  from: ssa.Ssa,
  to: Tidied,
  start: (tables) => eachRoutine(tables, untilPhisAreNeeded(tidy)),
});

function tidy(original: ssa.Routine): ssa.Routine {
  const routine = hasNeedlessPhi(original) ? rewriteInstructions(original, () => ({})) : inForwardOrder(original);
  const merged = mergeChains(routine);
  const threaded = threadEdges(merged);
  return threaded === merged ? merged : mergeChains(threaded);
}

function mergeChains(routine: ssa.Routine): ssa.Routine {
  const blocks = routine.blocks.slice();
  const entries = table(blocks.length, 0);
  for (const { end } of blocks) for (const target of targetsOf(end)) entries[target]++;
  const mergedInto = identityTable(blocks.length);
  let mergedAny = false;

  for (let head = 0; head < blocks.length; head++) {
    if (mergedInto[head] !== head) continue;
    let { end } = blocks[head];
    let body: ssa.Instruction[] | undefined;
    while (end.kind === "Jump" && entries[end.target] === 1 && !hasPhis(blocks[end.target])) {
      body ??= blocks[head].body.slice();
      for (const instruction of blocks[end.target].body) body.push(instruction);
      mergedInto[end.target] = head;
      end = blocks[end.target].end;
    }
    if (body === undefined) continue;
    blocks[head] = ssa.Block(body, end, blocks[head].span);
    mergedAny = true;
  }
  if (!mergedAny) return routine;
  const follow = (phi: ssa.Phi): ssa.Phi => mapSources(phi, (source) => mergedInto[source]);
  return withBlocks(routine, dropUnreachable(blocks.map((block) => mapPhis(block, follow))));
}

/** Whether a block only jumps, or only branches on its own phi. */
function onlyForwards({ body, end }: ssa.Block): boolean {
  if (body.length === 0) return end.kind === "Jump";
  return body.length === 1 && body[0].kind === "Phi" && end.kind === "Branch" && end.left === body[0].to;
}

/**
 * a: goto b   b: t := phi(a: 1, ...); if t <> 0 goto c else d   =>   a: goto c
 *
 * This is what an inlined Boolean function leaves behind. An empty block that only jumps is the simplest case.
 */
function threadEdges(routine: ssa.Routine): ssa.Routine {
  if (!routine.blocks.some(onlyForwards)) return routine;
  const blocks = routine.blocks.slice();
  const flow = flowOf(blocks);
  let definitions: Definitions | undefined;
  let useCounts: number[] | undefined;
  for (const middle of flow.order) {
    if (middle === 0 || !onlyForwards(blocks[middle]) || isReentered(flow, middle)) continue;
    const { body, end } = blocks[middle];
    const phi = body.at(0);
    let targetFrom: (source: BlockId) => BlockId;
    if (end.kind === "Jump" && !hasPhis(blocks[end.target])) targetFrom = () => end.target;
    else if (end.kind === "Branch" && phi?.kind === "Phi") {
      definitions ??= definitionsOf(routine);
      const inputs = phi.values.map((value) => definitions?.[value]);
      const bound = definitions[end.right];
      if (bound?.kind !== "Int" || !inputs.some((input) => input?.kind === "Int")) continue;
      useCounts ??= useCountsOf(blocks, definitions.length);
      if (useCounts[phi.to] > 1) continue;
      targetFrom = (source) => {
        const input = inputs[phi.sources.indexOf(source)];
        if (input?.kind !== "Int") return none;
        return relationHolds(end.relation, end.type, input.value, bound.value) ? end.whenTrue : end.whenFalse;
      };
    } else continue;

    for (const source of flow.predecessors[middle]) {
      const target = targetFrom(source);
      const successors = successorsOf(blocks[source].end);
      // A phi could not tell two edges from one block apart.
      if (target === none || !successors.includes(middle) || (hasPhis(blocks[target]) && successors.includes(target)))
        continue;
      blocks[source] = withEnd(
        blocks[source],
        mapTargets(blocks[source].end, (block) => (block === middle ? target : block)),
      );
      blocks[target] = mapPhis(blocks[target], (phi) =>
        ssa.Phi(phi.to, [...phi.sources, source], [...phi.values, inputFrom(phi, middle)], phi.span),
      );
    }
  }
  const threaded = withBlocks(routine, blocks);
  return threaded === routine ? routine : withBlocks(routine, dropUnreachable(blocks));
}
