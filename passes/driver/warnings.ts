/** Runs the analyses of `passes/warnings` on a program. */
import { type Program, Typed } from "../../languages/generated/Typed.ts";
import type { Diagnostic } from "../../languages/kit/diagnostics.ts";
import type { Node } from "../../languages/kit/node.ts";
import { constantComparisons } from "../warnings/constant-comparisons.ts";
import type { Compilation } from "./compilation.ts";

const isTyped = (stage: Compilation, _program: Node): _program is Program => stage.language === Typed;

/**
 * The warnings about a program, in the order of its sources. It is elaborated first if need be, which throws `Refusal`
 * if it is not valid. A program that is past `elaborate` has none.
 */
export function warningsOf(start: Compilation): Diagnostic[] {
  const elaborated = start.plan.steps.findIndex(({ pass }) => pass.name === "elaborate") + 1;
  const stage = start.done < elaborated ? start.advanceTo(elaborated) : start;
  if (!isTyped(stage, stage.program)) return [];
  return constantComparisons(stage.program)
    .map((complaint): Diagnostic => ({ ...complaint, severity: "warning" }))
    .sort((a, b) => a.span - b.span);
}
