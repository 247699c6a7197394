import type * as ssa from "../../../languages/generated/Ssa.ts";
import type { BlockId, Quantity } from "../../../languages/kit/ids.ts";
import type { Summaries } from "../../driver/pass.ts";
import { type Definitions, definitionsOf } from "./definitions.ts";
import { dominatorsOf } from "./dominators.ts";
import type { Flow } from "./flow.ts";
import { LoopMemory } from "./loop-memory.ts";
import { type Loops, loopsOf } from "./loops.ts";

/** What the passes on loops need to know of a routine. */
export interface LoopAnalysis {
  readonly flow: Flow;
  readonly loops: Loops;
  readonly definitions: Definitions;
  readonly memory: LoopMemory;
  /** The blocks outside a loop that go to its header. */
  entriesOf(header: BlockId): readonly BlockId[];
}

export function analyseLoops(routine: ssa.Routine, flow: Flow, dataSizes: Summaries<Quantity>): LoopAnalysis {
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
