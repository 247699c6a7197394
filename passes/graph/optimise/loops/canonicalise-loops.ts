/**
 * a: goto head   b: goto head   ...   c: goto head   d: goto head
 *   =>   a, b: goto preheader   preheader: goto head   ...   c, d: goto latch   latch: goto head
 *
 * The passes on loops then have one place for what runs before a loop, and one for what runs between its rounds. They
 * leave any other loop alone. This follows `tidy-blocks`, which would take the new blocks out again.
 */
import { LoopsCanonical } from "../../../../languages/generated/LoopsCanonical.ts";
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { streamingPass } from "../../../driver/pass.ts";
import type { Analysis } from "../../analysis/routine-analysis.ts";
import { isCanonical } from "../../analysis/simple-loops.ts";
import { Editor } from "../../kit/editor.ts";
import { eachRoutineWithLoops } from "../../kit/loop-pass.ts";

export const canonicaliseLoops = streamingPass({
  name: "canonicalise-loops",
  summary: "Gives each loop one block that leads into it, and one that goes round.",
  from: ssa.Ssa,
  to: LoopsCanonical,
  start: (tables, _, newSummaries) => eachRoutineWithLoops(tables, newSummaries, canonicalise),
});

function canonicalise(routine: ssa.Routine, analysis: Analysis): ssa.Routine {
  const headers = analysis.loops.headers.filter((header) => !isCanonical(routine, analysis, header));
  if (headers.length === 0) return routine;
  const editor = new Editor(routine);
  for (const header of headers) {
    editor.insertBeforeLoop(header, analysis.entriesOf(header));
    // Gathering the edges that go round is the same work as gathering those that go in.
    const latches = analysis.latchesOf(header);
    if (latches.length > 1) editor.insertBeforeLoop(header, latches);
  }
  return editor.finish();
}
