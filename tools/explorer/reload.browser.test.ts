/** Reloading `nanopas explore FILE` follows the disk. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import {
  expectSource,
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
let page: Page;

const save = (name: string, text: string) => writeFileSync(join(fixture.folder, name), text);
const main = (word: string) => `uses Shapes; begin WriteLn('${word}', Sides) end.`;
const unit = (sides: number) => `unit Shapes; interface const Sides = ${sides}; implementation end.`;

beforeEach(async () => {
  mkdirSync(join(fixture.folder, "lib"), { recursive: true });
  save("main.pas", main("first"));
  save("lib/shapes.pas", unit(3));
  page = await fixture.open(await fixture.serve("main.pas", `-Fu${join(fixture.folder, "lib")}`), withoutRunner);
});
afterEach(async () => {
  await page.close();
  expect(fixture.mishaps.splice(0)).toEqual([]);
});
afterAll(() => fixture.close());

test("reads the files again after input was typed and -O changed, and keeps those", async () => {
  await press(page, "Run");
  await page.getByLabel("Input").fill("42");
  await page.getByLabel("Optimisation level").selectOption({ label: "-O0" });
  await page.waitForURL(/settings=|program=/);
  save("main.pas", main("second"));
  await page.reload();
  for (const shown of [page, await fixture.open(page.url(), withoutRunner)]) {
    await expectSource(shown, main("second"));
    expect(await shown.getByLabel("Input").inputValue()).toBe("42");
    expect(await textOf(shown, ".command")).toContain("-O0");
  }
  expect(await yours(page)).toEqual([]);
});

test("keeps an edit, and reads again the files that were not edited", async () => {
  await typeProgram(page, main("edited"));
  await page.reload();
  await expectSource(page, main("edited"));
  expect(await page.locator(".notice").count()).toBe(0);
  save("lib/shapes.pas", unit(4));
  await page.reload();
  await textOf(page, ".notice", "shapes.pas changed on the disk and was read again");
  await expectSource(page, main("edited"));
  await press(page, "shapes.pas");
  await expectSource(page, unit(4));
});

test("keeps both versions of a file that changed in both places, and says so", async () => {
  await typeProgram(page, main("edited"));
  save("main.pas", main("second"));
  await page.reload();
  await textOf(page, ".notice", "main.pas changed both here and on the disk");
  await expectSource(page, main("edited"));
  await pick(page, "main.pas");
  await expectSource(page, main("second"));
  await pick(page, "main.pas, edited");
  await expectSource(page, main("edited"));
});

test("shows a command that works on this disk, though a link names none of its folders", async () => {
  await showing(page, "elaborate");
  expect(fixture.nanopas(...(await textOf(page, ".command")).split(" ").slice(1))).toContain("first");
  await press(page, "Copy link");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const packed = new URLSearchParams(link.hash.slice(1)).get("program") ?? "";
  const contents = gunzipSync(Buffer.from(packed, "base64url")).toString();
  expect(contents).toContain("Sides = 3");
  expect(contents).not.toContain(fixture.folder);
});
