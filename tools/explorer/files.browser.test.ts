/** The program's files, and the ways from a message to its line. */
import { afterAll, afterEach, expect, test } from "vitest";
import { expectSource, goTo, press, startFixture, textOf, typeProgram, yours } from "./testing/browser.ts";

const fixture = await startFixture();
const page = await fixture.open(fixture.exportSite("files"));
afterEach(() => expect(fixture.mishaps.splice(0)).toEqual([]));
afterAll(() => fixture.close());

const openFiles = (files: Record<string, string>) =>
  page.setInputFiles(
    "[type=file]",
    Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })),
  );
const tabs = () => page.locator(".source .tabs button").allTextContents();
const compiledWith = (text: string) => textOf(page, ".view[aria-busy=false] .after", text);

/** Types a mark where the caret is, and gives that line. */
async function markCaret() {
  // The caret moves in the frame after a click, and the editor may still look focused from before it.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.waitForSelector(".cm-focused .cm-content:focus");
  await page.keyboard.type("§");
  return textOf(page, ".cm-line", "§");
}

const unit =
  "{\nModule of shapes, for the\nprogram below }\nunit Shapes; interface const Sides = 3; implementation end.";

test("pasted Modula-2 is offered its name", async () => {
  await typeProgram(page, "MODULE Hi; FROM InOut IMPORT WriteString; BEGIN WriteString('pasted') END Hi.");
  await press(page, "Rename it threadvar.mod");
  await compiledWith("pasted");
  expect(await yours(page)).toEqual(["threadvar.mod"]);
});

test("files are named, added and removed, and stay so after a reload", async () => {
  await typeProgram(page, "uses Shapes; begin WriteLn('sides', Sides) end.");
  await press(page, "Files");
  await page.getByLabel("Name of file 1").fill("main.pas");
  await press(page, "New file");
  await page.keyboard.type("MAIN.pas");
  await textOf(page, ".file-list .fault", "Two files are named MAIN.pas");
  await page.getByLabel("Name of file 2").fill("shapes.pas");
  await page.keyboard.press("Enter");
  await typeProgram(page, unit);
  await compiledWith("sides");
  await page.reload();
  await compiledWith("sides");
  expect(await tabs()).toEqual(["main.pas", "shapes.pas"]);
  for (const name of ["Files", "Remove shapes.pas", "Cancel"]) await press(page, name);
  expect(await tabs()).toEqual(["main.pas", "shapes.pas"]);
  for (const name of ["Files", "Remove shapes.pas", "Apply"]) await press(page, name);
  await textOf(page, ".failure", "cannot find the unit Shapes");
});

test("Open takes the file that parses as a program, and asks if several do", async () => {
  await openFiles({
    "shapes.pas": unit,
    "a.inc": "begin end.",
    "draw.pas": "uses Shapes; begin WriteLn('drawn') end.",
  });
  await compiledWith("drawn");
  expect(await page.locator(".file-list").count()).toBe(0);
  await openFiles({ "shapes.pas": unit, "one.pas": "begin end.", "two.pas": "begin WriteLn('second') end." });
  await textOf(page, ".file-list", "one.pas, two.pas are all programs");
  await page.getByRole("radio").last().check();
  await press(page, "Apply");
  await compiledWith("second");
});

test("a click on an error goes to it, in whichever file", async () => {
  await openFiles({ "main.pas": "uses Shapes; begin end.", "shapes.pas": unit.replace("= 3", "= {😀} Three") });
  await page.locator(".failure .placed", { hasText: "shapes.pas:4" }).click();
  expect(await markCaret()).toContain("{😀} §Three");
});

test("a warning is marked in the source and listed, and a click goes to it", async () => {
  await openFiles({ "warned.pas": "var b: Byte;\nbegin\n  Read(b);\n  if b >= b then WriteLn\nend." });
  await page.waitForSelector(".cm-lintRange-warning");
  await page.locator(".warnings .placed", { hasText: /warned.pas:4:\d+: warning/ }).click();
  expect(await markCaret()).toContain("if b §>= b");
  await page.waitForSelector(".warnings", { state: "detached" });
});

test("CRLF is single-spaced, and a line stays lit when the editor is left", async () => {
  await openFiles({ "dos.pas": "begin\r\n  WriteLn('dos');\r\n  WriteLn\r\nend." });
  await expectSource(page, /dos/);
  await compiledWith("dos");
  await page.click(".cm-line:has-text('dos')");
  await goTo(page, "lex");
  expect((await page.locator(".chosen").allTextContents()).join("")).toBe("  WriteLn('dos');");
  const lines = await page.locator(".line.before").allTextContents();
  expect(lines).toEqual(["begin", "  WriteLn('dos');", "  WriteLn", "end."]);
});
