/** Which slots of two versions are the same variable. A slot's address is left open, so any pairing of equals is sound. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import type { SlotId } from "../../../languages/kit/ids.ts";
import type { AlignedClaim, Claim } from "../claim.ts";

const areAlike = (a: graph.Slot, b: graph.Slot): boolean => a.size === b.size && a.align <= b.align;

/** The routine with some of its slots first. */
function reordered(routine: graph.Routine, first: readonly SlotId[]): graph.Routine {
  if (first.every((slot, index) => slot === index)) return routine;
  const order = [...new Set([...first, ...routine.slots.keys()])];
  const numbers = new Map(order.map((slot, index) => [slot, index]));
  const renumbered = (node: graph.Instruction): graph.Instruction =>
    node.kind === "SlotAddress" ? { ...node, slot: numbers.get(node.slot) ?? node.slot } : node;
  const blocks = routine.blocks.map((block) => ({ ...block, body: block.body.map(renumbered) }));
  return { ...routine, blocks, slots: order.map((slot) => routine.slots[slot]) };
}

export function withSharedSlots(claim: Claim): AlignedClaim {
  const { before, after } = claim;
  const partners = new Map<SlotId, SlotId>();
  const free = new Set(before.slots.keys());
  const pair = (matches: (a: graph.Slot, b: graph.Slot) => boolean): void => {
    for (const [number, slot] of after.slots.entries()) {
      if (partners.has(number)) continue;
      for (const other of free) {
        if (!areAlike(before.slots[other], slot) || !matches(before.slots[other], slot)) continue;
        partners.set(number, other);
        free.delete(other);
        break;
      }
    }
  };
  pair((a, b) => a === b);
  pair((a, b) => a.name === b.name);
  if (before.slots.length === after.slots.length) pair(() => true);
  const pairs = [...partners].sort(([, a], [, b]) => a - b);
  return {
    ...claim,
    before: reordered(
      before,
      pairs.map(([, slot]) => slot),
    ),
    after: reordered(
      after,
      pairs.map(([slot]) => slot),
    ),
    sharedSlots: pairs.length,
  };
}
