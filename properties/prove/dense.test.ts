/** The optimisers on routines that are denser in edge cases than any that a Pascal program gives. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { stageFromText } from "../../passes/graph/testing/text.ts";
import { loadSolver } from "../../tools/host/z3.ts";
import { runsNow } from "../testing/effort.ts";
import { prove } from "./prove.ts";
import { denseRoutines } from "./testing/dense-routines.ts";

const solver = await loadSolver();

test("no pass is refuted on dense random routines, and nearly all that they change are proved", () => {
  const numRuns = runsNow(true) ? 4 : 60;
  const statuses: string[] = [];
  fc.assert(
    fc.property(denseRoutines, (text) => {
      const report = prove(stageFromText(text), solver);
      expect(report.blamed).toBeNull();
      statuses.push(...report.passes.flatMap(({ routines }) => routines.map(({ status }) => status)));
    }),
    { seed: numRuns, numRuns },
  );
  const count = (wanted) => statuses.filter((status) => status === wanted).length;
  expect(count("proved")).toBeGreaterThan(3 * numRuns);
  expect(count("unknown")).toBeLessThanOrEqual(count("proved") / 20);
});
