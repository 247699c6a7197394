import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openModula, refusalOf } from "../../../properties/testing/modula.ts";
import { casesIn } from "../../../tools/host/cases.ts";
import { evaluate, openSnapshot, openSource, passes, show, snapshotOf } from "../../../tools/index.ts";
import { limits } from "../shared/reading/limits.ts";

const greeting = `MODULE m;\nFROM InOut IMPORT WriteString;\n(* A remark. *)\nBEGIN\n  WriteString("hi")\nEND m.\n`;
const outputOf = (text: string) => evaluate(openModula(text).after("elaborate")).stdout;

describe("a file as people save it", () => {
  test.each([
    ["CRLF", greeting.replaceAll("\n", "\r\n")],
    ["CR", greeting.replaceAll("\n", "\r")],
    ["a BOM", `\xef\xbb\xbf${greeting}`],
    ["Latin-1 in a comment", greeting.replace("remark", "r\xe9sum\xe9")],
    ["Ctrl-Z", `${greeting.trimEnd()}\x1a\0\0`],
    ["form feeds and tabs", greeting.replaceAll("\n", "\n\f\t")],
    ["notes after its end", `${greeting}That's all (*`],
  ])("works with %s", (_, text) => expect(outputOf(text)).toBe("hi"));

  test("keeps the bytes of a plain string", () =>
    expect(outputOf(greeting.replace("hi", "\xe9\xc3\xa9"))).toBe("\xe9\xc3\xa9"));

  test.each(["\r\n", "\r"])("counts lines that end in %j", (ending) =>
    expect(refusalOf(greeting.replace('"hi"', "1").replaceAll("\n", ending))).toMatch(/^m\.mod:5:15:/),
  );

  test.each([
    ["UTF-16", `\xff\xfe${Buffer.from(greeting, "utf16le").toString("latin1")}`, /source-encoding.*UTF-16/],
    ["typographic quotes", greeting.replace('"hi"', "\xe2\x80\x9chi\xe2\x80\x9d"), /:5:15:.*typographic quote/],
    ["a non-breaking space", greeting.replace("  W", "\xc2\xa0W"), /non-breaking/],
    ["nothing in it", "", /expected "MODULE" but found the end of the file/],
  ])("is refused by name with %s", (_, text, message) => expect(refusalOf(text)).toMatch(message));
});

test.each([
  ["parentheses", `i := ${"(".repeat(limits.nesting)}`],
  ["statements", "LOOP ".repeat(limits.nesting + 1)],
  ["NOTs", `i := ${"~".repeat(limits.nesting)}`],
  ["operators", `i := 1${"+1".repeat(limits.chain + 1)}`],
  ["selectors", `i${"^".repeat(limits.chain + 1)}`],
  ["ELSIFs", `IF i THEN ${"ELSIF i THEN ".repeat(limits.chain + 1)}`],
])("too many %s are refused", (_, body) =>
  expect(refusalOf(`MODULE m; BEGIN ${body} END m.`)).toContain("limit-exceeded"),
);

test("the route has Pascal's names, and differs only up to elaborate", () => {
  const [pascal, modula] = [passes(), passes({ frontEnd: "modula-2" })];
  expect(modula.map(({ name }) => name)).toEqual(pascal.map(({ name }) => name));
  expect(modula.slice(0, 4).map(({ to }) => to)).toEqual(["ModulaTokens", "ModulaSyntax", "ModulaDecoded", "Typed"]);
  expect(modula[3].invariants).toEqual(pascal[3].invariants);
  expect(modula.slice(4)).toEqual(pascal.slice(4));
});

test.each(["lex", "parse", "decode-literals", "elaborate", "build-cfg"])("a snapshot after %s resumes", (pass) => {
  const stage = openModula(greeting).after(pass);
  const json = JSON.stringify(snapshotOf(stage));
  expect(evaluate(openSnapshot(json).after("build-cfg")).stdout).toBe("hi");
  expect(show(stage)).not.toContain("ReadInt");
});

describe.each(["lex", "parse", "decode-literals"])(
  "the listing after %s is a program with the same listing",
  (pass) => {
    const alone = ["modula2-language", "modula2-iso"]
      .flatMap((group) => casesIn(join(import.meta.dirname, "../../../golden", group)))
      .filter(({ file }) => !/(opaque|library)\.mod$/.test(file));
    test.each(alone.map(({ file }) => file))("%s", (file) => {
      const [first, typed] = [show(openSource(file).after(pass)), show(openSource(file).after("elaborate"))];
      const again = openModula(Buffer.from(first).toString("latin1")).after(pass);
      expect(show(again)).toBe(first);
      expect(show(again.after("elaborate"))).toBe(typed);
    });
  },
);
