/** Opens the explorer's sites in Chromium. */
import { chromium, type Page } from "playwright-core";
import { installed } from "./installed.ts";
import { startSites } from "./sites.ts";

/** A prelude for tests that run no program. It ends the worker that verifies, which takes much of a page's time. */
export const withoutRunner = `{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (["verify", "whyNotBuilt"].includes(message.argumentList?.[0]?.value)) this.terminate();
    else postMessage.call(this, message, ...rest);
  };
}`;

export async function startFixture() {
  const sites = await startSites();
  const executablePath = installed("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  context.setDefaultTimeout(60_000);
  /** Uncaught errors, failed requests, and requests that leave the site's folder. */
  const mishaps: string[] = [];
  return {
    ...sites,
    mishaps,
    /** `prelude` runs in the page before its own scripts, each time that it is loaded. */
    async open(url: string, prelude = "") {
      const page = await context.newPage();
      await page.addInitScript(prelude);
      const site = url.split("#")[0];
      page.on("pageerror", (error) => mishaps.push(error.message));
      page.on(
        "request",
        (request) =>
          request
            .url()
            .replace(/^blob:.*/, site)
            .startsWith(site) || mishaps.push(request.url()),
      );
      page.on("response", (response) => response.ok() || mishaps.push(response.url()));
      await page.goto(url);
      return page;
    },
    async close() {
      await browser.close();
      sites.close();
    },
  };
}

/** Waits until the listings show a pass. */
export const showing = (page: Page, pass: string) =>
  page.waitForSelector(`.view[aria-busy=false] .comparison[data-pass="${pass}"]`);

export async function goTo(page: Page, pass: string) {
  await page.click(`.pass[data-pass="${pass}"]`);
  await showing(page, pass);
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

export async function typeProgram(page: Page, text: string) {
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(text);
}

/** Waits for an element with some text, and gives all of its text. */
export const textOf = (page: Page, selector: string, hasText?: string | RegExp) =>
  page.locator(selector, { hasText }).first().innerText();

export const pick = (page: Page, label: string) => page.getByLabel("Example").selectOption({ label });

/** The titles of the user's programs. */
export const yours = (page: Page) => page.locator("optgroup[label='Your programs'] option").allTextContents();

/** Waits until the editor holds just this text, or text that matches. */
export function expectSource(page: Page, text: string | RegExp) {
  return page
    .locator(".cm-content")
    .filter({ hasText: text instanceof RegExp ? text : exactly(text) })
    .waitFor();
}

const exactly = (text: string) => new RegExp(`^${text.replace(/[^\w\s]/g, "\\$&")}$`);
