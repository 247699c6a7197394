import { expect, test } from "vitest";
import { openText, show } from "../../../tools/index.ts";

/** The statements of the routines that start and end the program, after a pass. */
function startAndEnd(pass: string, source: string) {
  const listing = show(openText(source).after(pass));
  return `\n${[...listing.matchAll(/^procedure program\.(?:main|finalize);\nbegin\n(.*?)^end;/gms)].map(([, body]) => body).join("...\n")}`;
}

const source = "uses Strings, Utf8; begin end.";

test("elaborate only lists the units", () => {
  expect(startAndEnd("elaborate", source)).toMatchInlineSnapshot(`
    "
      initialize Strings{Strings.initialization}, Utf8{Utf8.initialization};
    ...
      finalize Utf8{Utf8.finalization}, Strings{Strings.finalization};
    "
  `);
});

test("a unit is counted once it has started, and no longer when its finalization is called", () => {
  expect(startAndEnd("expand-units", source)).toMatchInlineSnapshot(`
    "
      Strings.initialization();
      program.unitsToFinalize := 1;
      Utf8.initialization();
      program.unitsToFinalize := 2;
    ...
      if program.unitsToFinalize = 2 then
      begin
        program.unitsToFinalize := 1;
        Utf8.finalization();
      end;
      if program.unitsToFinalize = 1 then
      begin
        program.unitsToFinalize := 0;
        Strings.finalization();
      end;
    "
  `);
});

test("a program with no units does not take the pass", () => {
  const taken = (text: string) =>
    openText(text)
      .stepsTaken()
      .map(({ pass }) => pass.name);
  expect(taken(source)).toContain("expand-units");
  expect(taken("begin end.")).not.toContain("expand-units");
});
