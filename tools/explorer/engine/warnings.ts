import { type Diagnostic, formatDiagnostic } from "../../../languages/kit/diagnostics.ts";
import { warningsOf } from "../../../passes/driver/warnings.ts";
import type { Trace } from "./trace.ts";

export interface Warning extends Diagnostic {
  /** With its place, as the command prints it. */
  readonly heading: string;
}

/** None for a program that `elaborate` refuses. */
export function warningsIn({ stages }: Trace): Warning[] {
  const typed = [...stages.values()].find(({ pass }) => pass?.name === "elaborate");
  if (!typed) return [];
  const { sources } = typed.plan.setting;
  return warningsOf(typed).map((warning) => ({
    ...warning,
    heading: formatDiagnostic(warning, sources).split("\n")[0],
  }));
}
