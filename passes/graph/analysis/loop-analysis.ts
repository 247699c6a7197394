import type * as ssa from "../../../languages/generated/Ssa.ts";
import type { Summaries } from "../../driver/pass.ts";
import { LoopMemory } from "../optimise/loop-memory.ts";
import { dominatorsOf } from "./dominators.ts";
import { type Definitions, definitionsOf } from "./effects.ts";
import type { Flow } from "./flow.ts";
import { type Loops, loopsOf } from "./loops.ts";

/** What both steps of `hoist-invariants` need to know of a routine. */
export interface LoopAnalysis {
  readonly flow: Flow;
  readonly loops: Loops;
  readonly definitions: Definitions;
  readonly memory: LoopMemory;
  /** The blocks outside a loop that go to its header. */
  entriesOf(header: number): readonly number[];
}

export function analyseLoops(routine: ssa.Routine, flow: Flow, dataSizes: Summaries<number>): LoopAnalysis {
  const dominators = dominatorsOf(flow);
  const loops = loopsOf(flow, dominators);
  const definitions = definitionsOf(routine);
  return {
    flow,
    loops,
    definitions,
    memory: new LoopMemory(routine, loops, definitions, dataSizes),
    entriesOf: (header) => flow.predecessors[header].filter((source) => !dominators.dominates(header, source)),
  };
}
