/** The badge claims no more than was checked. */
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, afterEach, expect, test } from "vitest";
import loadWabt from "wabt";
import { press, showing, startFixture, textOf } from "./testing/browser.ts";

const fixture = await startFixture();
const wabt = await loadWabt();
let page: Page;
let sites = 0;

const save = (name: string, text: string) => writeFileSync(join(fixture.folder, name), text);

async function explore(...args: string[]) {
  page = await fixture.open(fixture.exportSite(`site${++sites}`, ...args));
}

async function badge() {
  const text = (await textOf(page, "[role=status][aria-busy=false]")).replace("\n", ": ");
  return `${(await page.getAttribute(".verdict", "class"))?.replace("verdict ", "")}: ${text}`;
}

afterEach(async () => {
  await page.close();
  expect(fixture.mishaps.splice(0)).toEqual([]);
});
afterAll(() => fixture.close());

save("hello.pas", "begin WriteLn('hello') end.");
save("clock.pas", "uses SysUtils; begin WriteLn(GetTickCount64 > 0) end.");
save("unset.pas", "procedure P; var x: LongInt; begin WriteLn('a'); WriteLn(x) end; begin P end.");

/** Replaces the module with one whose `_start` is an endless loop. */
const endless = wabt.parseWat("", `(module (memory (export "memory") 1) (func (export "_start") (loop (br 0))))`);
save(
  "hang.mjs",
  `const image = ${JSON.stringify(Buffer.from(endless.toBinary({}).buffer).toString("latin1"))};
   export default { name: "hang", after: "link-wasm", run: (program) => ({ ...program, image }) };`,
);

test("is green only on the target whose last stage a browser can run", async () => {
  await explore("hello.pas", "--target", "x86_64-linux");
  expect(await badge()).toMatch(/^partial: \d+ stages agree; link-elf not checked: a browser cannot run/);
  await page.click(".verdict");
  await showing(page, "link-elf");
  expect(await textOf(page, ".not-checked")).toMatch(/wasm32-wasi.*nanopas verify hello.pas --target x86_64-linux/);
  await page.getByLabel("Target").selectOption("wasm32-wasi");
  await page.waitForSelector(".pass[data-pass=link-wasm]");
  expect(await badge()).toMatch(/^good: All \d+ stages agree$/);
});

test("blames the pass that makes a loop endless", async () => {
  await explore(resolve(import.meta.dirname, "../../docs/course/tour.pas"), "--mutant", "load-hoisted-past-store");
  expect(await badge()).toBe("bad: hoist-invariants is at fault");
  await page.click(".verdict");
  await textOf(page, ".invariants .broken", "still running");
  await page.waitForSelector(".pass.diverges[aria-current]");
});

test("says that a mutant's pass was not checked", async () => {
  await explore("hello.pas", "--mutant", "relocation-overwrites-addend");
  expect(await badge()).toMatch(/^open: link-elf has the fault, but is not checked/);
});

test("says why a program that does something undefined is not verified", async () => {
  await explore("unset.pas", "--target", "wasm32-wasi");
  expect(await badge()).toMatch(/^open: Not verified: unset.pas:1: /);
});

test("ends a module that hangs, blames it, and still gives a run that waited for it", async () => {
  await explore("hello.pas", "--target", "wasm32-wasi", "--plugin", "hang.mjs");
  await page.waitForSelector("[data-pass=encode-wasm].agrees, [data-pass=share-locals].agrees");
  await press(page, "Run this stage");
  expect(await badge()).toBe("bad: hang is at fault");
  await page.waitForSelector("[data-pass=link-wasm].agrees");
  await page.waitForSelector("[data-pass=hang].diverges");
  await textOf(page, ".ending", "Exit status 0");
});

test("does not blame a module that hangs if the program reads the clock", async () => {
  await explore("clock.pas", "--target", "wasm32-wasi", "--plugin", "hang.mjs");
  expect(await badge()).toMatch(/^open: \d+ stages agree; hang not checked: .*still running/);
});
