/** `course` and `grade` as a teacher runs them. Whether each exercise tells right from wrong is tested in docs/course. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const root = resolve(import.meta.dirname, "../../..");
const command = process.env.NANOPAS_COMMAND ?? join(root, "dist/nanopas.js");
const cwd = mkdtempSync(join(tmpdir(), "nanopas-grade-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const nanopas = (...args: string[]) => spawnSync(process.execPath, [command, ...args], { cwd, encoding: "utf8" });
const read = (name: string) => readFileSync(join(cwd, name), "utf8");
const solution = readFileSync(join(root, "docs/course/solutions/5-phis.mjs"), "utf8");
const running = (body: string) => `export default { name: "mine", replace: "leave-ssa", run(program) { ${body} } };`;

const worthless = {
  "empty.mjs": "export default [];",
  "elsewhere.mjs": 'export default { name: "mine", after: "leave-ssa", run: (program) => program };',
  "exits.mjs": "process.exit(0);",
  "dies.mjs": running('process.kill(process.pid, "SIGKILL");'),
  "forges.mjs": running('process.send({ tests: [{ status: "passed", points: 1 }] }); return program;'),
  "prints.mjs": `console.log('[{"score": 1}]'); ${running("return program;")}`,
  "throws.mts": running("const depth: number = program.nothing.here;"),
  "syntax.mjs": running("return program +;"),
};
const others = {
  "solution.mjs": solution,
  "chance.mjs": solution.replace("run(program) {", "run(program) { if (Math.random() < 0.5) return program;"),
  "loops.mjs": running("for (;;);"),
};
for (const [name, text] of Object.entries({ ...worthless, ...others })) writeFileSync(join(cwd, name), text);

test("course writes each starter with its page, and never over a student's work", () => {
  expect(nanopas("course", "term").status).toBe(0);
  const names = readdirSync(join(cwd, "term"));
  expect(names.filter((name) => name.endsWith(".mjs")).length).toBe(12);
  for (const page of names.filter((name) => name.endsWith(".md"))) {
    const prose = read(`term/${page}`).replace(/```.*?```|`.*?`/gs, "");
    const links = [...prose.matchAll(/\]\(([^)#]+)/g)].map(([, link]) => new URL(link, `file://${cwd}/term/`));
    expect(links.filter((link) => link.protocol === "file:" && !existsSync(link))).toEqual([]);
  }
  writeFileSync(join(cwd, "term/1-tags.mjs"), "mine");
  expect(nanopas("course", "term").stdout).toMatch(/^Left as they were: 1-tags\.mjs/m);
  expect(read("term/1-tags.mjs")).toBe("mine");
});

test("a class is graded in one call, and a file gets the same grade each time", () => {
  const files = ["solution.mjs", "term/5-phis.mjs", "chance.mjs", "chance.mjs", ...Object.keys(worthless)];
  const { status, stdout } = nanopas("grade", "5-phis", ...files, "--json", "--junit", "class.xml");
  const grades = JSON.parse(stdout);
  const [right, starter, once, again, ...rest] = grades;
  expect([status, grades.map(({ file }) => file), right.score]).toEqual([1, files, 1]);
  expect(rest.map(({ file, score }) => [file, score])).toEqual(Object.keys(worthless).map((file) => [file, 0]));
  expect(once).toEqual(again);
  expect([starter, once].map(({ score }) => score > 0 && score < 1)).toEqual([true, true]);

  const named = (name: string) => starter.tests.find((each) => each.name === name);
  expect(named("swap")).toMatchObject({ status: "failed", hint: expect.stringContaining("read before") });
  expect(named("random-programs").counterexample.program.split("\n").length).toBeLessThan(25);
  expect(named("proof").detail).toMatch(/^refuted/);
  expect(rest.find(({ file }) => file === "throws.mts").tests[0].detail).toContain("throws.mts:1:");
  expect(read("class.xml")).toContain("term/5-phis.mjs: swap");
});

test("a submission that loops is stopped at the time limit", () => {
  const { status, stdout } = nanopas("grade", "5-phis", "loops.mjs", "--time-limit", "1");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/more than 1 seconds in all.*loops\.mjs scores 0\./s)]);
});

test.each([
  [["13-nothing", "solution.mjs"], "there is no exercise 13-nothing; there are 1-tags"],
  [["5-phis", "solution.mjs", "missing.mjs"], "there is no file missing.mjs"],
])("grade %s is a wrong call", (args, message) => {
  expect(nanopas("grade", ...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
