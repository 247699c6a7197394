/** The exported site in Chromium. The tests share one page, whose workers keep the compiled runtime. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { goTo, press, showing, startFixture, textOf, typeProgram } from "./testing/browser.ts";

const fixture = await startFixture();
const site = fixture.exportSite("plain");
let page: Page;

const texts = (selector: string) => page.locator(selector).allInnerTexts();
const listed = () => page.locator(".pass").evaluateAll((all) => all.map((pass) => pass.getAttribute("data-pass")));
const choose = (label: string, option: string) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });
const verdict = () => textOf(page, "[role=status][aria-busy=false]");
const poll = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 60_000 });

async function example(title: string, pass: string) {
  await choose("Example", title);
  await showing(page, pass);
}

async function program(text: string, word: string) {
  await typeProgram(page, text);
  await goTo(page, "elaborate");
  await textOf(page, ".view[aria-busy=false] .after", word);
}

async function run(button: string) {
  await press(page, "Run");
  await press(page, button);
  await textOf(page, ".ending", "Exit status");
  return textOf(page, ".output");
}

beforeAll(async () => {
  page = await fixture.open(site);
});
afterEach(() => expect(fixture.mishaps.splice(0)).toEqual([]));
afterAll(() => fixture.close());

test("opens on a compiled example, which verifies", async () => {
  await showing(page, "rewrite-threadvars");
  expect(await texts(".cm-content .keyword")).toContain("threadvar");
  expect(await verdict()).toMatch(/^\d+ stages agree; link-elf not checked/);
});

describe("from the first example", () => {
  beforeEach(async ({ task }) => {
    // The address is written late, and going to the one that it still has would reset nothing.
    await page.goto(`${site}#pass=lex&test=${task.id}`);
    await choose("Example", "threadvar");
    await choose("Target", "x86_64-linux");
    await choose("Optimisation level", "-O2");
    await showing(page, "rewrite-threadvars");
  });

  test.each([
    ["String encodings", "apply-encoding-divisor", "8 UTF-16 units and 7 code points"],
    ["var forwarding", "pass-by-address", "Hello!"],
    ["A loop, optimised", "hoist-invariants", "4589 4928"],
    ["Generics", "splice-specialisations", "up to 70, lime: TRUE", "removed"],
    ["Three threads", "assign-tls-offsets", "still has 100"],
    ["Modula-2", "lower-case", "λ····α····β"],
  ])("the gallery's %s is changed by %s, and runs there", async (title, pass, output, change = "added") => {
    await example(title, pass);
    await textOf(page, `.comparison .${change}`);
    expect(await run("Run this stage")).toContain(output);
  });

  test("shows a diagnostic in place, and recovers", async () => {
    await typeProgram(page, "var total: LongInt;\nbegin { é }  totl := 1 end.");
    expect(await textOf(page, ".cm-lintRange-error")).toBe("totl");
    expect(await textOf(page, ".failure")).toMatch(/threadvar.pas:2:14: error.*did you mean total/);
    await program("begin WriteLn(12345) end.", "12345");
    expect(await page.locator(".failure, .cm-lintRange-error").count()).toBe(0);
  });

  test.each([
    ["Target", "x86_64-linux", "--target=x86_64-linux"],
    ["Target", "wasm32-wasi", "--target=wasm32-wasi"],
    ["Optimisation level", "-O0", "-O0"],
  ])("lists the route of %s %s", async (label, option, flag) => {
    await choose(label, option);
    const shown = join(import.meta.dirname, "gallery/threadvar.pas");
    const route = JSON.parse(fixture.nanopas("passes", shown, "--json", "--target=x86_64-linux", flag));
    await poll(listed).toEqual(route.map(({ name }: { name: string }) => name));
    await goTo(page, route.at(-1).name);
  });

  test("gives each pass its stage, changes and time; searches; hides the unchanged", async () => {
    expect(await texts(".route h2")).toEqual(expect.arrayContaining(["READ", "THREADS", "X86_64-LINUX"]));
    expect(await textOf(page, "[data-pass=rewrite-threadvars] .amount", /\d/)).toMatch(/^[1-9]/);
    expect(Number(await textOf(page, "[data-pass=elaborate] .time"))).toBeGreaterThan(0);
    expect(await listed()).toContain("lower-case");
    await page.getByLabel("Hide unchanged").check();
    await poll(listed).not.toContain("lower-case");
    expect(await listed()).toContain("expand-io");
    await page.keyboard.press("/");
    await page.keyboard.type("refc");
    await poll(listed).toEqual(["insert-refcounts"]);
    await page.keyboard.press("Enter");
    await showing(page, "insert-refcounts");
  });

  test("is driven by the keyboard, which the editor does not trap", async () => {
    await page.focus(".cm-content");
    for (const key of ["Escape", "ArrowRight"]) await page.keyboard.press(key);
    await showing(page, "stamp-encodings");
    for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
    await showing(page, "assign-tls-offsets");
    await poll(() => page.locator(":focus").getAttribute("data-pass")).toBe("assign-tls-offsets");
    await page.keyboard.press("r");
    await textOf(page, ".output", "2 /hall/attic");
  });

  test("marks what changed in a routine, as the command that it shows does", async () => {
    await choose("Routine", "Enter");
    await poll(() => texts(".after")).not.toContain("procedure program.main;");
    expect((await texts(".before .changed")).join("")).toContain("depth{thread");
    expect((await texts(".after .changed")).join("")).toContain("TlsBase");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
    await download.saveAs(join(fixture.folder, download.suggestedFilename()));
    const diff = fixture.nanopas(...(await textOf(page, ".command")).split(" ").slice(1));
    const added = diff.match(/^\+(?!\+).*/gm)?.map((line) => line.slice(1).trim());
    await poll(() => texts(".after.added")).toEqual(added);
  });

  test("lights up what belongs to a node, or to a line of source, in every pane", async () => {
    await page.locator(".after span", { hasText: "TlsBase" }).first().click();
    expect(await textOf(page, ".cm-content .lit")).toBe("depth");
    expect((await texts(".before .lit")).join("")).toMatch(/^depth\{thread/);
    await goTo(page, "order-blocks");
    await page.locator(".cm-line", { hasText: "depth := depth + 1" }).click();
    await textOf(page, ".after:has(.lit)", /gs:\[\d+\]/);
    expect((await texts(".after:has(.lit)")).join()).not.toContain("Append");
  });

  test("explains the pass, its grammar and its invariants", async () => {
    expect(await textOf(page, ".summary")).toContain("threadvar");
    await textOf(page, ".grammar .removed", "ThreadIdent");
    await textOf(page, ".grammar .added", "TlsBase");
    const { invariants } = JSON.parse(fixture.nanopas("passes", "--json")).find(
      ({ name }: { name: string }) => name === "rewrite-threadvars",
    );
    for (const name of [...invariants, "same-behaviour"]) await textOf(page, ".invariants .holds", name);
  });

  test("draws the control-flow graph and the live ranges", async () => {
    await press(page, "Control flow");
    await textOf(page, ".view .message", "has no control-flow graph");
    await choose("Example", "A loop, optimised");
    await textOf(page, ".block", "phi");
    const edges = await page.locator(".graph .edge").count();
    expect(edges).toBeGreaterThanOrEqual(await page.locator(".block").count());
    expect(await page.locator(".edge.back").count()).toBe(1);
    await press(page, "Live ranges");
    expect(await textOf(page, ".home:has(.range[title*='%i.']) .heading")).toMatch(/^r\w+$/);
  });

  test("runs a stage and the real module with input, and shows text as text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    await program(`var s: string; p: ^Byte; begin ReadLn(s); WriteLn('${markup}', s); p^ := 1 end.`, markup);
    await press(page, "Run");
    await page.getByLabel("Input").fill("<b>é</b>");
    for (const button of ["Run this stage", "Run wasm"]) {
      expect(await run(button)).toContain(`${markup}<b>é</b>\n`);
      expect(await textOf(page, ".ending")).toContain("Exit status 216");
    }
    await textOf(page, ".run h3", "WebAssembly");
    expect(await page.locator("img[src=x], .output b").count()).toBe(0);
    await page.getByLabel("Input").clear();
  });

  test("shows string blocks and each thread's block", async () => {
    const cells = (table: string) => texts(`[aria-label='${table}'] tr`);
    await example("String encodings", "apply-encoding-divisor");
    await press(page, "Memory");
    await press(page, "Run this stage");
    for (const row of [
      /^narrow, shared\s.*\s2\s+1\s+utf8\s+11\s+'naïve 😀'/s,
      /^wide\s.*\s1\s+2\s+utf16\s+16\s+'naïve 😀'/s,
      /^points\s.*\s1\s+3\s+utf32\s+28\s/s,
    ])
      await poll(() => cells("String blocks")).toContainEqual(expect.stringMatching(row));
    await page.getByRole("slider", { name: "Moment" }).press("End");
    await textOf(page, ".memory", "No string or dynamic array is live");
    await example("Three threads", "assign-tls-offsets");
    await goTo(page, "allocate-registers");
    await press(page, "Run this stage");
    const rows = [/steps \+\d+\s+name/, /^1\s.*\s100\s+nil/, /^2\s.*\s[1-3]\s+\$/, /^3\s/];
    await poll(() => cells("Thread blocks")).toEqual(rows.map((row) => expect.stringMatching(row)));
  });

  test("turns red at the pass that a mutant is planted in", async () => {
    await example("String encodings", "apply-encoding-divisor");
    await choose("Mutant", "length-in-elements");
    await textOf(page, ".verdict.bad", "count-lengths-in-bytes is at fault");
    await page.click(".verdict");
    await showing(page, "count-lengths-in-bytes");
    expect(await texts(".pass:is(.invalid, .differs) .name")).toEqual(["count-lengths-in-bytes"]);
    await textOf(page, ".invariants .broken", /\w/);
    expect(await textOf(page, ".command")).toContain("--mutant length-in-elements");
    await choose("Mutant", "No mutant");
    await page.waitForSelector("[data-pass=count-lengths-in-bytes].agrees");
  });

  test("keeps the program and the view in its address, and says when that is damaged", async () => {
    await program("begin WriteLn('linked é') end.", "linked");
    await choose("Optimisation level", "-O1");
    await goTo(page, "build-cfg");
    await press(page, "Control flow");
    await page.waitForURL(/view=graph/);
    const other = await fixture.open(page.url());
    await textOf(other, ".block", "WriteString");
    expect(await textOf(other, ".command")).toBe(await textOf(page, ".command"));
    expect(await textOf(other, ".cm-content")).toBe("begin WriteLn('linked é') end.");
    for (const link of [page.url().slice(0, -20), page.url().replace(/.{8}(?=.{40}$)/, "AAAAAAAA"), `${site}#%%%`]) {
      await other.goto(link);
      await textOf(other, ".notice", "damaged");
      await press(other, "Dismiss");
    }
    await other.close();
  });

  test("saves a snapshot that the command runs, and loads an edited one", async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save snapshot")]);
    const file = join(fixture.folder, download.suggestedFilename());
    await download.saveAs(file);
    expect(fixture.nanopas("eval", file)).toBe("2 /hall/attic\n");
    const load = (json: string) =>
      page.setInputFiles("[type=file]", { name: "s.json", mimeType: "", buffer: Buffer.from(json) });
    await load(readFileSync(file, "utf8").replace('"attic"', '"porch"'));
    await poll(async () => (await listed())[0]).toBe("rewrite-threadvars");
    expect(await run("Run this stage")).toBe("2 /hall/porch\n");
    await load(readFileSync(file, "utf8").replace('"TlsBase"', '"Nonsense"'));
    await textOf(page, ".failure", /invalid-snapshot.*\/program\/definitions/);
  });

  test("is light or dark, and fits a projector", async () => {
    const brightness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await brightness()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await brightness()).toBeLessThan(50);
    await press(page, "Light or dark");
    expect(await brightness()).toBeGreaterThan(200);
    expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([1280, 720]);
  });

  test("steps on during an endless run, which can be stopped", async () => {
    await program("begin while True do WriteLn('again') end.", "again");
    await press(page, "Run this stage");
    await textOf(page, ".output", "the rest of the output is not shown");
    await goTo(page, "lower-loops");
    await press(page, "Stop the run");
    await textOf(page, ".ending", "Stopped");
  });

  test("stops compiling a huge program, and refuses a larger one", async () => {
    const load = (count: number) => {
      const buffer = Buffer.from(`var x: Int64; begin\n${"if Odd(x) then WriteLn(x);\n".repeat(count)}end.`);
      return page.setInputFiles("[type=file]", { name: "huge.pas", mimeType: "", buffer });
    };
    await load(50_000);
    await textOf(page, ".notice", "too large for the explorer");
    await load(30_000);
    await textOf(page, "[role=status]", "Compiling");
    await press(page, "Stop");
    expect(await verdict()).toBe("Stopped");
    await example("var forwarding", "pass-by-address");
  });
});

test("shows the command's file with its unit, and its plug-ins, one of which is blamed", async () => {
  const save = (name: string, text: string) => writeFileSync(join(fixture.folder, name), text);
  save("main.pas", "\ufeffuses Shapes;\r\nbegin\r\n  WriteLn('é', Sides)\r\nend.");
  save(
    "shapes.pas",
    "unit Shapes; interface function Sides: Byte; implementation function Sides: Byte; begin Sides := 3 end; end.",
  );
  save(
    "four.mjs",
    'export const four = (node) => (node.kind === "Int" && node.value === 3 ? { ...node, value: 4 } : node);',
  );
  save(
    "plugin.mjs",
    `import { four } from "./four.mjs";
     const run = (program) => JSON.parse(JSON.stringify(program), (_, node) => node && four(node));
     export default [{ name: "square", after: "elaborate", run }, { name: "idle", replace: "lower-for", run: (program) => program }];`,
  );
  await page.close();
  page = await fixture.open(fixture.exportSite("plugged", "main.pas", "--plugin", "plugin.mjs"));
  await showing(page, "elaborate");
  await goTo(page, "square");
  await page.locator(".after .changed", { hasText: "4" }).click();
  expect(await textOf(page, ".cm-content .lit")).toBe("3");
  expect(await texts(".pass:has(em)")).toEqual([expect.stringContaining("square"), expect.stringContaining("idle")]);
  expect(await verdict()).toBe("square is at fault");
  await textOf(page, ".invariants .broken", /should be .*3.* but is .*4/);
  expect(await textOf(page, ".command")).toContain("--plugin plugin.mjs");
});
