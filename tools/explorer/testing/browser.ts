/** Exports the explorer with the built command, and opens it in Chromium from a sub-path of a plain file server. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { chromium, type Page } from "playwright-core";

export const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../../dist/nanopas.js");

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("these tests need chromium on PATH, or its path in CHROMIUM");
  return found;
}

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function startFixture() {
  const folder = mkdtempSync(join(tmpdir(), "nanopas-explorer-"));
  const server = createServer(({ url = "" }, response) => {
    const file = join(
      folder,
      decodeURIComponent(new URL(url, "http://localhost").pathname).replace(/\/$/, "/index.html"),
    );
    if (!file.startsWith(folder) || !existsSync(file)) return void response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" })
      .end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  context.setDefaultTimeout(60_000);
  /** Uncaught errors, failed requests, and requests that leave the site's folder. */
  const mishaps: string[] = [];
  const nanopas = (...args: string[]) =>
    execFileSync(process.execPath, [command, ...args], { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 });
  const servers: ChildProcess[] = [];
  return {
    folder,
    mishaps,
    nanopas,
    /** Gives the site's address. */
    exportSite(name: string, ...args: string[]) {
      nanopas("explore", ...args, "--export", join("courses", name));
      return `${origin}/courses/${name}/`;
    },
    /** Starts `nanopas explore`, and gives its address. */
    async serve(...args: string[]) {
      const child = spawn(process.execPath, [command, "explore", ...args, "--port", "0"], { cwd: folder });
      servers.push(child);
      return String(await once(child.stdout, "data")).trim();
    },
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
      server.close();
      for (const child of servers) child.kill();
      rmSync(folder, { recursive: true });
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
