/** A student writes, fuzzes and grades a pass in an exported site. The tests follow on from one another. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, afterEach, expect, test } from "vitest";
import { exercises } from "../../properties/course/exercises/index.ts";
import { pick, press, showing, startFixture, textOf, typeProgram, yours } from "./testing/browser.ts";

const fixture = await startFixture();
const site = fixture.exportSite("course");
const page = await fixture.open(site);
afterEach(() => expect(fixture.mishaps.splice(0)).toEqual([]));
afterAll(() => fixture.close());

const course = join(import.meta.dirname, "../../docs/course");
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

const choosePass = (on: Page, label: string) => on.getByLabel("Your pass", { exact: true }).selectOption({ label });
const startExercise = (on: Page, name: string) => on.getByLabel("Your pass", { exact: true }).selectOption(name);

async function typePass(on: Page, text: string) {
  await on.click(".pass-editor .cm-content");
  await on.keyboard.press("ControlOrMeta+A");
  await on.keyboard.insertText(text);
  await on.keyboard.press("ControlOrMeta+Enter");
}

const plugin = (name: string, body: string) =>
  `export default { name: "${name}", after: "elaborate", run(program: object) {\n${body}\nreturn program } }`;

test("the site has each starter, and nothing that only a solution has", () => {
  const assets = join(fixture.folder, "courses/course/assets");
  const scripts = readdirSync(assets)
    .map((name) => read(assets, name))
    .join("");
  const longLines = (text: string) =>
    text
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => /^[^`"\\$]{50,}$/.test(line));
  const kitPages = ["graph", "x86-kit", "library"].map((name) => read(course, `../${name}.md`)).join("");
  for (const { name } of exercises) {
    const [starter, solution] = ["exercises", "solutions"].map((folder) => read(course, folder, `${name}.mjs`));
    const shown = starter + read(course, `${name}.md`) + kitPages;
    expect(
      longLines(starter).filter((line) => !scripts.includes(line)),
      name,
    ).toEqual([]);
    expect(
      longLines(solution).filter((line) => scripts.includes(line) && !shown.includes(line)),
      name,
    ).toEqual([]);
  }
});

test("an exercise brings its starter, lesson and grammars, and its effect shows", async () => {
  await typeProgram(page, "begin WriteLn('my own') end.");
  await startExercise(page, "5-phis");
  await showing(page, "my-leave-ssa");
  await textOf(page, ".before.removed", "phi(");
  await textOf(page, ".lesson h1", "Leaving SSA");
  await press(page, "Grammars");
  expect(await textOf(page, ".grammars .removed code")).toMatch(/^Phi\(/);
  expect(await textOf(page, ".grammars .added code")).toMatch(/^Copy\(/);
  await page.waitForSelector(".pass.agrees[data-pass=my-leave-ssa]");
});

test("grading opens a counterexample, beside the pass and the user's program", async () => {
  for (const name of ["Grade", "Grade the pass"]) await press(page, name);
  await page
    .locator(".tests .failed", { hasText: /^✗swap/ })
    .getByRole("button")
    .first()
    .click();
  await textOf(page, ".verdict", "my-leave-ssa is at fault");
  await textOf(page, ".source .cm-content", "Swapped");
  expect(await yours(page)).toEqual(["threadvar.pas, edited", "swap.pas"]);
  await press(page, "5-phis.mts");
  await textOf(page, ".score", /: 0\.\d+ of 1/);
});

test("a solution from the disk scores 1 without the proof, and saves as a file that the command takes", async () => {
  await page.setInputFiles(".pass-editor [type=file]", join(course, "solutions/5-phis.mjs"));
  await page.waitForSelector(".pass.agrees[data-pass=my-leave-ssa]");
  await press(page, "Grade the pass");
  await textOf(page, ".score", ": 1 of 1");
  expect(await textOf(page, ".tests .inconclusive")).toMatch(/proof\s+not run/);
  await textOf(page, ".examining", "the score leaves it out");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  await download.saveAs(join(fixture.folder, download.suggestedFilename()));
  expect(fixture.nanopas("passes", "--plugin", "5-phis.mts")).toContain("my-leave-ssa");
});

test("fuzzing finds the template's fault, and the program opens", async () => {
  await choosePass(page, "A pass of your own");
  await showing(page, "my-pass");
  for (const name of ["Lesson", "Analyses and an editor"]) await press(page, name);
  await textOf(page, ".lesson", "dominatorsOf");
  await press(page, "Fuzz");
  await page.getByLabel("Seed").fill("1");
  await press(page, "Fuzz the pass");
  await textOf(page, ".conclusion", "was shrunk");
  await page.getByRole("button", { name: "Open the counterexample" }).click();
  await textOf(page, ".source .cm-content", "div 2");
  await textOf(page, ".verdict", "my-pass is at fault");
  await press(page, "my-pass.mts");
});

test("fuzzing can be stopped, and says if the pass has changed nothing", async () => {
  await typePass(page, plugin("mine", ""));
  await textOf(page, ".examining", "about an earlier version");
  await press(page, "Fuzz the pass");
  await textOf(page, ".conclusion", "No fault so far");
  await page.locator(".examining").getByRole("button", { name: "Stop" }).click();
  await textOf(page, ".conclusion", "mine changed none of them");
});

test.each([
  ["bad syntax", plugin("mine", "const = 1;"), "my-pass.mts:2: Unexpected token"],
  ["a throw", plugin("mine", "\nprogram.no.such;"), "my-pass.mts:3: Cannot read"],
  ["an endless loop", plugin("mine", "\n\nwhile (true);"), "my-pass.mts:4: this loop has not ended"],
  ["a wrong import", '\nimport { Phy } from "nanopas/languages/Ssa"; Phy', "my-pass.mts:2: .*did you mean Phi"],
])("%s names its line, and a click goes there", async (_, text, message) => {
  await typePass(page, text);
  await page.locator(".failure .placed", { hasText: new RegExp(message) }).click();
  await page.waitForSelector(".pass-editor .cm-focused");
  const line = text.split("\n")[Number(/\d/.exec(message)) - 1];
  expect(await textOf(page, ".pass-editor .cm-activeLine")).toBe(line);
  await page.waitForSelector(".pass-editor .cm-activeLine .cm-lintRange-error");
});

test("a pass can import every kit of the package, runs in a worker, and outlasts a reload", async () => {
  const kits = Object.keys(JSON.parse(read(course, "../../package.json")).exports).filter(
    (path) => path !== "./package.json",
  );
  const imports = kits.map(
    (path, at) => `import * as k${at} from "nanopas${path.slice(1).replace("*", "Ssa")}"; k${at};`,
  );
  await typePass(page, imports.join("\n") + plugin("mine", "console.log(typeof document, typeof importScripts);"));
  await press(page, "Log");
  await page.reload();
  await textOf(page, ".log", "undefined function");
  await pick(page, "threadvar.pas, edited");
  await textOf(page, ".source .cm-content", "my own");
  await page.waitForSelector(".pass[data-pass=mine]");
});

test("a pass in a link runs only once the user says so", async () => {
  await press(page, "my-pass.mts");
  await typePass(page, `console.log("it ran");\n${plugin("linked", "")}`);
  await press(page, "Copy link");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();
  // Notes whether the code is ever sent to a worker.
  const spy = `const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (JSON.stringify(message).includes("it ran")) sessionStorage.wasSent = true;
      post.call(this, message, ...rest);
    };`;
  const other = await fixture.open(link, spy);
  const wasSent = () => other.evaluate(() => "wasSent" in sessionStorage);
  async function expectHeld(program: string) {
    await other.waitForSelector(".view[aria-busy=false] .comparison");
    await textOf(other, ".after", program);
    await other.getByRole("button", { name: "my-pass.mts (not run)" }).waitFor();
    expect(await wasSent()).toBe(false);
  }
  await other.click(".pass[data-pass=elaborate]");
  await expectHeld("my own");
  await other.click(".pass-editor .cm-content");
  await other.keyboard.insertText(" ");
  await press(other, "threadvar.pas");
  await typeProgram(other, "begin WriteLn('edited') end.");
  await expectHeld("edited");
  await other.reload();
  await expectHeld("edited");
  await choosePass(other, "No pass of your own");
  await other.goBack();
  await expectHeld("edited");
  await choosePass(other, "No pass of your own");
  await choosePass(other, "my-pass.mts (2)");
  await expectHeld("edited");
  for (const name of ["Log", "Run this pass"]) await press(other, name);
  await textOf(other, ".log", "it ran");
  expect(await wasSent()).toBe(true);
});
