/** The main path through the exported site, in Firefox. */
import type { Page } from "puppeteer-core";
import { afterAll, expect, test } from "vitest";
import { launchFirefox } from "./testing/firefox.ts";
import { startSites } from "./testing/sites.ts";

const sites = await startSites();
const browser = await launchFirefox();
const errors: unknown[] = [];

afterAll(async () => {
  await browser.close();
  sites.close();
});

async function open(url: string) {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url);
  return page;
}

const poll = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 60_000, interval: 100 });
const text = (page: Page, selector: string) =>
  poll(() =>
    page.evaluate((all) => [...document.querySelectorAll(all)].map((each) => each.textContent).join("\n"), selector),
  );
const listing = (page: Page, pass: string) => text(page, `.view[aria-busy=false] [data-pass="${pass}"] .after`);
const press = (page: Page, name: string) => page.locator(`::-p-xpath(//button[.="${name}"])`).click();

test("types a program, steps, verifies, runs, and follows a link", async () => {
  const page = await open(sites.exportSite("plain", "--target", "wasm32-wasi", "-O0"));
  await listing(page, "rewrite-threadvars").toContain("TlsBase");

  const program = "var a, b: AnsiString; begin ReadLn(a); b := a; WriteLn('hi ', b) end.";
  await page.click(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type(program);
  await text(page, ".cm-content").toBe(program);

  for (const key of ["Escape", "/"] as const) await page.keyboard.press(key);
  await page.keyboard.type("lower-case\n");
  await listing(page, "lower-case").toContain("WriteLn(System.Output, 'hi ', b)");
  await page.focus("[aria-label='Optimisation level']");
  await page.keyboard.press("ArrowRight");
  await listing(page, "expand-io").toContain("System.WriteString");
  await text(page, ".command").toContain("-O0");

  await press(page, "Run");
  await page.type(".run textarea", "fox");
  await text(page, ".verdict.good").toMatch(/^All \d+ stages agree$/);
  for (const [button, title] of [
    ["Run wasm", "WebAssembly"],
    ["Run this stage", "after expand-io"],
  ]) {
    await press(page, button);
    await text(page, ".run h3, .output, .ending").toMatch(new RegExp(`${title}.*\nhi fox\n\nExit status 0`));
  }
  await press(page, "Memory");
  await text(page, "[aria-label='String blocks'] b").toBe("a, b");

  await page.locator(".pass[data-pass=build-cfg]").click();
  await press(page, "Control flow");
  await poll(() => page.evaluate(() => location.hash)).toMatch(/pass=build-cfg&view=graph.*program=/);
  const link = await page.evaluate(() => location.href);
  await page.evaluate(() => localStorage.clear());
  await page.close();
  const other = await open(link);
  await text(other, ".cm-content").toBe(program);
  await text(other, ".block").toContain("System.WriteString");
  expect(errors).toEqual([]);
});
