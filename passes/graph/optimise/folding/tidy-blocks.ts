/** Joins blocks that always follow each other, and sends edges past blocks whose outcome they already know. */
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { mapTargets, successorsOf } from "../../../../languages/graph/flow.ts";
import { useCountsOf } from "../../../../languages/graph/operands.ts";
import { identityTable, none } from "../../../../languages/graph/tables.ts";
import type { Definitions } from "../../analysis/effects.ts";
import { flowOf, isReentered } from "../../analysis/flow.ts";
import { relationHolds } from "../../kit/arithmetic.ts";
import { dropUnreachable, hasPhis, inputFrom, mapPhis, mapSources, withEnd } from "../../kit/editing.ts";

export function tidyBlocks(original: readonly ssa.Block[], definitions: Definitions): ssa.Block[] {
  const blocks = original.slice();
  mergeChains(blocks);
  threadEdges(blocks, definitions);
  return dropUnreachable(blocks);
}

/** a: ...; goto b   b: ...   =>   a: ...; ...   when nothing else goes to b. */
function mergeChains(blocks: ssa.Block[]): void {
  const { order, predecessors, successors } = flowOf(blocks);
  const mergedInto = identityTable(blocks.length);

  for (const head of order) {
    if (mergedInto[head] !== head) continue;
    let { end } = blocks[head];
    let body: ssa.Instruction[] | undefined;
    while (end.kind === "Jump" && predecessors[end.target].length === 1 && !hasPhis(blocks[end.target])) {
      body ??= blocks[head].body.slice();
      for (const instruction of blocks[end.target].body) body.push(instruction);
      mergedInto[end.target] = head;
      end = blocks[end.target].end;
    }
    if (body) blocks[head] = ssa.Block(body, end, blocks[head].span);
  }
  // The phis also lose their inputs along branches that have just been decided.
  for (const block of order) {
    if (!hasPhis(blocks[block])) continue;
    const follow = (source: number): number => (successors[source].includes(block) ? mergedInto[source] : none);
    blocks[block] = mapPhis(blocks[block], (phi) => mapSources(phi, follow));
  }
}

/**
 * a: goto b   b: t := phi(a: 1, ...); if t <> 0 goto c else d   =>   a: goto c
 *
 * This is what an inlined Boolean function leaves behind. An empty block that only jumps is the simplest case.
 */
function threadEdges(blocks: ssa.Block[], definitions: Definitions): void {
  if (!blocks.some(({ body }) => body.length === 0 || (body.length === 1 && body[0].kind === "Phi"))) return;
  const flow = flowOf(blocks);
  let useCounts: number[] | undefined;
  for (const middle of flow.order) {
    const { body, end } = blocks[middle];
    if (middle === 0 || body.length > 1 || isReentered(flow, middle)) continue;
    let targetFrom: (source: number) => number;
    if (body.length === 0 && end.kind === "Jump" && !hasPhis(blocks[end.target])) targetFrom = () => end.target;
    else if (body.length === 1 && body[0].kind === "Phi" && end.kind === "Branch" && end.left === body[0].to) {
      const [phi, bound] = [body[0], definitions[end.right]];
      if (bound?.kind !== "Int" || !phi.values.some((value) => definitions[value]?.kind === "Int")) continue;
      useCounts ??= useCountsOf(
        flow.order.map((block) => blocks[block]),
        definitions.length,
      );
      if (useCounts[phi.to] > 1) continue;
      targetFrom = (source) => {
        const input = definitions[inputFrom(phi, source)];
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
}
