import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { targets } from "../languages/facts/target.ts";
import { expectBackEndVerified, expectVerified } from "../properties/testing/pascal.ts";
import { flagsFromWords, settingsFrom } from "../tools/cli/flags.ts";
import { type Case, casesIn } from "../tools/host/cases.ts";
import { canExecute } from "../tools/host/execute.ts";
import { evaluate, openSource } from "../tools/index.ts";

const groups = readdirSync(import.meta.dirname, { withFileTypes: true }).filter(
  (entry) => entry.isDirectory() && entry.name !== "dumps",
);

/** These take too many operations to interpret at every stage. */
const nativeOnly = ["bench", "stress"];

/** `make test-thorough` adds the combinations that cost most and tell least. */
const thorough = process.env.MODE === "thorough";

function builds(group, target) {
  if (!thorough && group === "bench") return ["-O2"];
  // Each module starts a new Node. modules.test.ts runs nearly all of them at -O2 without that cost.
  if (!thorough && target === "wasm32-wasi") return ["--checked --heap-debug"];
  return ["-O2", "-O0", "--checked --heap-debug"];
}

/** The early stages are the slowest to interpret, and both targets share their passes. */
function stagesToVerify(group, target, name) {
  if (nativeOnly.includes(group)) return "none";
  if (thorough) return "all";
  if (target === "wasm32-wasi") return ["core", "strings", "byref", "objects"].includes(group) ? "back end" : "none";
  // Its 80,000 rounds take minutes to interpret. few_locked_rounds.pas stands in for it.
  if (name === "locks_and_atomics.pas") return "none";
  return ["library", "runtime"].includes(group) ? "back end" : "all";
}

describe.each(targets.flatMap((target) => groups.map(({ name }) => [name, target])))("%s on %s", (group, target) => {
  const open = ({ file, flags }: Case, ...more: string[]) =>
    openSource(file, settingsFrom(flagsFromWords([...flags, "--target", target, ...more])));
  const cases = casesIn(join(import.meta.dirname, group)).filter((program) => (program.target ?? target) === target);

  for (const program of cases) {
    const name = basename(program.file);
    const { refusal, input } = program;
    if (refusal) {
      test(`${name} is refused`, () => {
        const code = refusal.code === "any" ? "(?!unsupported)[a-z0-9-]+" : refusal.code;
        expect(() => open(program).image()).toThrow(new RegExp(`^[^\\n]*:${refusal.line}:\\d+: error\\[${code}\\]`));
      });
      continue;
    }
    test.skipIf(!canExecute(target)).each(builds(group, target))(`${name} runs with %s`, (flags) => {
      const start = open(program, ...flags.split(" "));
      const { ending, stdout, stderr } = evaluate(start.advanceTo(start.plan.steps.length), { input });
      expect({ ending, stdout }).toEqual({
        ending: { kind: "exited", status: program.status },
        stdout: program.stdout,
      });
      if (program.status === 0) expect(stderr).not.toContain("leak");
    });
    const stages = stagesToVerify(group, target, name);
    if (stages === "all")
      test(`${name} means the same after every pass`, () => expectVerified(open(program), { input }));
    if (stages === "back end")
      test(`${name} means the same through the back end`, () => expectBackEndVerified(open(program), { input }));
  }
});
