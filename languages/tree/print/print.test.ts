import { expect, test } from "vitest";
import { after, shown } from "../../../properties/testing/pascal.ts";
import { printData } from "../../data/print.ts";
import { Data, Relocation } from "../../generated/AnyTree.ts";
import { plainText, render } from "../../kit/listing.ts";
import { printTree } from "./index.ts";

test("parentheses are only where precedence needs them", () => {
  const source =
    "var a, b, c: Int64; t: Boolean; begin a := ((a - b) - (b - c)) * (-(a + 1)); t := (a < (b * c)) = t; end.";
  expect(shown("elaborate", source)).toContain("a := (a - b - (b - c)) * -(a + 1);\n  t := (a < b * c) = t;");
});

test("an inner if cannot take the else of an outer one", () => {
  const source = "var a, b: Boolean; begin if a then begin if b then a := False end else b := True end.";
  expect(shown("elaborate", source)).toContain("if a then\n  begin\n    if b then\n      a := False;\n  end\n  else\n");
});

test("locals and labels with equal names are told apart", () => {
  const source = "var i, j, n: LongInt; begin for i := 1 to n do for j := 1 to n do n := 0 end.";
  const listing = shown("lower-loops", source);
  expect(listing).toMatch(/last: LongInt;\n {2}last_2: LongInt;/);
  expect(new Set(listing.match(/region \w+/g)).size).toBe(2);
});

test("only the types that the chosen definitions name are declared", () => {
  const source = `type TUsed = record c: (red, green); end; TOther = (one, two);
    procedure P(r: TUsed); begin end; procedure Q(o: TOther); begin end; begin end.`;
  const listing = render(printTree(after("elaborate", source).program, (name) => name.endsWith("P")));
  expect(listing).toContain("TUsed = record {4 bytes}\n    c: (red, green); {+0}");
  expect(listing).not.toContain("TOther");
});

const changes = `{$H+} threadvar depth: LongInt; var w: UnicodeString;
  procedure Grow(var s: UnicodeString); begin SetLength(s, 3); end;
  begin depth := Length(w); Grow(w); end.`;

test.each([
  ["elaborate", "depth := LongInt(Length(w));\n  Grow(var w);"],
  ["assign-tls-offsets", "depth{thread +4096} :="],
  ["rewrite-threadvars", "PLongInt(TlsBase + 4096)^ :="],
  ["stamp-encodings", "SetLength(s, 3, tag 2)"],
  ["count-lengths-in-bytes", "SetLength(s, 6 bytes, tag 2)"],
  ["apply-encoding-divisor", "ByteLength(w) shr 1"],
  ["pass-by-address", "Grow(@w)"],
])("what %s changes can be seen", (pass, text) => {
  expect(shown(pass, changes)).toContain(text);
});

test("a phrase has the span of its node", () => {
  const source = "var a: Int64; begin a := a * a + a end.";
  const phrases = (text) => (typeof text === "string" ? [] : [text, ...text.parts.flatMap(phrases)]);
  const all = printTree(after("elaborate", source).program).flatMap(({ text }) => phrases(text));
  const spanOf = (wanted) => all.find((text) => plainText(text) === wanted).span;
  expect(spanOf("a * a + a") - spanOf("a * a")).toBe(source.indexOf("+") - source.indexOf("*"));
});

test("static data shows text, other bytes and pointers", () => {
  const data = Data("d", 24, 8, "\0\x01it's", [Relocation(8, "e", -4)]);
  expect(render(printData(data))).toBe("data d: 24 bytes, align 8\n  +0: 00 01\n  +2: 'it''s'\n  +8: @e - 4\n");
});

test("classes and handlers read as Pascal, and then as what they are lowered to", () => {
  const source = `{$mode objfpc} type TShape = class procedure Draw; virtual; end; procedure TShape.Draw; begin end;
    var s: TShape; begin try s.Draw except on e: TShape do raise end end.`;
  const listing = shown("elaborate", source);
  expect(listing).toMatch(/class TShape\(System.TObject\).*slot (\d+): TShape.Draw;.*s.Draw\{instance slot \1\}\(\);/s);
  expect(listing).toContain("except\n    on e: @TShape do\n      raise;\n  end;");
  expect(shown("lower-classes", source)).toMatch(/catch raised.*throw System.Raising/s);
});
