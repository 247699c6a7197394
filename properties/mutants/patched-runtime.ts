/** A fault in a routine of the runtime: a change to its source, listed under the pass that first calls it. */
import type { Plan } from "../../passes/driver/compilation.ts";
import { Runtime } from "../../passes/driver/runtime.ts";
import type { Files } from "../../passes/driver/setting.ts";
import { routeFor } from "../../passes/pipeline.ts";
import type { Heading, Mutant } from "./mutant.ts";

interface Patch extends Heading {
  /** A routine of System that is not inlined, and the file of `runtime/system` that holds it. */
  readonly routine: string;
  readonly file: string;
  readonly replace: string;
  readonly by: string;
}

function patchedFiles(files: Files, { name, file, replace, by }: Patch): Files {
  const path = `system/${file}`;
  const parts = files.read(path)?.split(replace);
  if (parts?.length !== 2) throw new Error(`the mutant ${name} no longer fits runtime/${path}`);
  return { list: files.list, read: (wanted) => (wanted === path ? parts.join(by) : files.read(wanted)) };
}

export function runtimeMutant(patch: Patch): Mutant {
  const symbol = `System.${patch.routine}`;
  const runtimes = new WeakMap<Runtime, Runtime>();

  /** An executable takes only the patched routine through the passes, and links the rest as it was built. */
  function plant(plan: Plan): Plan {
    const runtime = runtimes.get(plan.runtime) ?? new Runtime(patchedFiles(plan.runtime.files, patch));
    runtimes.set(plan.runtime, runtime);
    const { options, library } = plan.setting;
    const linkable: typeof library.linkable = (name) =>
      name === symbol ? runtime.onDemand(routeFor(options).at(-2), options).find(name) : library.linkable(name);
    return { ...plan, runtime, setting: { ...plan.setting, library: { ...library, linkable } } };
  }

  return { name: patch.name, pass: patch.of.name, summary: patch.summary, caughtBy: "fuzz", plant };
}
