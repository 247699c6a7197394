/** A property for each pass, on programs that are aimed at it. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { targets } from "../languages/facts/target.ts";
import { harnessFor } from "../tools/host/harness.ts";
import { openSnapshot, openText, passes, programs, snapshotOf } from "../tools/index.ts";
import { shareOf } from "./testing/effort.ts";
import { isRunnable } from "./verify/evaluate.ts";
import { Verifier } from "./verify/verifier.ts";

const seed = Number(process.env.NANOPAS_SEED ?? 1);

/** Each pass, with the first target whose route has it. */
const routes = targets.toReversed().flatMap((target) => passes({ target }).map(({ name }) => [name, target] as const));
const everyPass = [...new Map(routes)].map(([pass, target], index) => ({ pass, target, index }));

describe.each(shareOf(everyPass, 2))("$pass", ({ pass, target, index }) => {
  test("fits its schema, keeps its invariants and the behaviour, is deterministic, and survives a snapshot", () => {
    const holds = (source: string) => {
      const start = openText(source, { target });
      const before = start.advanceTo(start.stepsThrough(pass) - 1);
      const verifier = new Verifier(harnessFor({ fuel: 20_000_000 }));
      if (isRunnable(before))
        expect(verifier.run(openText(source, { target }).after("elaborate")).status).toBe("agrees");

      const { verdict, stage } = verifier.step(before);
      const isForeign = verdict.status === "inconclusive" && verdict.detail?.includes("this machine");
      if (!isForeign) expect(verdict).toEqual({ status: isRunnable(stage) ? "agrees" : "not-runnable" });

      const snapshot = JSON.stringify(snapshotOf(stage));
      expect(JSON.stringify(snapshotOf(openText(source, { target }).after(pass))) === snapshot).toBe(true);
      expect(openSnapshot(snapshot).program).toEqual(stage.program);
    };
    fc.assert(fc.property(programs({ pass }, { target }), holds), { seed: 1000 * seed + index, numRuns: 3 });
  });
});
