/** What a pass has to say of its own choices. It is worked out again on request, so a build pays nothing for it. */
import { lineOf } from "../../languages/kit/sources.ts";
import type { Compilation } from "./compilation.ts";
import type { Explanation } from "./pass.ts";

export interface PlacedExplanation extends Explanation {
  /** As `sum.pas:7`; null if the program has no sources. */
  readonly place: string | null;
}

/** Of the pass that comes next. */
export function explanationsOf({ plan, program, done }: Compilation): PlacedExplanation[] {
  return (plan.steps[done]?.pass.explain?.(program) ?? []).map((explanation) => {
    const found = lineOf(plan.setting.sources, explanation.span);
    return { ...explanation, place: found && `${found.file.path}:${found.line}` };
  });
}
