import { formatDiagnostic, Refusal } from "../../languages/kit/diagnostics.ts";
import { languageBreach } from "./checking.ts";
import { Compilation } from "./compilation.ts";

/** Routines alone can go through any pass, but can be run or linked only if they define all that they name. */
export function expectWhole({ plan, program, done }: Compilation): void {
  if (!plan.setting.isPartial) return;
  const breach = languageBreach(
    new Compilation({ ...plan, setting: { ...plan.setting, isPartial: false } }, program, done),
  );
  if (breach?.invariant !== "symbols-defined") return;
  const diagnostic = {
    code: breach.invariant,
    message: `${breach.message}, so this cannot be run`,
    span: breach.span ?? 0,
  };
  const refusal = new Refusal([diagnostic]);
  refusal.message = formatDiagnostic(diagnostic, plan.setting.sources);
  throw refusal;
}
