import { describe, expect, it } from "vitest";
import { Program } from "../../../languages/generated/Source.ts";
import { switchesAt } from "../../../languages/pascal/modes.ts";
import type { Options } from "../../driver/options.ts";
import { limits } from "../shared/reading/limits.ts";
import { lex } from "./lex.ts";
import { refusalOf, settingFor, syntaxIn, type Texts, tokensIn } from "./testing/read.ts";

function wordsOf(texts: Texts, options: Partial<Options> = {}) {
  const { tokens } = tokensIn(settingFor(texts, options)).modules.at(-1) ?? { tokens: [] };
  return tokens
    .map((token) => (token.kind === "Word" ? token.text : `<${token.code}>`))
    .join(" ")
    .trim();
}

/** One switch, as it stands at each token. */
function switchAtEachToken(texts: Texts, name: string, options: Partial<Options> = {}) {
  const { modules, switches } = tokensIn(settingFor(texts, options));
  const tokens = modules[modules.length - 1].tokens.slice(0, -1);
  return tokens.map(({ span }) => Reflect.get(switchesAt(switches, span), name));
}

const unit = (name: string, exported = "", own = "") =>
  `unit ${name}; interface ${exported} implementation ${own} end.`;

const moduleNames = (texts: Texts, options: Partial<Options> = {}) =>
  syntaxIn(settingFor(texts, options)).modules.map(({ name }) => name);

describe("tokens", () => {
  it.each([
    ["BEGIN Foo &End", "begin Foo End"],
    ["1..2 1.5e-3 1.e2 $fF &17 %10", "1 .. 2 1.5e-3 1.e2 $fF &17 %10"],
    ["a(.1.)<<2>>3<>4", "a [ 1 ] shl 2 shr 3 <> 4"],
    ["p^:=^M^J'it''s'#10;q^^", "p ^ := ^M^J'it''s'#10 ; q ^ ^"],
    [`U'a' + U"'" + U`, `U'a' + U"'" + U`],
    ["a{ { } }b(* (* *) *)c//d\re", "a b c e"],
    ["{$mode delphi}a{ { }b", "a b"],
    ["a\x1a?", "a"],
    ["end. it's {$I over", "end ."],
  ])("reads %j", (text, words) => expect(wordsOf(text)).toBe(words));

  it("reserves words by mode", () => {
    const text = "var try, class: Byte; begin end.";
    expect(refusalOf(text)).toBe("accepted");
    expect(refusalOf(text, { mode: "objfpc" })).toContain("reserved word");
  });

  it("reads the same whatever the line ends or byte order mark", () => {
    const text = "begin // caf\xe9\n  x := 1\nend.";
    for (const saved of [text.replaceAll("\n", "\r\n"), text.replaceAll("\n", "\r"), `\xef\xbb\xbf${text}`]) {
      expect(wordsOf(saved)).toBe("begin x := 1 end .");
    }
  });

  it.each([
    ["\xff\xfeb\0e\0", "UTF-16"],
    ["b\0e\0g\0", "UTF-16"],
    ["begin Write(\xe2\x80\x98a\xe2\x80\x99) end.", "typographic quote"],
    ["begin\xc2\xa0end.", "non-breaking"],
    ["begin x := 1 \xe2\x80\x93 2 end.", "typographic dash"],
    ['begin Write("a") end.', "single quotes"],
    ["{ a { b }\nbegin end.", "1:1: error[syntax]: this comment is never closed: comments nest"],
    ["begin\nx := 'a\nend.", "2:6: error[syntax]: this string has no closing quote"],
  ])("names what is wrong with %j", (text, cause) => expect(refusalOf(text)).toContain(cause));
});

describe("directives", () => {
  it.each([
    ["{$ifdef fpc}a{$else}b{$endif}", "a"],
    ["{$define X}{$undef X}{$ifndef X}a{$endif}", "a"],
    ["{$ifdef No}{$if ?}a{$else}b{$endif} \"'{$endif}'{$else}c{$endif}", "c"],
    ["{$if false}a{$elseif FPC_FULLVERSION >= 30200}b{$elseif true}c{$else}d{$ifend}", "b"],
    ["{$if defined(No) and (No > 1) or not defined(Windows)}a{$endif}", "a"],
    ["{$if SizeOf(Pointer) = 2 + 2 * 3}a{$endif}", "a"],
    ["const N = 3; {$if N > 2}a{$endif}", "const N = 3 ; a"],
    ["{$R+,Q-}{$ifopt R+}a{$endif}{$ifopt Q+}b{$endif}", "a"],
    ["{$macro on}{$define Two := 1 + One}{$define One := 1}Two", "1 + 1"],
    ["{$define Two := 2}Two", "Two"],
    ["\n{$I %LINE%}{$I %FILE%}", "'2' 'main.pas'"],
    ["{$apptype console}{$R *.res}{$warn 5057 off}{$M 16384,0,655360}a", "a"],
    ["{$mode objfpc}{$ifdef FPC_OBJFPC}a{$endif}", "a"],
    ["{$ifdef FPC}a", "a <directive>"],
    ["{$endif}", "<directive>"],
    ["{$pop}", "<directive>"],
    ["{$error Too old}", "<user-error>"],
    ["{$if declared(X)}a{$else}b{$endif}", "b"],
    ["{$mode macpas}", "<unsupported>"],
    ["{$codepage cp932}", "<unsupported>"],
    ["{$link a.o}", "<unsupported>"],
    ["{$macro on}{$define A := A}A", "<limit-exceeded>"],
  ])("applies %j", (text, words) => expect(wordsOf(text)).toBe(words));

  it("defines symbols for the target and the options", () => {
    const text = "{$ifdef CPU64}a{$endif}{$ifdef WASI}b{$endif}{$ifdef Mine}c{$endif}";
    expect(wordsOf(text)).toBe("a");
    expect(wordsOf(text, { target: "wasm32-wasi", defines: ["MINE"] })).toBe("b c");
  });

  it("records switches by span, through includes, push and pop", () => {
    const texts = { "main.pas": "a {$push}{$I on} d {$pop} e", "on.inc": "b {$rangechecks on} c" };
    expect(switchAtEachToken(texts, "rangeChecks")).toEqual([false, false, true, true, false]);
    expect(switchAtEachToken("a {$Z1} b {$packenum 2} c", "packEnum")).toEqual([4, 1, 2]);
  });

  it("lets a mode reset {$H}, and ignores one that comes too late, as fpc does", () => {
    expect(switchAtEachToken("a {$mode objfpc} b", "longStrings", { longStrings: true })).toEqual([true, false]);
    expect(switchAtEachToken("var {$mode delphi} a", "mode")).toEqual(["fpc", "fpc"]);
  });

  it("finds includes on the path, in any letter case", () => {
    const texts = { "main.pas": "{$I Sub\\One.INC}", "lib/sub/one.inc": "{$I two}", "lib/sub/two.inc": "a" };
    expect(wordsOf(texts, { includePaths: ["lib"] })).toBe("a");
    expect(wordsOf(texts)).toBe("<include-not-found>");
    expect(wordsOf("{$I main.pas}")).toBe("<limit-exceeded>");
  });

  it("refuses a source that is too large before reading it", () => {
    expect(refusalOf("?".repeat(limits.sourceBytes + 1))).toContain("limit-exceeded");
  });
});

describe("units", () => {
  it("puts each after those that it uses", () => {
    const texts = {
      "main.pas": "uses A, Strings, C in 'far/c.pas'; begin end.",
      "A.PAS": unit("A", "", "uses B;"),
      "lib/b.pp": unit("B"),
      "far/c.pas": unit("C", "uses B;"),
    };
    expect(moduleNames(texts, { unitPaths: ["lib"] })).toEqual(["B", "A", "C", "Program"]);
  });

  it("allows a circle only through an implementation", () => {
    const texts = { "main.pas": "uses A; begin end.", "b.pas": unit("B", "uses A;") };
    expect(moduleNames({ ...texts, "a.pas": unit("A", "", "uses B;") })).toEqual(["A", "B", "Program"]);
    expect(refusalOf({ ...texts, "a.pas": unit("A", "uses B;") })).toContain("error[circular-units]");
  });

  it("says why one cannot be used", () => {
    expect(refusalOf("uses Sockets; begin end.")).toContain("1:6: error[unsupported]: the unit Sockets");
    expect(refusalOf("uses Mine; begin end.")).toContain("error[unit-not-found]");
    expect(refusalOf({ "main.pas": "uses A; begin end.", "a.pas": unit("B") })).toContain("error[unit-name]");
    expect(refusalOf(unit("A"))).toContain("error[not-a-program]");
  });

  it("reads none of the runtime's, unless one is being compiled", () => {
    expect(moduleNames({ "main.pas": "uses Strings; begin end." })).toEqual(["Program"]);
    const whole = lex.run(Program("system.pas"), { ...settingFor("", { rangeChecks: true }), isRuntime: true });
    const words = whole.modules.flatMap(({ tokens }) => tokens.map(({ text }) => text));
    expect([words.includes("Hidden"), words.includes("Checks")]).toEqual([true, false]);
  });
});
