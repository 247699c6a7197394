/**
 * branch l, b1, b2; b1: ...  =>  jge b2; b1: ...
 *
 * This is the last pass before `encode`, since any that adds a block would spoil the order. By now allocation has left
 * many blocks empty that held only copies. Those get no place, and jumps go straight past them.
 */

import * as x86 from "../../../languages/generated/Ordered.ts";
import * as framed from "../../../languages/generated/WithFrames.ts";
import { none, table } from "../../../languages/graph/tables.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import { coldBlocksOf, opposite, retarget, successorsOf } from "../../../languages/x86/control.ts";
import { streamingPass } from "../../driver/pass.ts";
import { type Edges, flowAlong } from "../../graph/analysis/flow.ts";
import { arrange, placesIn } from "./arrange.ts";

export const orderBlocks = streamingPass({
  name: "order-blocks",
  summary: "Puts blocks in an order in which most jumps fall through, with cold code last.",
  from: framed.WithFrames,
  to: x86.Ordered,
  start: ({ name, span }) => ({
    tables: x86.Program(name, [], span),
    map(definition) {
      if (definition.kind === "Data") return [definition];
      const { name, spills, blocks, span } = definition;
      const destinations = finalDestinations(blocks);
      const successors = blocks.map(({ end }, number) => successorsOf(end, number).map((next) => destinations[next]));
      const cold = coldBlocksOf(blocks);
      // Out of line, a block is in no loop, and its jump back must not be taken for one.
      const placed = blocks.map((block, number) => (cold[number] && block.depth > 0 ? { ...block, depth: 0 } : block));
      const order = chooseOrder(blocks, successors, cold);
      return [x86.FramedRoutine(name, spills, placeBlocks(placed, order, destinations), span)];
    },
  }),
});

/** For each block, the first that does something when control goes there. */
function finalDestinations(blocks: readonly framed.Block[]): BlockId[] {
  const destinations = table(blocks.length, -1);
  const passed: BlockId[] = [];
  for (let start = 0; start < blocks.length; start++) {
    let block = start;
    while (destinations[block] < 0) {
      const { body, end } = blocks[block];
      destinations[block] = block;
      if (body.length > 0 || end.kind !== "Jump") break;
      passed.push(block);
      block = end.target;
    }
    for (let empty = passed.pop(); empty !== undefined; empty = passed.pop()) destinations[empty] = destinations[block];
  }
  return destinations;
}

/** Loops in one piece, and cold blocks last. */
function chooseOrder(blocks: readonly framed.Block[], successors: Edges, cold: readonly boolean[]): BlockId[] {
  const flow = flowAlong(successors);
  const { order, depth } = arrange(flow);
  const places = placesIn(order, blocks.length);
  const lastLatch = table(blocks.length, none);
  for (const block of order) {
    for (const next of successors[block]) if (places[next] <= places[block] && !cold[block]) lastLatch[next] = block;
  }
  const mayLeave = (block: BlockId): boolean =>
    blocks[block].end.kind === "Branch" && successors[block].some((next) => depth[next] < depth[block] && !cold[next]);
  const jumpsBack = (head: BlockId): boolean =>
    lastLatch[head] !== none && !cold[head] && blocks[lastLatch[head]].end.kind === "Jump";
  // A loop that tests at its head has the head moved to its end, so that each round takes one jump and not two.
  const isRotated = (head: BlockId): boolean => jumpsBack(head) && mayLeave(head);
  // For the same reason, what comes between a loop's last test and its head, such as copies, is moved to its start.
  const isLedByLatch = (head: BlockId): boolean =>
    jumpsBack(head) &&
    !mayLeave(head) &&
    lastLatch[head] !== head &&
    flow.predecessors[lastLatch[head]].every(mayLeave);
  const leads = (block: BlockId): boolean =>
    successors[block].some((next) => lastLatch[next] === block && isLedByLatch(next));

  const warm: BlockId[] = [];
  for (const block of order) {
    if (isLedByLatch(block)) warm.push(lastLatch[block]);
    if (!cold[block] && !isRotated(block) && !leads(block)) warm.push(block);
    for (const next of successors[block]) if (lastLatch[next] === block && isRotated(next)) warm.push(next);
  }
  return warm.concat(order.filter((block) => cold[block]));
}

function placeBlocks(blocks: readonly framed.Block[], order: readonly BlockId[], destinations: BlockId[]): x86.Block[] {
  // A branch of which neither way comes next takes a second block, for a jump.
  const places = table(blocks.length, 0);
  let count = 0;
  for (let index = 0; index < order.length; index++) {
    const { end } = blocks[order[index]];
    const next = order.at(index + 1);
    places[order[index]] = count;
    count +=
      end.kind === "Branch" && destinations[end.whenTrue] !== next && destinations[end.whenFalse] !== next ? 2 : 1;
  }

  const placeOf = (block: BlockId): BlockId => places[destinations[block]];
  const placed: x86.Block[] = [];
  for (let index = 0; index < order.length; index++) {
    const { depth, body, end, span } = blocks[order[index]];
    const isNext = (block: BlockId): boolean => destinations[block] === order.at(index + 1);
    if (end.kind === "Jump") {
      placed.push(
        x86.Block(
          depth,
          body,
          isNext(end.target) ? x86.FallThrough(end.span) : x86.Jump(placeOf(end.target), end.span),
          span,
        ),
      );
    } else if (end.kind !== "Branch") placed.push(x86.Block(depth, body, retarget(end, placeOf), span));
    else {
      // The conditional jump is the one that stays in a loop.
      const { condition, whenTrue, whenFalse } = end;
      const flips = isNext(whenTrue) || (!isNext(whenFalse) && placeOf(whenFalse) < placeOf(whenTrue));
      const [taken, other] = flips ? [whenFalse, whenTrue] : [whenTrue, whenFalse];
      placed.push(
        x86.Block(depth, body, x86.JumpIf(flips ? opposite[condition] : condition, placeOf(taken), end.span), span),
      );
      if (!isNext(other)) placed.push(x86.Block(depth, [], x86.Jump(placeOf(other), end.span), span));
    }
  }
  return placed;
}
