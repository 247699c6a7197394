/** The meaning of the control-flow graph languages. One interpreter serves them all, with phis or with copies. */
import type * as graph from "../../generated/AnyGraph.ts";
import { findIn, ownRoutinesOf } from "../../machine/library.ts";
import { run } from "../../machine/machine.ts";
import type { Interpreter } from "../../machine/outcome.ts";
import { Preparations } from "../../machine/preparations.ts";
import { GraphExecution } from "./execution.ts";
import { cutIntoRuns, link, type Prepared, prepare, type Unlinked } from "./prepare.ts";

const unlinked = new Preparations<graph.Routine, Unlinked>();

export const interpretGraph: Interpreter<graph.Program> = (program, runtime, experiment) =>
  run<graph.Routine>(experiment, (machine) => {
    const own = new Set(program.definitions);
    const prepared = new Map<graph.Routine, Prepared>();
    const preparedOf = (routine: graph.Routine): Prepared => {
      let found = prepared.get(routine);
      if (found === undefined) {
        const world = own.has(routine) ? experiment.world : null;
        const { announce } = machine.monitor;
        found =
          world && announce
            ? prepare(routine, machine, undefined, announce)
            : link(unlinked.of(routine, routine.name, world, cutIntoRuns), machine);
        prepared.set(routine, found);
      }
      return found;
    };
    return {
      find: findIn<graph.Routine>(program, runtime),
      isRoutine: runtime.isRoutine,
      ownRoutines: ownRoutinesOf(program),
      start: (thread, routine, argument) => new GraphExecution(machine, thread, preparedOf, routine, argument),
    };
  });
