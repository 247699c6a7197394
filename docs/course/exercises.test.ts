/** Each exercise tells right from wrong. A classic mistake is an edit to the solution, in `mistakes`. */
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { exercises } from "../../properties/course/exercises/index.ts";
import { Grader } from "../../properties/course/grade.ts";
import { scoreOf, type TestResult } from "../../properties/course/results.ts";
import { gradingHost } from "../../tools/api/grade.ts";
import { pluginsIn } from "../../tools/api/plugins.ts";

const here = import.meta.dirname;
const scratch = mkdtempSync(join(tmpdir(), "nanopas-mistakes-"));
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(exercises.map((exercise) => [exercise.name, exercise] as const))("%s", (name, exercise) => {
  const fileIn = (folder: string) => join(here, folder, `${name}.mjs`);
  let shared: Grader | undefined;
  async function graded(plugins) {
    shared ??= new Grader(exercise, { ...(await gradingHost(exercise)), shrinkingTries: 0 });
    return shared.grade(plugins);
  }

  test("has a page, and its solution passes every test", async () => {
    expect(existsSync(join(here, `${name}.md`))).toBe(true);
    const results = [...(await graded(await pluginsIn(fileIn("solutions"))))];
    expect(results.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(scoreOf(results)).toBe(1);
  });

  test("its starter runs, and is far from done", async () => {
    const results = [...(await graded(await pluginsIn(fileIn("exercises"))))];
    expect(results.filter(({ detail }) => detail?.includes("the plug-in"))).toEqual([]);
    expect(scoreOf(results)).toBeLessThan(0.7);
  });

  test("doing nothing scores 0", async () => {
    const idle = { name: "idle", [exercise.position]: exercise.pass, run: (program) => program };
    expect(scoreOf([...(await graded([idle]))])).toBe(0);
  });

  test("three classic mistakes each fail the test that is aimed at it", async () => {
    const { default: mistakes } = await import(fileIn("mistakes"));
    expect(mistakes.length).toBeGreaterThanOrEqual(3);
    for (const [index, { mistake, caughtBy, edit }] of mistakes.entries()) {
      const parts = readFileSync(fileIn("solutions"), "utf8").split(edit[0]);
      expect(parts.length, mistake).toBe(2);
      const file = join(scratch, `${name}-${index}.mjs`);
      writeFileSync(file, parts.join(edit[1]));
      let result: TestResult | undefined;
      for (result of await graded(await pluginsIn(file))) if (result.name === caughtBy) break;
      expect(result, mistake).toMatchObject({ name: caughtBy, status: "failed" });
      expect(result?.detail, mistake).not.toMatch(/is not defined|is not a function/);
    }
  });
});
