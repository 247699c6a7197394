/** Routines alone can go through any pass, but can be run or linked only if they define all that they name. */
import { type Complaint, Refusal } from "../../languages/kit/diagnostics.ts";
import { languageBreach } from "./checking.ts";
import { Compilation } from "./compilation.ts";

export function whyNotWhole({ plan, program, done }: Compilation): Complaint | undefined {
  if (!plan.setting.isPartial) return undefined;
  const asWhole = new Compilation({ ...plan, setting: { ...plan.setting, isPartial: false } }, program, done);
  const breach = languageBreach(asWhole);
  if (breach?.invariant !== "symbols-defined") return undefined;
  return { code: breach.invariant, message: `${breach.message}, so this cannot be run`, span: breach.span ?? 0 };
}

export function expectWhole(stage: Compilation): void {
  const diagnostic = whyNotWhole(stage);
  if (diagnostic) throw new Refusal([diagnostic]).quoting(stage.plan.setting.sources);
}
