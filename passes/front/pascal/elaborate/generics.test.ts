import { describe, expect, test } from "vitest";
import { after, refusal, shown } from "../../../../properties/testing/pascal.ts";
import { evaluate, openSource } from "../../../../tools/index.ts";

const errors = (source: string) => refusal(source).match(/error\[.*/g);
const delphi = (declarations: string, statement = "") => `{$mode delphi} ${declarations} begin ${statement} end.`;
const objfpc = (declarations: string) => `{$mode objfpc} ${declarations} begin end.`;
const output = (source: string) => evaluate(after("elaborate", source)).stdout;

describe("a refusal says why, once", () => {
  const box = "type TBox<T> = class end;";
  test.each([
    [delphi(`${box} var b: TBox;`), "not-specialised", "as in TBox<Integer>"],
    [delphi(`${box} var b: TBox<Byte, Byte>;`), "wrong-arguments", "takes 1 between < and >, not 2"],
    [delphi("var b: TObject<Byte>;"), "not-generic", "TObject is not generic"],
    [delphi(`${box} TBox<U> = record end;`), "duplicate", "TBox"],
    [delphi("type P<T> = ^T;"), "invalid-type", "can be generic"],
    [delphi("type A<T, T> = class end;"), "duplicate", "parameter T"],
    [delphi("type A<T> = class type B<U> = class end; end;"), "invalid-type", "in another"],
    [delphi("type A<T> = array of A<T>; var a1: A<Byte>;"), "invalid-type", "defined by itself"],
    [delphi("type A<T> = class procedure P; end; procedure A<U>.P; begin end;"), "heading-mismatch", "with <T>"],
    [delphi("type A = class procedure P<T>; virtual; end;"), "invalid-member", "cannot be virtual"],
    [delphi("type A<T: class> = class end; var x: A<Byte>;"), "unmet-constraint", "be a class, unlike Byte"],
    [delphi("type A<T: record> = class end; var x: A<string>;"), "unmet-constraint", "be a record"],
    [delphi("type A<T: IUnknown> = class end; var x: A<TObject>;"), "unmet-constraint", "implement IUnknown"],
    [delphi("type A<T: TInterfacedObject> = class end; var x: A<TObject>;"), "unmet-constraint", "descend from"],
    [delphi("type A<T: Byte> = class end;"), "invalid-constraint", "not Byte"],
    [delphi("type A<T> = record case Byte of 0: (x: T) end;"), "invalid-type", "variant cannot hold T"],
    [objfpc("type A<T> = class end;"), "syntax", 'write "generic"'],
    [objfpc("var a: TArray<Byte>;"), "syntax", 'write "specialize"'],
    [objfpc("type generic A<T> = class end; A = class end;"), "duplicate", "A is already"],
  ])("%s", (source, code, words) => {
    expect(errors(source)).toEqual([expect.stringMatching(`\\[${code}\\].*${words}`)]);
  });
});

test("an error in a specialisation is at the template's line, and names each use that led there", () => {
  const source = `{$mode delphi}
    function Twice<T>(x: T): T; begin Result := x * 2 end;
    type TBox<T> = record Held: T; procedure Grow; end;
    procedure TBox<T>.Grow; begin Held := Twice<T>(Held) end;
    var fine: TBox<Byte>; text: TBox<string>; truth: TBox<Boolean>;
    begin end.`;
  expect(refusal(source).match(/^.*error\[.*/gm)).toMatchInlineSnapshot(`
    [
      "program.pas:2:51: error[type-mismatch]: the operator * does not apply to AnsiString and ShortInt; convert one of them (in Twice<System.AnsiString>, specialised at program.pas:4; in TBox<System.AnsiString>, specialised at program.pas:5)",
    ]
  `);
});

test.each([
  ["a field", "type A<T> = class x: A<TArray<T>>; y: A<A<T>>; end; var v: A<Byte>;", ""],
  ["a method", "type A<T> = class procedure P; end; procedure A<T>.P; begin A<A<T>>.Create end; var v: A<Byte>;", ""],
  ["a routine", "procedure R<T>; begin R<TArray<T>>; R<IEnumerable<T>> end;", "R<Byte>"],
])("a runaway through %s stops at the limit", (_, declarations, statement) => {
  const [first] = errors(delphi(declarations, statement));
  expect(first).toMatch(/limit-exceeded.*more than 64 specialisations within one another.*60 more; in \w<System.Byte>/);
});

describe("a template that nothing specialises", () => {
  const template = (statement: string) =>
    delphi(
      `type A<T> = class n: Byte; const Size = 4; procedure P(x: T); end; procedure A<T>.P(x: T); begin ${statement} end;`,
    );

  test.each([
    ["x := Missing", "unknown-identifier"],
    ["x.Any; n := 'text'", "type-mismatch"],
    ["if x then Size := 1", "not-a-variable"],
  ])("is refused for %s", (statement, code) => {
    expect(errors(template(statement))).toEqual([expect.stringContaining(`[${code}]`)]);
  });

  test("is refused for a missing body", () => {
    expect(errors(delphi("type A<T> = class procedure P(x: T); end;"))).toEqual([
      expect.stringContaining("missing-body"),
    ]);
  });

  test("may do what suits some type, and leaves nothing in the program", () => {
    const source = template(
      "x.Any(n); x := nil; P('text'); with x do Any; case x of 'a': end; n := 1 div (SizeOf(T) - 1)",
    );
    expect(shown("elaborate", source)).toEqual(shown("elaborate", delphi("")));
  });
});

test("an exported template cannot name what only its unit's implementation declares", () => {
  const source =
    "unit U; interface generic procedure P<T>; implementation var n: Byte; generic procedure P<T>; begin n := 1 end; end.";
  const files = {
    read: (path) => ({ "main.pas": "uses U; begin end.", "u.pas": source })[path],
    list: () => ["u.pas"],
  };
  expect(() => openSource("main.pas", { files }).after("elaborate")).toThrow(/not-visible.*only the implementation/);
});

test("a class may hold the record that has it as a field", () => {
  const types = "type TBox<T> = class Held: T; Last: Byte; end; TNode = record Box: TBox<TNode>; Size: Int64; end;";
  const statements = "n.Box := TBox<TNode>.Create; n.Box.Held.Size := -1; WriteLn(n.Box.Held.Size, n.Box.Last)";
  expect(output(delphi(`${types} var n: TNode;`, statements))).toBe("-10\n");
});

test("arguments that differ only in name give two specialisations, whose values mix", () => {
  const types = "type TId = type LongInt; R<T> = record x: T; class var n: Byte; end; var a: R<LongInt>; b: R<TId>;";
  expect(output(delphi(types, "b.x := 7; a := b; R<TId>.n := 1; WriteLn(a.x, R<LongInt>.n)"))).toBe("70\n");
});

test("so do interfaces, also where a class implements one", () => {
  const types = `type TId = type LongInt; IFirst = interface end; IGives<T> = interface function Get: T; end;
    TFive = class(TInterfacedObject, IFirst, IGives<LongInt>) function Get: LongInt; end;
    function TFive.Get: LongInt; begin Result := 5 end; var gives: IGives<TId>;`;
  expect(output(delphi(types, "gives := TFive.Create; WriteLn(gives.Get)"))).toBe("5\n");
});

test("a condition sees generics, and the members and parameters of the one that it is in", () => {
  const types = "type A<T> = class const K = 3; {$if K = 3} class procedure P; {$endif} end;";
  const body = "class procedure A<T>.P; begin {$if declared(T) and (K = 3)} Write('in') {$endif} end;";
  const statement = "{$if declared(A<>) and not declared(A<,>) and not declared(A)} A<Byte>.P {$endif}";
  expect(output(delphi(types + body, statement))).toBe("in");
});
