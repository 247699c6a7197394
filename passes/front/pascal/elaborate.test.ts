import { expect, test } from "vitest";
import { after } from "../../../properties/testing/pascal.ts";

const definitions = (source: string, settings = {}) =>
  after("elaborate", source, { mode: "objfpc", ...settings }).program.definitions.filter(
    ({ name }) => name !== "program.catches",
  );
const symbols = (source: string) =>
  definitions(source)
    .flatMap((it) => (it.kind === "Nest" ? [it.routine, ...it.inner] : [it]))
    .map(({ name }) => name);

test("globals come first, then callees before their callers", () => {
  const source = `procedure Early; forward; procedure Late; forward;
    procedure Early; begin Late end; var n: Byte; procedure Late; begin end; procedure Unused; begin end; begin Early end.`;
  expect(symbols(source)).toEqual(["n", "Late", "Early", "Unused", "program.main", "program.finalize"]);
});

test("so do nested callees, and the operators that later passes call", () => {
  const source = `{$modeswitch advancedrecords} type R = record class operator Finalize(var r: R); end;
    procedure P; var v: R; procedure Late; forward; procedure Early; begin Late end; procedure Late; begin end; begin end;
    class operator R.Finalize(var r: R); begin end; begin end.`;
  expect(symbols(source).slice(0, 4)).toEqual(["R.operator finalize", "P", "P.Late", "P.Early"]);
});

test("symbols show ownership and overloads, and keep clear of the runtime's", () => {
  const source = `procedure P(n: Byte); begin end; procedure P(c: Char; s: AnsiString); const calls: Byte = 0; begin end;
    procedure machine; procedure syscall; begin end; begin end; begin end.`;
  expect(symbols(source).slice(0, 5)).toEqual([
    "P(Char,AnsiString).calls",
    "P(Byte)",
    "P(Char,AnsiString)",
    "machine",
    "user.machine.syscall",
  ]);
});

test("an initial value has cells only for its parts that are not zero", () => {
  const [{ cells }] = definitions("const Row: array[1..4] of Word = (0, 3 + 4, 0, High(Byte)); begin end.");
  expect(cells.map(({ offset, value }) => [offset, value.value])).toEqual([
    [2, 7],
    [6, 255],
  ]);
});

test("a const parameter is a value if it is small, and a reference if not", () => {
  const [{ parameters }] = definitions(`type TSmall = record a, b: Int64 end; TLarge = record a, b, c: Int64 end;
    procedure P(const a: TSmall; const b: TLarge; const c: AnsiString; const d: ShortString; constref e: Byte); begin end; begin end.`);
  expect(parameters.map(({ kind }) => kind[0]).join("")).toBe("VRVRR");
});

test("a chain of + is one Concat, whose literal is already of the string's type", () => {
  const [, main] = definitions("var w: UnicodeString; begin w := w + 'ab' + w[1] + w end.");
  expect(main.body.body[0].value.parts.map(({ kind }) => kind)).toEqual(["Load", "Text", "Load", "Load"]);
});

test("a statement follows the switches where it is written, not those of the last node before it", () => {
  const [, , main] = definitions(`var b: Byte; n: LongInt;
    begin {$R+} b := n; {$R-} b := n; if n > 0 then {$R+} b := n else {$R-} b := n end.`);
  const [checked, unchecked, { whenTrue, whenFalse }] = main.body.body;
  const kinds = [checked, unchecked, whenTrue, whenFalse].map(({ value }) => value.kind);
  expect(kinds).toEqual(["Narrow", "Convert", "Narrow", "Convert"]);
});

test("`absolute` refuses an address that may change", () => {
  expect(() => definitions("var a: array[1..2] of Byte; i: Byte; b: Char absolute a[i]; begin end.")).toThrow(
    /not-constant.*at a fixed place/,
  );
});
