/** What the front ends note for the warnings. None of it changes what a program means, so no language holds it. */

import type { Program } from "../../languages/generated/Typed.ts";

export interface Remarks {
  /** The program before `debugInfo` added to it: the code that lists its variables would hide that some are never set. */
  asWritten?: Program;
  /** The codes of the warnings that directives turn off, from each span up to the next that is listed. In no order. */
  readonly silences: { readonly span: number; readonly codes: readonly string[] }[];
  /** The symbols of the routines that are declared `noreturn`. */
  readonly noReturn: Set<string>;
}

export const newRemarks = (): Remarks => ({ silences: [], noReturn: new Set() });
