/** The user's programs outlast whatever is done to the page. Each test has a site, and so a list, of its own. */
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import {
  expectSource,
  goTo,
  pick,
  press,
  showing,
  startFixture,
  textOf,
  typeProgram,
  withoutRunner,
  yours,
} from "./testing/browser.ts";

const fixture = await startFixture();
const plain = fixture.exportSite("plain");
let site: string;
let page: Page;
let sites = 0;

function freshSite() {
  symlinkSync("plain", join(fixture.folder, `courses/site${++sites}`));
  return plain.replace("plain", `site${sites}`);
}

async function tab(url: string, prelude = withoutRunner) {
  const opened = await fixture.open(url, prelude);
  onTestFinished(() => opened.close());
  await opened.waitForSelector(".cm-content");
  return opened;
}

const openFiles = (files: Record<string, string>) =>
  page.setInputFiles(
    "[type=file]",
    Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })),
  );

const mine = "begin WriteLn('mine é') end.";
const other = "begin WriteLn('other') end.";
const firstExample = /threadvar/;

const releasedLink =
  "#pass=build-cfg&view=graph&panel=run&unchanged=hide&program=H4sIAAAAAAAAAzVQMU7EQAz8imUhHSctJ8FR5URFS0UKCo7CJE7OYtcJu5ujiFLxGt5ABz1vYrNRKnvGmhnbI_a-az05LEZ0JIpFLrueAhpsxHJYR5krcAgcoDxRz-Fw9Ec9kwclxwWE6EXbTL5yKwqPTPWDXs7T7QGevEROcPP7-fMFG5NVBkqpOWyBtd6lxJCN1yiVuEaBaGTfUMVQdRriooM7GC-kqbmB8n0gzxPcJoZtSN1-7rSWZkpq11t2rJGidLqkTZPBrp9xvtGTtnx_4uotwegHNph8RecPPONijy8GLZ_ZYnG9iJ0ExkIHaw1G8i3HtPgHBbe_uUpFMIWI9sNM_33j9A8q-O8OcgEAAA";

beforeEach(async () => {
  site = freshSite();
  page = await tab(site);
});
afterEach(() => expect(fixture.mishaps.splice(0)).toEqual([]));
afterAll(() => fixture.close());

test("an edited example is listed, survives an arrow key in the list, and comes back with Back", async () => {
  await typeProgram(page, mine);
  await page.getByLabel("Example").press("ArrowDown");
  await expectSource(page, firstExample);
  expect(await yours(page)).toEqual(["threadvar.pas, edited"]);
  await page.goBack();
  await expectSource(page, mine);
  await page.goForward();
  await expectSource(page, firstExample);
  await page.reload();
  await page.goBack();
  await expectSource(page, mine);

  const later = await tab(site);
  await pick(later, "threadvar.pas, edited");
  await expectSource(later, mine);
});

test("Back returns to the pass that was shown, and stepping adds nothing to the history", async () => {
  await goTo(page, "lower-for");
  await pick(page, "Modula-2");
  await showing(page, "lower-case");
  await goTo(page, "build-cfg");
  await page.goBack();
  await showing(page, "lower-for");
  await expectSource(page, firstExample);
});

test("a reload in the same instant as a keystroke loses neither source nor input", async () => {
  async function typeAndReload(selector: string, text: string) {
    await page.click(selector);
    await page.keyboard.press("ControlOrMeta+A");
    await page.evaluate(() => addEventListener("input", () => location.reload()));
    await Promise.all([page.waitForEvent("load"), page.keyboard.insertText(text)]);
  }
  await press(page, "Run");
  await typeAndReload("textarea", "for the example");
  expect(await page.getByLabel("Input").inputValue()).toBe("for the example");
  for (const text of [other, mine]) {
    await typeAndReload(".cm-content", text);
    await expectSource(page, text);
  }
  expect(await yours(page)).toHaveLength(1);
});

test("a reload that loses the entry's state shows the last text, not the older one in the address", async () => {
  await typeProgram(page, other);
  await page.waitForURL(/program=/);
  await page.keyboard.press("ControlOrMeta+A");
  await page.evaluate(() =>
    addEventListener("input", () => {
      history.replaceState(null, "");
      history.replaceState = () => {};
      location.reload();
    }),
  );
  await Promise.all([page.waitForEvent("load"), page.keyboard.insertText(mine)]);
  expect(await textOf(page, ".cm-content")).toBe(mine);
  expect(await yours(page)).toHaveLength(1);
});

test("opening files, a snapshot or a link leaves the program that was there", async () => {
  await typeProgram(page, mine);
  await textOf(page, ".view[aria-busy=false] .after", "mine");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save snapshot")]);
  await download.saveAs(join(fixture.folder, "stage.json"));
  await openFiles({ "other.pas": other });
  await expectSource(page, other);
  await page.setInputFiles("[type=file]", join(fixture.folder, "stage.json"));
  await textOf(page, ".aside", "stage.json");
  await page.goto(site + releasedLink);
  await expectSource(page, /uses Shapes/);
  expect(await yours(page)).toEqual(["threadvar.pas, edited", "other.pas", "main.pas"]);

  await page.goBack();
  await textOf(page, ".aside", "stage.json");
  await page.waitForURL(/program=/);
  await page.reload();
  await textOf(page, ".aside", "stage.json");
  for (const text of [other, mine]) {
    await page.goBack();
    await expectSource(page, text);
  }
});

test("a link made by release 0.1.0 opens whole, and is listed once", async () => {
  await tab(site + releasedLink);
  page = await tab(site + releasedLink, "");
  await textOf(page, ".block", "WriteString");
  expect(await textOf(page, ".command")).toBe(
    "nanopas show main.pas --after build-cfg --dot --target wasm32-wasi -O1 -Cr -dSquare",
  );
  expect(await page.getByLabel("Hide unchanged").isChecked()).toBe(true);
  await press(page, "Run this stage");
  await textOf(page, ".ending", "Exit status 0");
  expect(await textOf(page, ".output")).toBe("é λ4\n");
  expect(await yours(page)).toEqual(["main.pas"]);
});

test("each file keeps its undo history, across its tabs and across programs", async () => {
  const unit = "unit U; interface implementation end.";
  await openFiles({ "p.pas": "program P; uses U; begin end.", "u.pas": unit });
  await expectSource(page, /program P/);
  await typeProgram(page, mine);
  await press(page, "u.pas");
  await typeProgram(page, other);
  await pick(page, "Modula-2");
  await page.goBack();
  for (const [file, text] of [
    ["p.pas", "program P; uses U; begin end."],
    ["u.pas", unit],
  ]) {
    await press(page, file);
    await page.locator(".cm-content").press("ControlOrMeta+Z");
    await expectSource(page, text);
  }
});

test("two tabs that edit one program keep both versions", async () => {
  await typeProgram(page, "begin end.");
  const second = await tab(site);
  await pick(second, "threadvar.pas, edited");
  const first = "begin { the first tab } end.";
  await typeProgram(page, first);
  // Tabs see each other's storage a moment late.
  await second.waitForFunction(() => JSON.stringify(localStorage).includes("the first tab"));
  await typeProgram(second, other);
  await textOf(second, ".notice", "Another tab has changed");
  await expect.poll(() => yours(page)).toEqual(["threadvar.pas, edited", "threadvar.pas, edited (2)"]);
  await Promise.all([page.reload(), second.reload()]);
  await expectSource(page, first);
  await expectSource(second, other);
});

test("two sites on one origin have a list each", async () => {
  await typeProgram(page, mine);
  const neighbour = await tab(freshSite());
  expect(await yours(neighbour)).toEqual([]);
  await typeProgram(neighbour, other);
  await page.reload();
  await expectSource(page, mine);
});

test("a deleted program leaves the storage, and Back still shows it", async () => {
  await typeProgram(page, "begin { regretted } end.");
  await press(page, "Delete this program");
  await expectSource(page, firstExample);
  await page.goBack();
  await expectSource(page, /regretted/);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("regretted");
  await page.locator(".cm-content").press("Enter");
  expect(await yours(page)).toHaveLength(1);
});

test("says when the storage is full, keeps the text meanwhile, and saves it once there is room", async () => {
  await openFiles({ "ballast.pas": `begin { ${"x".repeat(5000)} } end.` });
  await expectSource(page, /xxx/);
  await pick(page, "threadvar");
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await typeProgram(page, mine);
  await textOf(page, ".notice.bad", "Not saved: threadvar.pas, edited");
  const asked: string[] = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  await expectSource(page, mine);
  expect(asked).toEqual(["beforeunload"]);

  await pick(page, "ballast.pas");
  await press(page, "Delete this program");
  expect(await page.locator(".notice.bad").count()).toBe(0);
  expect(await yours(await tab(site))).toEqual(["threadvar.pas"]);
  await page.evaluate(() => localStorage.clear());
});

test("says when the storage is forbidden, and Back and the address still work", async () => {
  const forbid = `for (const kind of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, kind, { get() { throw new DOMException("denied", "SecurityError"); } });`;
  page = await tab(site, forbid);
  await typeProgram(page, mine);
  await textOf(page, ".notice.bad", "Not saved");
  await pick(page, "Modula-2");
  await page.goBack();
  await expectSource(page, mine);
  await page.waitForFunction(() => location.hash.length > 0 && location.hash.length < 300);
  await page.reload();
  await expectSource(page, mine);
});

test("opens a program stored in format 1, and leaves alone what it cannot read", async () => {
  const stored = {
    a: `{"format":1,"value":{"id":"a","title":"old.pas","revision":"r","basis":null,"program":{"main":"old.pas","files":{"old.pas":"begin end."}},"options":{"level":1},"input":"7"}}`,
    b: `{"format":99,"value":{}}`,
    c: "{",
  };
  const prefix = `nanopas ${new URL(site).pathname} program `;
  for (const [id, json] of Object.entries(stored))
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [prefix + id, json]);
  await page.reload();
  await pick(page, "old.pas");
  await expectSource(page, "begin end.");
  expect(await textOf(page, ".command")).toContain("-O1");
  await typeProgram(page, mine);
  expect(await page.locator("option", { hasText: "2 more" }).count()).toBe(1);
  expect(await page.evaluate((key) => localStorage.getItem(key), `${prefix}b`)).toBe(stored.b);
});
