/** What the views show as the choices change, and how the keys reach it. The tests share one page. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { goTo, pick, press, showing, startFixture, textOf, typeProgram } from "./testing/browser.ts";

const matrix = `type TMatrix = array[1..8, 1..8] of LongInt;
procedure Greet; noinline;
begin WriteLn('greeting') end;
procedure Multiply(var a, b, c: TMatrix; n, m, p: LongInt); noinline;
var i, j, k, sum, most, least, total: LongInt;
begin most := 0; least := 99; total := 0;
  for i := 1 to n do for j := 1 to m do begin sum := 0;
    for k := 1 to p do sum := sum + a[i, k] * b[k, j];
    if sum > most then most := sum; if sum < least then least := sum;
    total := total + sum; c[i, j] := sum end;
  WriteLn(most, least, total) end;
var a, b, c: TMatrix;
begin Greet; Multiply(a, b, c, 2, 2, 2) end.`;

const fixture = await startFixture();
let page: Page;

const poll = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 60_000 });
const keys = async (...names: string[]) => {
  for (const name of names) await page.keyboard.press(name);
};
const choose = (label: string, option: string) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });
const currentPass = () => page.getAttribute(".pass[aria-current]", "data-pass");
const focused = () => page.evaluate(() => document.activeElement?.getAttribute("aria-label"));
const rows = async (table: string) =>
  (await page.locator(`[aria-label='${table}'] tr`).allInnerTexts()).map((row) => row.replace(/(\s|\$\w+)+/g, " "));

/** Whether the middle of the first such element can be seen, with nothing over it. */
const isInSight = (selector: string) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });

async function program(text: string, word: string) {
  await press(page, "Changes");
  await typeProgram(page, text);
  await goTo(page, "elaborate");
  await textOf(page, ".view[aria-busy=false] .after", word);
}

beforeAll(async () => {
  writeFileSync(join(fixture.folder, "matrix.pas"), matrix);
  page = await fixture.open(fixture.exportSite("views", "matrix.pas", "--target", "x86_64-linux"));
  await showing(page, "elaborate");
});
afterEach(() => expect(fixture.mishaps.splice(0)).toEqual([]));
afterAll(() => fixture.close());

describe("in a matrix loop", () => {
  const light = (text: string) => page.locator(".cm-line", { hasText: text }).click({ position: { x: 9, y: 9 } });

  test("the keys reach every register, and the code stays in sight", async () => {
    await goTo(page, "allocate-registers");
    await press(page, "Live ranges");
    await page.locator(".ranges").focus();
    const last = ".home:last-child .heading";
    expect(await isInSight(last)).toBe(false);
    await poll(() => keys("ArrowRight", "ArrowRight").then(() => isInSight(last))).toBe(true);
    expect(await isInSight(".instructions .line")).toBe(true);
    expect(await currentPass()).toBe("allocate-registers");
    await keys("h");
    await poll(currentPass).toBe("impose-calling-convention");
  });

  test.each(["Live ranges", "Control flow"])("%s goes to the lit line, in its routine", async (view) => {
    await press(page, view);
    for (const [line, routine] of [
      ["'greeting'", "Greet"],
      ["WriteLn(most", "Multiply"],
    ]) {
      await light(line);
      await textOf(page, ".view[aria-busy=false] .captions b", routine);
      await poll(() => isInSight(".listing .lit")).toBe(true);
    }
  });

  test("the keys scroll a wide graph", async () => {
    for (let count = 0; count < 4; count++) await press(page, "Zoom in");
    await page.locator(".canvas").focus();
    await page.locator(".canvas").evaluate((canvas) => canvas.scrollTo(0, 0));
    await keys("ArrowRight");
    await poll(() => page.locator(".canvas").evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
  });

  test("a listing keeps the focus through steps, also past a pass that has no graph", async () => {
    await page.click(".pass[data-pass=build-cfg]");
    await page.locator(".view[aria-busy=false] .canvas").focus();
    await keys("h");
    await textOf(page, ".view .message", "has no control-flow graph");
    await keys("l");
    await poll(focused).toBe("Control-flow graph");
    await press(page, "Changes");
    await page.locator(".view[aria-busy=false] .comparison").focus();
    await keys("ArrowRight");
    await showing(page, "convert-to-ssa");
    expect(await focused()).toBe("Before and after");
  });

  test("Enter and Esc leave the search box, and the whole list comes back", async () => {
    await keys("/");
    await page.keyboard.type("lower-loops\n");
    await keys("ArrowRight");
    await showing(page, "lower-case");
    await keys("/", "z", "Escape", "ArrowLeft");
    await showing(page, "lower-loops");
    expect(await page.getByLabel("Find a pass").inputValue()).toBe("");
  });

  test("the listing keeps its place through an edit that is refused on the way", async () => {
    const top = () => page.locator(".comparison").evaluate(({ scrollTop }) => scrollTop);
    await light("type TMatrix");
    await keys("Home");
    await page.locator(".comparison").hover();
    await page.locator(".comparison").evaluate((listing) => listing.scrollTo(0, 900));
    await keys("?");
    await textOf(page, ".view .message", "does not get this far");
    await keys("Backspace");
    await showing(page, "lower-loops");
    expect(Math.abs((await top()) - 900)).toBeLessThan(60);
  });

  test("a pass that the route lacks gives way to the one before it, and comes back", async () => {
    await page.goto(page.url().replace(/#.*/, "#pass=hoist-invariants"));
    await showing(page, "hoist-invariants");
    await choose("Optimisation level", "-O0");
    await showing(page, "convert-to-ssa");
    await choose("Optimisation level", "-O2");
    await showing(page, "hoist-invariants");
  });

  test("a mutant for x86-64 has no module to run, and is taken out with its target", async () => {
    await goTo(page, "link-elf");
    expect(await page.getByRole("button", { name: "Run this stage" }).isDisabled()).toBe(true);
    await choose("Mutant", "relocation-overwrites-addend");
    await page.waitForSelector("button:disabled[title^='No module: the mutant']");
    await choose("Target", "wasm32-wasi");
    await textOf(page, ".notice", "Taken out: the mutant relocation-overwrites-addend");
    await showing(page, "link-wasm");
    expect(await page.getByRole("button", { name: "Run wasm" }).isEnabled()).toBe(true);
    await press(page, "Dismiss");
    await choose("Target", "x86_64-linux");
  });
});

test("Run wasm is not offered for threads, and Run says why", async () => {
  await pick(page, "Three threads");
  await press(page, "Run");
  await textOf(page, ".ending", "no module to run: wasm32-wasi has only one thread");
  expect(await page.getByRole("button", { name: "Run wasm" }).isDisabled()).toBe(true);
});

test("a refused program shows no listing but its own", async () => {
  await program("begin WriteLn('earlier') end.", "earlier");
  await typeProgram(page, "begin later := 1 end.");
  await textOf(page, ".failure", "later");
  for (const view of ["Live ranges", "Control flow", "Changes"]) {
    await press(page, view);
    expect(await textOf(page, ".view")).toMatch(/^The program does not get this far/);
  }
  expect(await page.getByRole("button", { name: "Run wasm" }).isDisabled()).toBe(true);
  await press(page, "Show it after decode-literals");
  await textOf(page, ".view[aria-busy=false] .after", "later := 1");
});

test("Crt's output is drawn as a screen, and goes when the input changes", async () => {
  await program("uses Crt; begin Write('gone'); ClrScr; GotoXY(3, 2); TextColor(Yellow); Write('<b>é') end.", "gone");
  await press(page, "Run");
  await press(page, "Run wasm");
  await poll(() => page.locator(".screen div").allTextContents()).toEqual(["", "  <b>é"]);
  expect(await page.locator(".screen span", { hasText: "é" }).getAttribute("style")).toContain("--ansi-11");
  await page.getByLabel("Input").fill("1");
  await poll(() => textOf(page, ".output")).toBe("");
  await keys("Escape", "ArrowLeft");
  await showing(page, "decode-literals");
});

test("Memory names each moment's line and each block's holders, and says what it leaves out", async () => {
  const lines = [
    "var a, b: AnsiString; xs, ys: array of Byte; grid: array of array of Byte;",
    "begin a := 'hello';",
    "b := a;",
    "SetLength(xs, 2); ys := xs;",
    "SetLength(grid, 50, 1) end.",
  ];
  await program(lines.join("\n"), "grid");
  await press(page, "Memory");
  await keys("f", "r");
  await textOf(page, ".omission", "13 more strings and arrays are not shown");
  expect(await rows("Dynamic arrays")).toContain("xs, ys 2 2 [0, 0]");
  await page.getByRole("slider", { name: "Moment" }).press("Home");
  for (let count = 0; count < 2; count++) await press(page, "Next moment");
  expect(await textOf(page, ".place")).toBe("After line 3 b := a;");
  expect((await rows("String blocks"))[1]).toBe("a, b -1 literal 0 ansi 5 'hello' 68 65 6c 6c 6f");
  await textOf(page, ".cm-line:has(.lit)", "b := a;");
});

test("Modula-2's routines stand beside what elaborate makes of them", async () => {
  const files = {
    "main.mod": "MODULE main; IMPORT Count; PROCEDURE Go; BEGIN Count.Step END Go; BEGIN Go END main.",
    "Count.def": "DEFINITION MODULE Count; PROCEDURE Step; END Count.",
    "Count.mod":
      "IMPLEMENTATION MODULE Count; VAR n: INTEGER; PROCEDURE Step; BEGIN INC(n) END Step; BEGIN n := 0 END Count.",
  };
  const chosen = Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
  await page.setInputFiles("[type=file]", chosen);
  await keys("f");
  for (const [before, after] of [
    ["INC(n)", "Count.n := Count.n + 1"],
    ["PROCEDURE Go", "procedure Go"],
  ])
    expect(await textOf(page, `.row:has(.before:has-text("${before}")) .after`)).toContain(after);
  await keys("f");
});

test("no control is covered or cut short at 1024 by 768", async () => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await goTo(page, "impose-calling-convention");
  await page.waitForSelector("[role=status][aria-busy=false]");
  const controls = page.locator(":is(header, .bar, footer) :is(button, select, h2, small):visible");
  const spoilt = await controls.evaluateAll((all) =>
    all.flatMap((control) => {
      const { left, right, top, height } = control.getBoundingClientRect();
      const isWhole = [left + 3, right - 3].every((x) =>
        control.contains(document.elementFromPoint(x, top + height / 2)),
      );
      return isWhole && control.scrollWidth <= control.clientWidth ? [] : control.textContent;
    }),
  );
  expect(spoilt).toEqual([]);
});

test("the theme outlasts a reload", async () => {
  await press(page, "Light or dark");
  await page.reload();
  await page.waitForSelector("header");
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
});
