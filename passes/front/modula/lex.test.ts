import { expect, test } from "vitest";
import { openModula } from "../../../properties/testing/modula.ts";

const tokensOf = (text: string, others?: Record<string, string>) =>
  openModula(text, others)
    .after("lex")
    .program.modules.map(({ tokens }) =>
      tokens
        .map((token) => (token.kind === "Word" ? token.text : `<${token.code}>`))
        .join(" ")
        .trim(),
    );

test.each([
  ["x:=a[1..2]^", "x := a [ 1 .. 2 ] ^"],
  ["a (* b (* c *) d *) e", "a e"],
  ["1.5E3 0FFH 'it\"s' U'x'", "1.5E3 0FFH 'it\"s' U'x'"],
  ["a ? b", "a <syntax>"],
])("%s => %s", (text, tokens) => expect(tokensOf(text)).toEqual([tokens]));

test("a definition comes before those that import it, and the bodies after them all", () => {
  const modules = tokensOf("MODULE m; IMPORT A; END m.", {
    "A.def": "DEFINITION MODULE A; IMPORT B; END A.",
    "A.mod": "IMPLEMENTATION MODULE A; END A.",
    "B.def": "DEFINITION MODULE B; END B.",
  });
  expect(modules.map((tokens) => tokens.split(" ;")[0])).toEqual([
    "DEFINITION MODULE B",
    "DEFINITION MODULE A",
    "IMPLEMENTATION MODULE A",
    "MODULE m",
  ]);
});
