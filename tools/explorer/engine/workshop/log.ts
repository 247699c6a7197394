import { PluginFault } from "../../../../passes/driver/errors.ts";
import { about } from "../about.ts";
import type { Trace } from "../trace.ts";
import type { LoadedPass } from "./loaded-pass.ts";

/** What a pass prints as it loads, and as it and its invariants run once more on the program. */
export function logOf({ printedAtLoad, printout }: LoadedPass, trace: Trace): string[] {
  const inputs = [...trace.stages.values()].map((stage) => stage.skipUntaken());
  const printed = printout.during(() => {
    try {
      for (const before of inputs) if (before.plan.steps[before.done]?.isPlugin) about(before, before.next());
    } catch (error) {
      // The page has the failure from the trace. What was printed up to it helps most.
      if (!(error instanceof PluginFault)) throw error;
    }
  });
  return [...printedAtLoad, ...printed];
}
