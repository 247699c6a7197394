import type * as graph from "../../../languages/generated/AnyGraph.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { mapTargets } from "../../../languages/graph/flow.ts";
import { none } from "../../../languages/graph/tables.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import type { PhiInput } from "./edges.ts";
import { type BlockOf, inputFrom, mapPhis, mapSources, phisOf } from "./editing.ts";
import type { Editor } from "./editor.ts";

type Block = BlockOf<graph.Instruction>;

/**
 * Adds a copy of some blocks, after `change`, and gives each one's number. Edges among them stay within the copy, and
 * nothing leads into it yet. It sets the same registers as the original, so the result must go to `constructSsa`.
 */
export function copyBlocks(
  editor: Editor<graph.Copy>,
  blocks: readonly BlockId[],
  change: (block: BlockId) => Block = (block) => editor.blocks[block],
): (block: BlockId) => BlockId {
  const originals = blocks.map(change);
  const copies = new Map(
    blocks.map((block, index) => [block, editor.addBlock([], ssa.Unreachable(originals[index].span))]),
  );
  const copyOf = (block: BlockId): BlockId => copies.get(block) ?? block;
  blocks.forEach((block, index) => {
    editor.setEnd(copyOf(block), mapTargets(originals[index].end, copyOf), (phi) => inputFrom(phi, block));
  });
  blocks.forEach((block, index) => {
    const { body } = mapPhis(originals[index], (phi) => mapSources(phi, (source) => copies.get(source) ?? none));
    editor.setBody(copyOf(block), body);
  });
  return copyOf;
}

/** For a new edge into a copy of a block: each phi gets what the original's got from `source`. */
export const inputsOf =
  (original: graph.Block, source: BlockId): PhiInput =>
  ({ to }) =>
    inputFrom(phisOf(original).filter((phi) => phi.to === to)[0], source);
