/**
 * mov [spill0], rbx; ret  =>  push rbx; sub rsp, 16; mov [rsp], rbx; add rsp, 16; pop rbx; ret
 *
 * This comes after `allocate-registers`, because only then are the spill slots and the registers to save known. The
 * frame is built on the way into the first blocks that need it (shrink-wrapping), so a path that needs none has none.
 */

import { type PlacedSlot, slotTableSymbol, tableBytes } from "../../../../languages/data/debug-info.ts";
import * as allocated from "../../../../languages/generated/Allocated.ts";
import * as x86 from "../../../../languages/generated/WithFrames.ts";
import type { BlockId } from "../../../../languages/kit/ids.ts";
import { origin } from "../../../../languages/kit/node.ts";
import { reachedFrom, retarget, successorsOf } from "../../../../languages/x86/control.ts";
import { isSpill } from "../../../../languages/x86/registers.ts";
import { keepsVariables } from "../../../driver/options.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { addressSlots } from "./addresses.ts";
import { type Frame, planFrame } from "./frame.ts";
import { epilogue, prologue } from "./prologue.ts";

export const layOutFrames = streamingPass({
  name: "lay-out-frames",
  summary: "Gives each slot an offset from rsp, and adds the code that builds and drops the frame.",
  from: allocated.Allocated,
  to: x86.WithFrames,
  start: ({ name, span }, { options }) => ({
    tables: x86.Program(name, [], span),
    map(definition) {
      if (definition.kind === "Data") return [definition];
      const frame = planFrame(definition, keepsVariables(options));
      return [...(options.debugInfo ? slotTable(definition, frame) : []), layOut(definition, frame)];
    },
  }),
});

/** Tells a debugger where the slots went. */
function slotTable({ name, slots }: allocated.Routine, { slotOffsets, argumentsOffset }: Frame): x86.Data[] {
  const placed = slots.flatMap((slot, at): PlacedSlot[] => {
    if (slot.kind !== "Slot") return [];
    const { name, span, size, align } = slot;
    return [{ name, span, size, align, offset: slotOffsets[at] - argumentsOffset }];
  });
  const bytes = tableBytes(placed);
  return placed.length > 0 ? [x86.Data(slotTableSymbol(name), bytes.length, 1, bytes, [], 0)] : [];
}

/** Each block at which the frame starts has its own copy of the prologue. Past this many, the entry builds it. */
const maxPrologues = 4;

function layOut(routine: allocated.Routine, frame: Frame): x86.FramedRoutine {
  const hasFrame = blocksWithFrame(routine.blocks, frame);
  const blocks = routine.blocks.map((original, number) => {
    const block = addressSlots(original, routine.slots, frame);
    if (!hasFrame[number] || block.end.kind !== "Ret") return block;
    origin.span = block.end.span;
    return x86.Block(block.depth, [...block.body, ...epilogue(frame)], block.end, block.span);
  });

  origin.span = routine.span;
  const prologues = new Map<BlockId, BlockId>();
  const enter = (target: BlockId): BlockId => {
    const first = prologues.get(target) ?? blocks.length;
    if (first === blocks.length) blocks.push(...prologue(frame, first, target));
    prologues.set(target, first);
    return first;
  };
  if (hasFrame[0]) {
    const entry = enter(blocks.push(blocks[0]) - 1);
    blocks[0] = x86.Block(0, [], x86.Jump(entry));
  } else {
    for (let number = 0; number < hasFrame.length; number++) {
      if (hasFrame[number]) continue;
      const end = retarget(blocks[number].end, (next) => (hasFrame[next] ? enter(next) : next));
      blocks[number] = { ...blocks[number], end };
    }
  }
  const spills = routine.slots.filter(isSpill).length;
  return x86.FramedRoutine(routine.name, spills, blocks);
}

/** Once built, the frame stays until the routine returns. */
function blocksWithFrame(blocks: readonly allocated.Block[], { isNeededBy }: Frame): boolean[] {
  const hasFrame = reachedFrom(blocks, (_, number) => isNeededBy[number]);
  if (hasFrame[0]) return hasFrame;
  const exits = blocks.flatMap(({ end }, number) => (hasFrame[number] ? [] : successorsOf(end, number)));
  return new Set(exits.filter((next) => hasFrame[next])).size <= maxPrologues ? hasFrame : hasFrame.fill(true);
}
