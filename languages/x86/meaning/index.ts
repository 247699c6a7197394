/** The meaning of every x86-64 language before the image. Machine code is decoded and then run like the rest. */
import type { Data, Definition } from "../../generated/AnyX86.ts";
import type { Node } from "../../kit/node.ts";
import { findIn, ownRoutinesOf } from "../../machine/library.ts";
import { run } from "../../machine/machine.ts";
import type { Interpreter } from "../../machine/outcome.ts";
import { Preparations } from "../../machine/preparations.ts";
import { Undecodable } from "./decode/reader.ts";
import { type Loaded, X86Execution } from "./execution.ts";
import { type Runnable, runnable, type Source } from "./routines.ts";

export interface RunnableProgram extends Node {
  readonly definitions: readonly (Source | Data)[];
}

const isData = (definition: Definition): definition is Data => definition.kind === "Data";

const runnables = new Preparations<Source, Runnable>();

export const interpretX86: Interpreter<RunnableProgram> = (program, runtime, experiment) =>
  run<Source>(experiment, (machine) => {
    function findData(name: string): Data | undefined {
      const found = program.definitions.find((definition) => definition.name === name) ?? runtime.find(name);
      return found && isData(found) ? found : undefined;
    }
    const own = new Set(program.definitions);
    const loaded = new Map<Source, Loaded>();
    const prepare = (source: Source): Loaded => {
      const known = loaded.get(source);
      if (known) return known;
      try {
        const world = own.has(source) ? experiment.world : null;
        const routine = runnables.of(source, source.name, world, () => runnable(source, findData));
        const fresh = { routine, inRuntime: world === null };
        loaded.set(source, fresh);
        return fresh;
      } catch (thrown) {
        if (thrown instanceof Undecodable) machine.monitor.violate("makes-sense", thrown.message);
        throw thrown;
      }
    };
    return {
      find: findIn<Source>(program, runtime),
      isRoutine: runtime.isRoutine,
      ownRoutines: ownRoutinesOf(program),
      start: (thread, routine, argument) => new X86Execution(machine, thread, prepare, routine, argument),
    };
  });
