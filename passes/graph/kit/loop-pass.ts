import type * as ssa from "../../../languages/generated/Ssa.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import type { NewSummaries } from "../../driver/pass.ts";
import { analyseLoops, type LoopAnalysis } from "../analysis/loop-analysis.ts";
import { hasBackwardEdge, inForwardOrder } from "./editing.ts";
import { eachRoutine, type Mapping } from "./routine-pass.ts";

/** Starts a pass that changes only routines with loops. It notes each global's size, to tell which loads cannot fault. */
export function eachRoutineWithLoops(
  program: ssa.Program,
  newSummaries: NewSummaries,
  change: (routine: ssa.Routine, analysis: LoopAnalysis) => ssa.Routine,
): Mapping<ssa.Routine, ssa.Routine> {
  const dataSizes = newSummaries<Quantity>();
  const { tables, map } = eachRoutine(program, (original: ssa.Routine) => {
    if (!hasBackwardEdge(original)) return original;
    const routine = inForwardOrder(original);
    return change(routine, analyseLoops(routine, dataSizes));
  });
  return {
    tables,
    map(definition) {
      if (definition.kind === "Data") dataSizes.set(definition.name, definition.size);
      return map(definition);
    },
  };
}
