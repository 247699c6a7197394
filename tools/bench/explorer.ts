/** How long the explorer takes to show an edit and a step, in Chromium, from the key to the next painted frame. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { goTo, showing, startFixture } from "../explorer/testing/browser.ts";
import { largeProgram } from "./large-program.ts";
import { printTable } from "./measure.ts";

const program = `program Large;\n${largeProgram(230, false)}`;
const edits = 9;

/** Times the first key that `press` sends, until the listings, up to date, match a selector and hold a text. */
async function latency(page: Page, press: () => Promise<void>, selector: string, text: string): Promise<number> {
  const watch = await page.evaluateHandle(
    ([selector, text]) => ({
      elapsed: new Promise<number>((resolve) => {
        let pressed = 0;
        addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true, capture: true });
        const observer = new MutationObserver(() => {
          if (!document.querySelector(`.view[aria-busy=false] ${selector}`)?.textContent?.includes(text)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      }),
    }),
    [selector, text],
  );
  await press();
  return watch.evaluate(({ elapsed }) => elapsed);
}

function row(name: string, times: readonly number[]): string[] {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => `${sorted[Math.round(share * (sorted.length - 1))].toFixed(0)} ms`;
  return [name, `${times.length}`, at(0.5), at(0.9), at(1)];
}

export async function explorerLatency(): Promise<void> {
  const fixture = await startFixture();
  try {
    writeFileSync(join(fixture.folder, "large.pas"), program);
    const page = await fixture.open(fixture.exportSite("bench", "large.pas"));
    const verified = (): Promise<unknown> => page.waitForSelector("[role=status][aria-busy=false]");
    await showing(page, "elaborate");
    await verified();

    // Each edit adds a letter to the program's name, which heads the listing.
    await goTo(page, "lower-for");
    await page.locator(".cm-line", { hasText: /^program / }).click();
    for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(key);
    const editTimes: number[] = [];
    for (let count = 1; count <= edits; count++)
      editTimes.push(await latency(page, () => page.keyboard.press("z"), ".comparison", `${"z".repeat(count)};`));
    await verified();

    const [first, ...passes] = await page.locator(".pass .name").allInnerTexts();
    await goTo(page, first);
    const stepTimes: number[] = [];
    for (const pass of passes)
      stepTimes.push(await latency(page, () => page.keyboard.press("ArrowRight"), `[data-pass="${pass}"]`, ""));
    printTable(
      `The explorer, on a program of ${program.trimEnd().split("\n").length} lines`,
      ["From the key until it shows", "Samples", "Median", "90%", "Worst"],
      [row("An edit", editTimes), row("A step", stepTimes)],
    );
  } finally {
    await fixture.close();
  }
}
