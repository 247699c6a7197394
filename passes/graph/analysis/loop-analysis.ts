import type * as ssa from "../../../languages/generated/Ssa.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import type { Summaries } from "../../driver/pass.ts";
import { LoopMemory } from "./loop-memory.ts";
import { type Analysis, analyse } from "./routine-analysis.ts";

/** What the passes on loops need to know of a routine. */
export interface LoopAnalysis extends Analysis {
  readonly memory: LoopMemory;
}

export function analyseLoops(routine: ssa.Routine, dataSizes: Summaries<Quantity>): LoopAnalysis {
  const analysis = analyse(routine);
  return { ...analysis, memory: new LoopMemory(routine, analysis.loops, analysis.definitions, dataSizes) };
}
