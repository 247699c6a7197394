/** Puts a plug-in's choice of registers into the code, with the built-in allocator's spill code. */
import * as allocated from "../../languages/generated/Allocated.ts";
import type * as x86 from "../../languages/generated/Conventional.ts";
import { bit } from "../../languages/x86/registers.ts";
import { assignSlots } from "../../passes/back/x86/allocate-registers/assign.ts";
import { extendAcrossBlocks } from "../../passes/back/x86/allocate-registers/liveness.ts";
import { Locations } from "../../passes/back/x86/allocate-registers/locations.ts";
import { rewriteBlocks } from "../../passes/back/x86/allocate-registers/rewrite.ts";
import { Survey } from "../../passes/back/x86/allocate-registers/survey.ts";
import { choicesFor, type Key, virtualsOf } from "./registers.ts";

/** A virtual register that has no home is spilled. A choice is followed even if it loses a value: `verify` tells that. */
export function withHomes(routine: x86.Routine, homes: ReadonlyMap<Key, Key | undefined>): allocated.Routine {
  const { name, slots, blocks, span } = routine;
  const survey = new Survey(blocks);
  extendAcrossBlocks(blocks, survey);
  for (const [key, virtual] of virtualsOf(routine)) {
    const [home, range] = [homes.get(key), survey.rangeOfVirtual[virtual.number]];
    if (home === undefined || range === undefined) continue;
    if (!choicesFor(virtual).includes(home))
      throw new Error(`in ${name}, the home ${JSON.stringify(home)} is not among the choices for an ${virtual.type}`);
    range.register = home;
    // Else the register would be saved around each call, and the choice would not be the plug-in's alone.
    range.callWeight = 0;
    const { segments } = range;
    for (let at = 0; at < segments.length; at += 2) survey.occupancy.take(bit(home), segments[at], segments[at + 1]);
  }
  const spills = assignSlots(survey.ranges, slots.length);
  const locations = new Locations(survey, slots.length + spills.length);
  const rewritten = rewriteBlocks(blocks, survey, locations);
  const spares = Array.from({ length: locations.spareSlots }, () => allocated.Spill("", 0));
  return allocated.Routine(name, [...slots, ...spills, ...spares], rewritten, span);
}
