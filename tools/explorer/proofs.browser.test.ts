/** The page shows what the command that serves it has proved. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { goTo, showing, startFixture, textOf, typeProgram, withoutRunner } from "./testing/browser.ts";

const fixture = await startFixture();
afterAll(() => fixture.close());

const source = (name: string) => `function ${name}(var a, b: LongInt): LongInt; noinline;
var t: LongInt;
begin t := a; b := 1;
  ${name} := t + a
end;
function Twice(var a: LongInt): LongInt; noinline; begin Twice := a + a end;
var x, y: LongInt;
begin WriteLn(${name}(x, y), Twice(x)) end.`;

test("each routine has its verdict when served, and an export names the command", async () => {
  writeFileSync(join(fixture.folder, "<b>alias.pas"), source("First"));
  const args = ["<b>alias.pas", "--mutant", "var-parameters-taken-apart"];
  const page = await fixture.open(await fixture.serve(...args), withoutRunner);
  await showing(page, "elaborate");
  expect(await page.locator(".proofs").count()).toBe(0);

  await goTo(page, "reuse-loads");
  expect(await textOf(page, ".proofs .refuted")).toMatch(
    /^First refuted at <b>alias.pas:4\s+arguments\s+a = (\w+), b = \1\s+before\s+returns 1\s+after\s+returns 0$/,
  );
  expect(await textOf(page, ".proofs .proved")).toBe("Twice proved");
  await textOf(page, ".proofs .unchanged", "program.finalize");

  await typeProgram(page, source("Edited"));
  await textOf(page, ".proofs .refuted", "Edited");

  const exported = await fixture.open(fixture.exportSite("site", ...args), withoutRunner);
  await showing(exported, "elaborate");
  await goTo(exported, "reuse-loads");
  expect(await textOf(exported, ".proofs p")).toMatch(
    /^Proofs need the command: .*nanopas prove .* --pass reuse-loads/,
  );
  expect(fixture.mishaps).toEqual([]);
});
