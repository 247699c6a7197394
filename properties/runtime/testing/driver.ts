/** Runs `driver.pas` as a real executable. */
import { join } from "node:path";
import { expect } from "vitest";
import { type Target, targets } from "../../../languages/facts/target.ts";
import { canExecute } from "../../../tools/host/execute.ts";
import { type Compilation, evaluate, openSource, withMutant } from "../../../tools/index.ts";

export const runnableTargets: readonly Target[] = targets.filter(canExecute);

/** Each run is a long script and starts a process, so a few suffice, and shrinking is slow. */
export const fewRuns = { seed: 1, numRuns: 6 };

const built = new Map<string, Compilation>();

function driverFor(target: Target, mutant?: string): Compilation {
  const key = `${target} ${mutant}`;
  const start = openSource(join(import.meta.dirname, "../driver.pas"), {
    target,
    changes: mutant ? [withMutant(mutant)] : [],
  });
  const driver = built.get(key) ?? start.advanceTo(start.plan.steps.length);
  built.set(key, driver);
  return driver;
}

/** All that the driver prints for some commands. Both are bytes, one character each. */
export function answers(target: Target, subject: string, commands: readonly string[], mutant?: string): string {
  const input = Buffer.from([subject, ...commands, ""].join("\n"), "latin1");
  const { ending, stdout, stderr } = evaluate(driverFor(target, mutant), { input });
  expect({ ending, stderr }).toEqual({ ending: { kind: "exited", status: 0 }, stderr: "" });
  return stdout;
}

export const linesOf = (text: string): string[] => text.split("\n").slice(0, -1);
