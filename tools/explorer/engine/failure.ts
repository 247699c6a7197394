import { type Diagnostic, Refusal } from "../../../languages/kit/diagnostics.ts";
import { isStackOverflow, PluginFault, WrongCall } from "../../../passes/driver/errors.ts";

/** Why a program got no further. */
export interface Failure {
  readonly message: string;
  readonly diagnostics: readonly Diagnostic[];
}

function messageOf(error: unknown): string {
  if (isStackOverflow(error)) return "this program nests too deeply for a browser's stack; use `nanopas show`";
  if (error instanceof Refusal || error instanceof WrongCall || error instanceof PluginFault) return error.message;
  return `internal error: ${error instanceof Error ? error.message : error}`;
}

export const failureOf = (error: unknown): Failure => ({
  message: messageOf(error),
  diagnostics: error instanceof Refusal ? error.diagnostics : [],
});
