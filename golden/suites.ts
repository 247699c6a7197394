/** The tests of the golden programs. Vitest gives a whole file to one core, so each suite and target has a file. */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Target } from "../languages/facts/target.ts";
import { runsNow } from "../properties/testing/effort.ts";
import { expectVerified } from "../properties/testing/pascal.ts";
import { flagsFromWords, settingsFrom } from "../tools/cli/flags.ts";
import { type Case, casesIn } from "../tools/host/cases.ts";
import { canExecute } from "../tools/host/execute.ts";
import { evaluate, openSource } from "../tools/index.ts";
import { expectWarnings } from "./warnings.ts";

export const groups = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "dumps")
  .map(({ name }) => name);

export const casesOf = (group: string, target: Target): Case[] =>
  casesIn(join(import.meta.dirname, group)).filter((program) => (program.target ?? target) === target);

export const open = ({ file, flags }: Case, target: Target, ...more: string[]): ReturnType<typeof openSource> =>
  openSource(file, settingsFrom(flagsFromWords([...flags, "--target", target, ...more])));

/** These take too many operations to interpret at every stage. */
const nativeOnly = ["bench", "stress"];

/** Nor can those be interpreted that call on the system for what the interpreters do not model. */
const uninterpreted = [...nativeOnly, "os"];

/** Each takes millions of operations at every stage, and shorter programs make the same calls. */
const tooLongToInterpret = [
  "locks_and_atomics.pas",
  "threads_share_a_list.pas",
  "component_streams.pas",
  "collections_maps.pas",
  "extended_size_and_formats.pas",
];

/** Each module starts a new Node, so the plain -O2 is left to modules.test.ts and to the last stage of `verify`. */
const buildsFor: Readonly<Record<Target, readonly string[]>> = {
  "x86_64-linux": ["-O2", "-O0", "--checked --heap-debug"],
  "wasm32-wasi": ["-O0 --checked --heap-debug"],
};

/** `make test` has time for one target. The early stages, the slowest to interpret, have the same passes on each. */
const isQuickTarget: Readonly<Record<Target, boolean>> = { "x86_64-linux": true, "wasm32-wasi": false };

const isQuickBuild = (group: string, target: Target, flags: string): boolean =>
  isQuickTarget[target] && flags === "-O2" && !nativeOnly.includes(group);

const quickToVerify = ["byref", "core", "modula2", "pitfalls", "regressions", "strings", "threads", "unicode"];

const isQuickToVerify = (group: string, target: Target, name: string): boolean =>
  isQuickTarget[target] && quickToVerify.includes(group) && name !== "managed_churn.pas";

/**
 * Up to the back end, the passes are the same for every target. So for a further target, only the quick groups are
 * verified whole; of the others, every third program is, from there on.
 */
function testedPrograms(group: string, target: Target): { program: Case; from?: string }[] {
  const programs = casesOf(group, target).filter(({ refusal }) => !refusal);
  if (isQuickTarget[target] || quickToVerify.includes(group)) return programs.map((program) => ({ program }));
  return programs.filter((_, index) => index % 3 === 0).map((program) => ({ program, from: "leave-ssa" }));
}

/** Each program is refused, or gives its output and status, in each kind of build. */
export function testBuilds(target: Target): void {
  describe.each(groups)("%s", (group) => {
    for (const program of casesOf(group, target)) {
      const name = basename(program.file);
      const { refusal, input } = program;
      if (refusal) {
        test.runIf(runsNow(true))(`${name} is refused`, () => {
          const code = refusal.code === "any" ? "(?!unsupported)[a-z0-9-]+" : refusal.code;
          const diagnostic = new RegExp(`^[^\\n]*:${refusal.line}:\\d+: error\\[${code}\\]`);
          expect(() => open(program, target).image()).toThrow(diagnostic);
        });
        continue;
      }
      for (const flags of buildsFor[target]) {
        test.runIf(canExecute(target) && runsNow(isQuickBuild(group, target, flags)))(
          `${name} runs with ${flags}`,
          () => {
            const start = open(program, target, ...flags.split(" "));
            const typed = start.after("elaborate");
            expectWarnings(`${group}/${name}`, typed);
            const { ending, stdout, stderr } = evaluate(typed.advanceTo(start.plan.steps.length), { input });
            expect({ ending, stdout }).toEqual({
              ending: { kind: "exited", status: program.status },
              stdout: program.stdout,
            });
            if (program.status === 0) expect(stderr).not.toContain("leak");
          },
        );
      }
    }
  });
}

/** Each program means the same after every pass. */
export function testPasses(target: Target): void {
  for (const group of groups.filter((each) => !uninterpreted.includes(each))) {
    for (const { program, from } of testedPrograms(group, target)) {
      const name = basename(program.file);
      test.runIf(!tooLongToInterpret.includes(name) && runsNow(isQuickToVerify(group, target, name)))(
        `${group}/${name} means the same after every pass`,
        () => {
          const start = open(program, target);
          expectVerified(from ? start.after(from) : start, { input: program.input });
        },
      );
    }
  }
}
