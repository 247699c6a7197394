import type * as x86 from "../../../languages/generated/AnyX86.ts";
import type { Violation } from "../../../languages/kit/invariant.ts";
import { definitionsOf, firstViolation, violation } from "../../../languages/x86/check/routines.ts";

export const blocksFallThrough = {
  name: "blocks-fall-through",
  summary: "No block jumps to the next one, and the last does not run off the end.",
  check: (program: x86.Program): Violation | undefined =>
    firstViolation(definitionsOf(program, "FramedRoutine"), (routine) =>
      firstViolation(routine.blocks, ({ end }, number) => {
        if (end.kind === "Jump" && end.target === number + 1) return violation(routine, "jumps to the next block", end);
        const falls = end.kind === "FallThrough" || end.kind === "JumpIf";
        return falls && number === routine.blocks.length - 1 ? violation(routine, "runs off its end", end) : undefined;
      }),
    ),
};
