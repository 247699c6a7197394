import { describe, expect, test, vi } from "vitest";
import { after, refusal } from "../../../../properties/testing/pascal.ts";
import { Outline } from "./outline.ts";
import { Scopes } from "./scopes.ts";

const withFiles = (texts: Record<string, string>) => ({
  files: { read: (path: string) => texts[path], list: () => Object.keys(texts) },
});

/** `@` marks where the condition stands. */
function holds(source: string, condition: string, settings = {}) {
  const text = source.replace("@", `{$if ${condition}} Held {$else} Failed {$endif}`);
  const { tokens } = after("lex", text, settings).program.modules.at(-1);
  const found = tokens.find(({ kind, text }) => kind === "Fault" || text === "Held" || text === "Failed");
  return found.kind === "Fault" ? found.message : found.text === "Held";
}

// golden/language/if_*.pas compare the rest with fpc, which refuses or misreads these.
describe("beyond fpc", () => {
  const source = `const S = 'abc'; C = 'x'; N = -3; type E = (a, b); R = 3..9; Rec = record f: Word end;
    var v: Rec; const B2 = b; begin @ end.`;
  test.each([
    ["S = 'abc'", true],
    ["'abc' = 'abd'", false],
    ["(C = 'x') and (Ord('a') = 97)", true],
    ["(B2 = b) and (a < b) and (Ord(b) = 1) and (High(E) = b)", true],
    ["(Low(R) = 3) and (N = -3) and (5 in [1..6])", true],
    ["SizeOf(v.f) = 2", true],
  ])("%s is %s", (condition, truth) => expect(holds(source, condition)).toBe(truth));
});

test("sizes are the target's", () => {
  expect(holds("type P = ^Byte; begin @ end.", "SizeOf(P) = 4", { target: "wasm32-wasi" })).toBe(true);
  expect(holds("begin @ end.", "SizeOf(Extended) = 8", { extended: "double" })).toBe(true);
});

test("a name that only fpc's library has is declared", () =>
  expect(holds("begin @", "declared(TVariantManager)")).toBe(true));

test("what the compiler alone may call is not", () => expect(holds("begin @", "declared(CheckReleases)")).toBe(false));

test("a mode that comes after a condition still counts", () =>
  expect(holds("{$if SizeOf(Integer) = 2} {$mode objfpc} {$endif} begin @ end.", "SizeOf(Integer) = 4")).toBe(true));

test("switches count as they stood at each declaration, includes and all", () => {
  const settings = withFiles({ "a.inc": "{$if declared(A)} {$packrecords 1} {$endif}" });
  const source = "type A = record x: Byte; y: Word end; {$I a.inc} B = record x: Byte; y: Word end; @";
  expect(holds(source, "(SizeOf(A) = 4) and (SizeOf(B) = 3)", settings)).toBe(true);
});

test.each([
  ["begin {$if Wdith > 1} {$endif} end.", /:1:7: error\[directive\]: WDITH is neither a macro.* nor a constant/],
  ["var v: Byte; begin {$if v = 1} {$endif} end.", /error\[directive\]: V is neither/],
  [
    "procedure P; begin end; begin {$if SizeOf(P) = 1} {$endif} end.",
    /error\[directive\]: SizeOf\(P\) is not constant/,
  ],
  ["begin {$if SizeOf(Zork) = 1} {$endif} end.", /:1:7: error\[unknown-identifier\]: Zork is not declared/],
  ["var d: array of Byte; begin {$if High(d) = 1} {$endif} end.", /High\(d\) is not constant/],
  ["begin {$if 1 div 0 = 1} {$endif} end.", /"div" cannot take these operands/],
  ["const A = Zork;\nbegin {$if A = 1} {$endif} end.", /:1:11: error\[unknown-identifier\]/],
  ["const A = 1 +;\nbegin {$if A = 1} {$endif} end.", /:1:14: error\[syntax\]/],
  ["const A = $10000000000000000;\nbegin {$if A = 1} {$endif} end.", /:1:11: error\[invalid-literal\]/],
  ["uses Nowhere;\nbegin {$if A = 1} {$endif} end.", /:1:6: error\[unit-not-found\]/],
  ["begin {$if SizeOf(TVariantManager) = 1} {$endif} end.", /error\[unsupported\]: TVariantManager/],
])("%j is refused for its cause", (source, message) => expect(refusal(source)).toMatch(message));

test("interfaces that use each other are refused, and not followed for ever", () => {
  const unit = (name: string, other: string) =>
    `unit ${name}; interface uses ${other}; {$if declared(X)} {$endif} implementation end.`;
  const settings = withFiles({ "a.pas": unit("A", "B"), "b.pas": unit("B", "A") });
  expect(refusal("uses A; begin {$if declared(X)} {$endif} end.", settings)).toContain("error[circular-units]");
});

describe("the work", () => {
  function callsOf(prototype: object, method: string, source: string, settings = {}) {
    const spy = vi.spyOn(prototype, method);
    after("lex", source, settings);
    const { length } = spy.mock.calls;
    spy.mockRestore();
    return length;
  }

  test("is none unless a condition needs a declaration", () => {
    const source = "const A = 1; {$if defined(X) and (A = 1) or (FPC_VERSION = 3)} {$endif} begin end.";
    expect(callsOf(Outline.prototype, "catchUp", source)).toBe(0);
  });

  test("is done once for each declaration, and not for those of routines that have ended", () => {
    const step = (at: number) =>
      `const C${at} = U + ${at}; procedure P${at}; var v: Byte; begin end; {$if C${at} = 0} ? {$endif}`;
    const source = `uses A; ${Array.from({ length: 100 }, (_, at) => step(at)).join("\n")} begin end.`;
    const settings = withFiles({ "a.pas": "unit A; interface const U = 1; implementation const V = 2; end." });
    expect(callsOf(Scopes.prototype, "declare", source, settings)).toBe(101);
  });
});
