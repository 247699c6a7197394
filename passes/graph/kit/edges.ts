/** Changes to the edges between blocks, made in a pass's own list of blocks. Each keeps the phis right. */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import * as forms from "../../../languages/generated/GraphForms.ts";
import { mapTargets, successorsOf } from "../../../languages/graph/flow.ts";
import { none } from "../../../languages/graph/tables.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { type BlockOf, mapPhis, mapSources, withEnd } from "./editing.ts";

/** For a new edge: what a phi at its target gets along it. */
export type PhiInput = (phi: graph.Phi, target: BlockId) => RegisterId;

const noInput: PhiInput = (_, target) => {
  throw new Error(`block ${target} has phis, so a new edge to it needs an input for each`);
};

export const redirected = (end: graph.Ending, from: BlockId, to: BlockId): graph.Ending =>
  mapTargets(end, (target) => (target === from ? to : target));

/** What the phis of `target` got from one block, they now get from another; or not at all, if that is `none`. */
export function renameSource<I extends graph.Instruction>(
  blocks: BlockOf<I>[],
  target: BlockId,
  from: BlockId,
  to: BlockId,
): void {
  blocks[target] = mapPhis(blocks[target], (phi) => mapSources(phi, (source) => (source === from ? to : source)));
}

/** The phis of the blocks that it no longer goes to lose an input, and those of its new targets gain one. */
export function replaceEnding<I extends graph.Instruction>(
  blocks: BlockOf<I>[],
  block: BlockId,
  end: graph.Ending,
  input: PhiInput = noInput,
): void {
  const [before, after] = [new Set(successorsOf(blocks[block].end)), new Set(successorsOf(end))];
  blocks[block] = withEnd(blocks[block], end);
  for (const target of after) {
    if (before.has(target)) continue;
    blocks[target] = mapPhis(blocks[target], (phi) =>
      graph.Phi(phi.to, [...phi.sources, block], [...phi.values, input(phi, target)], phi.span),
    );
  }
  for (const target of before) if (!after.has(target)) renameSource(blocks, target, block, none);
}

/** The ending, given that it never goes to `target`. */
export function withoutTarget(end: graph.Ending, target: BlockId): graph.Ending {
  const others = successorsOf(end).filter((other) => other !== target);
  if (others.length > 1) return redirected(end, target, others[0]);
  return others.length === 1 ? graph.Jump(others[0], end.span) : graph.Unreachable(end.span);
}

/** Puts a new block on an edge, and gives its number. */
export function splitEdge<I extends graph.Instruction>(
  blocks: BlockOf<I>[],
  source: BlockId,
  target: BlockId,
  body: readonly I[],
): BlockId {
  const { end } = blocks[source];
  const middle = blocks.push(forms.Block(body, graph.Jump(target, end.span), end.span)) - 1;
  blocks[source] = withEnd(blocks[source], redirected(end, target, middle));
  renameSource(blocks, target, source, middle);
  return middle;
}
