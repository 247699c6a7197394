/** The Run panel shows a program's output as it is written. */
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { goTo, press, startFixture, textOf, typeProgram } from "./testing/browser.ts";

const fixture = await startFixture();
let page: Page;

beforeAll(async () => {
  page = await fixture.open(fixture.exportSite("plain"));
});
afterEach(() => expect(fixture.mishaps.splice(0)).toEqual([]));
afterAll(() => fixture.close());

async function start(button: string, name: string, rest: string) {
  await typeProgram(page, `program ${name}; ${rest}`);
  await goTo(page, "elaborate");
  await textOf(page, ".view[aria-busy=false] .after", name);
  await press(page, button);
}

const buttons = [
  ["Run this stage", "Interpreted"],
  ["Run wasm", "Real"],
];

test.each(buttons)("%s shows what was written before an endless loop, also after Stop", async (button, name) => {
  await start(button, `Endless${name}`, "begin WriteLn('start'); Write('half'); while true do ; end.");
  await textOf(page, ".output", "half");
  await press(page, "Stop the run");
  await textOf(page, ".ending", "Stopped");
  expect(await textOf(page, ".output")).toBe("start\nhalf");
});

test.each(buttons)("%s shows all of many small writes", async (button, name) => {
  await start(button, `Many${name}`, "var i: LongInt; begin for i := 1 to 30000 do Write(i mod 10); WriteLn('!') end.");
  await textOf(page, ".ending", "Exit status 0");
  expect(await textOf(page, ".output")).toBe(`${"1234567890".repeat(3000)}!\n`);
  const [pane, text] = await Promise.all([".output", ".output samp"].map((each) => page.locator(each).boundingBox()));
  expect(text?.y, "the end is in sight").toBeLessThan((pane?.y ?? 0) - 1000);
});

test("shows what was written before an invariant broke", async () => {
  await page.getByLabel("Mutant", { exact: true }).selectOption("length-in-elements");
  await start("Run", "Broken", "var s: UnicodeString; begin WriteLn('start'); SetLength(s, 3); s := s + s end.");
  await goTo(page, "count-lengths-in-bytes");
  await press(page, "Run this stage");
  await textOf(page, ".ending.bad", "length-is-bytes");
  expect(await textOf(page, ".output")).toBe("start\n");
});
