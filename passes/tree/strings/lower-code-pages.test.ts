import { expect, test } from "vitest";
import { after } from "../../../properties/testing/pascal.ts";
import { bodyRewritten } from "../testing/rewrites.ts";

const rewritten = (rest: string) =>
  bodyRewritten("lower-code-pages", `{$mode objfpc}{$H+} type TWestern = type AnsiString(1252); ${rest}`);

test("conversions, sums and comparisons are calls", () => {
  const body = "w := s; s := w + s + w; less := w < s";
  expect(rewritten(`procedure P(w: TWestern; s: string; less: Boolean); begin ${body} end;`)).toMatchInlineSnapshot(`
    "
      w := TWestern(s, page 1252);
      s := Concat(w, s, w, page 0);
      less := paged(w < s);
    =>
      w := System.StringRecode(s, 1252, 0);
      s := System.JoinInPage(w, System.JoinInPage(s, w, 0, 0), 0, 0);
      less := System.OrderAcrossPages(w, s) < 0;
    "
  `);
});

test("a string that is added to grows in place", () => {
  expect(rewritten("procedure P(w: TWestern; s: string); begin w := w + s + s end;")).toMatchInlineSnapshot(`
    "
      w := Concat(w, s, s, page 1252);
    =>
      System.AppendInPage(var w, System.JoinInPage(s, s, 1252, 0), 1252, 0);
    "
  `);
});

test.each([
  ["", false],
  ["uses cwstring; type T = type AnsiString(CP_UTF8);", false],
  ["type T = type AnsiString(850);", true],
  ["{$codepage cp850}", true],
  ["{$mode delphiunicode}{$codepage cp850}{$modeswitch systemcodepage-}", true],
  ["procedure Later; begin DefaultSystemCodePage := 850 end;", true],
])("after %j, whether a program has code pages is %j", (heading, hasPages) => {
  const typed = JSON.stringify(after("elaborate", `${heading} var s: AnsiString; begin s := s + s end.`).program);
  expect(["PagedConcat", "System.UseCodePages"].map((name) => typed.includes(name))).toEqual([hasPages, hasPages]);
});
