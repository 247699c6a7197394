import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { targets } from "../languages/facts/target.ts";
import { runsNow } from "../properties/testing/effort.ts";
import { expectVerified } from "../properties/testing/pascal.ts";
import { flagsFromWords, settingsFrom } from "../tools/cli/flags.ts";
import { type Case, casesIn } from "../tools/host/cases.ts";
import { canExecute } from "../tools/host/execute.ts";
import { evaluate, openSource } from "../tools/index.ts";

const groups = readdirSync(import.meta.dirname, { withFileTypes: true }).filter(
  (entry) => entry.isDirectory() && entry.name !== "dumps",
);

/** These take too many operations to interpret at every stage. */
const nativeOnly = ["bench", "stress"];

const builds = ["-O2", "-O0", "--checked --heap-debug"];

/** Each module starts a new Node; modules.test.ts runs them without that cost. */
const isQuickBuild = (group, target, flags) =>
  target === "x86_64-linux" && flags === "-O2" && !nativeOnly.includes(group);

/** The early stages are the slowest to interpret, and both targets share their passes. */
const isQuickToVerify = (group, target, name) =>
  target === "x86_64-linux" &&
  !["library", "runtime", "language"].includes(group) &&
  !["locks_and_atomics.pas", "managed_churn.pas"].includes(name);

describe.each(targets.flatMap((target) => groups.map(({ name }) => [name, target])))("%s on %s", (group, target) => {
  const open = ({ file, flags }: Case, ...more: string[]) =>
    openSource(file, settingsFrom(flagsFromWords([...flags, "--target", target, ...more])));
  const cases = casesIn(join(import.meta.dirname, group)).filter((program) => (program.target ?? target) === target);

  for (const program of cases) {
    const name = basename(program.file);
    const { refusal, input } = program;
    if (refusal) {
      test.runIf(runsNow(true))(`${name} is refused`, () => {
        const code = refusal.code === "any" ? "(?!unsupported)[a-z0-9-]+" : refusal.code;
        expect(() => open(program).image()).toThrow(new RegExp(`^[^\\n]*:${refusal.line}:\\d+: error\\[${code}\\]`));
      });
      continue;
    }
    const wanted = builds.filter((flags) => runsNow(isQuickBuild(group, target, flags)));
    test.skipIf(!canExecute(target)).each(wanted)(`${name} runs with %s`, (flags) => {
      const start = open(program, ...flags.split(" "));
      const { ending, stdout, stderr } = evaluate(start.advanceTo(start.plan.steps.length), { input });
      expect({ ending, stdout }).toEqual({
        ending: { kind: "exited", status: program.status },
        stdout: program.stdout,
      });
      if (program.status === 0) expect(stderr).not.toContain("leak");
    });
    test.runIf(!nativeOnly.includes(group) && runsNow(isQuickToVerify(group, target, name)))(
      `${name} means the same after every pass`,
      () => expectVerified(open(program), { input }),
    );
  }
});
