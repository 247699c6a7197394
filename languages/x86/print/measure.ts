import type { Program } from "../../generated/AnyX86.ts";
import { isSpill } from "../registers.ts";

export interface CodeMeasures {
  /** 0 before `encode`. */
  readonly codeBytes: number;
  /** Spill slots, summed over the routines; 0 before `allocate-registers`. */
  readonly spills: number;
}

/** Measures the program's own routines. Of an image, that is those that were linked. */
export function measureX86({ definitions }: Program): CodeMeasures {
  let codeBytes = 0;
  let spills = 0;
  for (const definition of definitions) {
    if (definition.kind === "Data" || (definition.kind === "Placed" && !definition.own)) continue;
    spills += definition.kind === "Routine" ? definition.slots.filter(isSpill).length : definition.spills;
    if (definition.kind === "Code") codeBytes += definition.bytes.length;
    else if (definition.kind === "Placed" && definition.section === "text") codeBytes += definition.size;
  }
  return { codeBytes, spills };
}
