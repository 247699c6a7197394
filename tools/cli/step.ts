import { write } from "../host/streams.ts";
import { contentsOf, plain } from "../stepper/screen.ts";
import { stepsOf } from "../stepper/steps.ts";
import { interact } from "../stepper/terminal.ts";
import { type CheckFlags, evaluateStage } from "./check.ts";
import { withInput } from "./input.ts";

export const step = (
  file: string,
  args: readonly string[],
  flags: CheckFlags & { readonly routine?: string },
): Promise<number> =>
  withInput(file, flags, async (start) => {
    const done = flags.after === undefined ? 0 : start.stepsThrough(flags.after);
    const steps = stepsOf(start, flags.routine);
    // After a pass that it does not take, the program stands as the pass before left it.
    const first = Math.max(
      steps.findLastIndex(({ stage }) => stage.done <= done),
      0,
    );
    if (process.stdin.isTTY && process.stdout.isTTY) {
      await interact(steps, first, (stage) => evaluateStage(stage, args, flags));
      return 0;
    }
    for (const each of steps.slice(first)) {
      const lines = [`== ${each.heading}`, each.summary, ...contentsOf(each, "diff").map(plain)];
      write(1, `${lines.join("\n")}\n\n`);
    }
    return 0;
  });
