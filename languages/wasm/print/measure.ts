import type { Program } from "../../generated/AnyWasm.ts";
import type { CodeMeasures } from "../../x86/print/measure.ts";

/** Measures the program's own routines. It is the engine that allocates registers, so there are no spills to count. */
export function measureWasm({ definitions }: Program): CodeMeasures {
  let codeBytes = 0;
  for (const each of definitions) {
    if (each.kind === "Code") codeBytes += each.bytes.length;
    else if (each.kind === "Placed" && each.own && each.section === "code") codeBytes += each.size;
  }
  return { codeBytes, spills: 0 };
}
