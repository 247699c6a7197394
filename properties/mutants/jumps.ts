/** Faults in lowering jumps out of a routine. */
import { lowerHandlers } from "../../passes/tree/desugar/lower-handlers.ts";
import { lowerJumps } from "../../passes/tree/exceptions/lower-jumps.ts";
import { block } from "../../passes/tree/kit/build.ts";
import type { Mutant } from "./mutant.ts";
import { mutant } from "./trees.ts";

export const jumpMutants: readonly Mutant[] = [
  mutant({
    name: "handler-takes-jump",
    of: lowerHandlers,
    summary: "An `except` part takes a jump that should pass it.",
    output: {
      If: ({ condition }) =>
        condition.kind === "Call" &&
        condition.callee.kind === "Direct" &&
        condition.callee.name === "System.IsJump" &&
        block(),
    },
  }),
  mutant({
    name: "jump-lands-at-other-label",
    of: lowerJumps,
    summary: "A landing numbers its labels from the last, and the gotos from the first.",
    input: { Landing: (landing) => ({ ...landing, labels: landing.labels.toReversed() }) },
  }),
];
