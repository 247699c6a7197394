/** How the commands that compile a program print its warnings. */
import { isatty } from "node:tty";
import { type Diagnostic, formatDiagnostic, placed } from "../../languages/kit/diagnostics.ts";
import type { SourceFile } from "../../languages/kit/sources.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { elaborated, warningsOf } from "../../passes/driver/warnings.ts";
import { write } from "../host/streams.ts";

export interface WarningFlags {
  /** False for `--no-warnings`. */
  readonly warnings?: boolean;
}

const mostShown = 50;

export function printWarnings(warnings: readonly Diagnostic[], sources: readonly SourceFile[]): void {
  for (const warning of warnings.slice(0, mostShown)) write(2, `${formatDiagnostic(warning, sources)}\n`);
  if (warnings.length > mostShown)
    write(2, `nanopas: ${warnings.length - mostShown} more not shown; \`nanopas build --json\` lists every warning\n`);
}

export function printAsJson(diagnostics: readonly Diagnostic[], sources: readonly SourceFile[]): void {
  const entries = diagnostics.map((diagnostic) => placed(diagnostic, sources));
  write(1, `${JSON.stringify(entries, null, 2)}\n`);
}

/**
 * For a command that goes on to run the program, which shares its standard error. A person at a terminal gets the
 * warnings; a file or a pipe gets only what the program writes.
 */
export const warnsAtTerminal = (flags: WarningFlags): boolean => flags.warnings === true && isatty(2);

/** `compile` is given the program after `elaborate`. */
export async function warningAtTerminal<T>(
  start: Compilation,
  flags: WarningFlags,
  compile: (typed: Compilation) => T | Promise<T>,
): Promise<T> {
  const typed = elaborated(start);
  const compiled = await compile(typed);
  if (warnsAtTerminal(flags)) printWarnings(warningsOf(typed), typed.plan.setting.sources);
  return compiled;
}
