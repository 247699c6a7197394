import { threadBlock } from "../../facts/runtime.ts";
import type { TlsAssigned } from "../../generated/TlsAssigned.ts";
import type { LanguageInvariant } from "../../kit/invariant.ts";
import { findFault } from "./never.ts";

export const offsetsAlignedAndDisjoint: LanguageInvariant<TlsAssigned> = {
  name: "threadvar-offsets-aligned-and-disjoint",
  summary:
    "Each threadvar has one offset, aligned for its type, inside its part of the block and apart from the others.",
  check(program, { setting }) {
    const { size, slots } = program.threads;
    let free: number = setting.isRuntime ? threadBlock.runtimeStart : threadBlock.programStart;
    for (const slot of slots.toSorted((a, b) => a.offset - b.offset)) {
      const type = program.types[slot.type];
      const at = `${slot.name} at ${slot.offset}`;
      if (slot.offset % type.align !== 0) return { message: `${at} is not aligned to ${type.align}`, node: slot };
      if (slot.offset < free) return { message: `${at} overlaps what ends at ${free}`, node: slot };
      free = slot.offset + type.size;
      if (free > size) return { message: `${at} ends past the block's ${size} bytes`, node: slot };
    }
    const offsets = new Map(slots.map(({ name, offset }) => [name, offset]));
    return findFault(
      program,
      (node) =>
        node.kind === "ThreadIdent" &&
        node.offset !== offsets.get(node.name) &&
        `${node.name} is used at ${node.offset}, which is not its offset`,
    );
  },
};
