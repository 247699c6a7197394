/**
 * mov t, a; add t, b  =>  add eax, dword [spill0]
 *
 * Priority-based colouring of live ranges, in one round. There is no interference graph: a table says which registers
 * are taken at each position, so the work grows with the code and not with the pairs of values.
 */
import * as x86 from "../../../languages/generated/Allocated.ts";
import * as virtual from "../../../languages/generated/Conventional.ts";
import { streamingPass } from "../../framework/pass.ts";
import { assignRegisters, assignSlots } from "./assign.ts";
import { coalesce } from "./coalesce.ts";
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

function allocate({ name, slots, blocks, span }: virtual.Routine): x86.Routine {
  const survey = new Survey(blocks);
  extendAcrossBlocks(blocks, survey);
  coalesce(survey.copies);
  const ranges = survey.ranges.filter((range) => range.mergedInto === null);
  assignRegisters(ranges, survey.occupancy);
  const spills = assignSlots(ranges, slots.length);

  const locations = new Locations(survey, slots.length + spills.length);
  const rewritten = rewriteBlocks(blocks, survey, locations);
  for (let spare = 0; spare < locations.spareSlots; spare++) spills.push(x86.Spill("", 0));
  return x86.Routine(name, [...slots, ...spills], rewritten, span);
}
