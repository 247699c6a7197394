/**
 * mov t, a; add t, b  =>  add eax, dword [spill0]
 *
 * This comes after `impose-calling-convention`, which has said which registers a call needs, and before
 * `lay-out-frames`, which needs to know the spill slots and the callee-saved registers that are used.
 *
 * Priority-based colouring of live ranges, in one round. There is no interference graph: a table says which registers
 * are taken at each position, so the work grows with the code and not with the pairs of values.
 */
import * as x86 from "../../../../languages/generated/Allocated.ts";
import * as virtual from "../../../../languages/generated/Conventional.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { assignRegisters, assignSlots } from "./assign.ts";
import { coalesce } from "./coalesce.ts";
import type { LiveRange } from "./live-range.ts";
import { extendAcrossBlocks } from "./liveness.ts";
import { Locations } from "./locations.ts";
import { rewriteBlocks } from "./rewrite.ts";
import { Survey } from "./survey.ts";

export const allocateRegisters = streamingPass({
  name: "allocate-registers",
  summary: "Gives each virtual register a physical one or a spill slot.",
  from: virtual.Conventional,
  to: x86.Allocated,
  start: ({ name, span }) => ({
    tables: x86.Program(name, [], span),
    map: (definition) => [definition.kind === "Data" ? definition : allocate(definition)],
  }),
});

/** The live ranges of a routine, each with its register or slot. The explorer draws them. */
export function chooseHomes({ slots, blocks }: virtual.Routine): {
  survey: Survey;
  ranges: LiveRange[];
  spills: (x86.Spill | x86.VectorSpill)[];
} {
  const survey = new Survey(blocks);
  extendAcrossBlocks(blocks, survey);
  coalesce(survey.copies);
  const ranges = survey.ranges.filter((range) => range.mergedInto === null);
  assignRegisters(ranges, survey.occupancy);
  return { survey, ranges, spills: assignSlots(ranges, slots.length) };
}

function allocate(routine: virtual.Routine): x86.Routine {
  const { name, slots, blocks, span } = routine;
  const { survey, spills } = chooseHomes(routine);
  const locations = new Locations(survey, slots.length + spills.length);
  const rewritten = rewriteBlocks(blocks, survey, locations);
  for (let spare = 0; spare < locations.spareSlots; spare++) spills.push(x86.Spill("", 0));
  return x86.Routine(name, [...slots, ...spills], rewritten, span);
}
