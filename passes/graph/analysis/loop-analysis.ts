import type * as ssa from "../../../languages/generated/Ssa.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import type { Summaries } from "../../driver/pass.ts";
import { LoopMemory } from "./loop-memory.ts";
import { type Ranges, rangesOf } from "./ranges.ts";
import { type Analysis, analyse } from "./routine-analysis.ts";

/** What the passes on loops need to know of a routine. These two are worked out only if they are asked for. */
export interface LoopAnalysis extends Analysis {
  memory(): LoopMemory;
  ranges(): Ranges;
}

export function analyseLoops(routine: ssa.Routine, dataSizes: Summaries<Quantity>): LoopAnalysis {
  const analysis = analyse(routine);
  let memory: LoopMemory | undefined;
  let ranges: Ranges | undefined;
  return {
    ...analysis,
    memory: () => (memory ??= new LoopMemory(routine, analysis.loops, analysis.definitions, dataSizes)),
    ranges: () => (ranges ??= rangesOf(routine)),
  };
}
