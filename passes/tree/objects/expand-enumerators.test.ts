import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const declarations = `{$mode objfpc}{$H+}{$modeswitch advancedrecords}
  type
    TWalker = class Current: Char; function MoveNext: Boolean; virtual; abstract; end;
    TCursor = record Current: Char; function MoveNext: Boolean; end;
    TScanner = object Current: Char; function MoveNext: Boolean; destructor Done; end;
    TBag = class function GetEnumerator: TWalker; virtual; abstract; end;
  function TCursor.MoveNext: Boolean; begin Result := False end;
  function TScanner.MoveNext: Boolean; begin Result := False end;
  destructor TScanner.Done; begin end;
  operator Enumerator(n: LongInt): TCursor; begin end;
  operator Enumerator(b: Boolean): TScanner; begin end;`;

const rewritten = (rest: string) => bodyRewritten("expand-enumerators", `${declarations} ${rest}`);

test("an instance may be nil, and is freed", () => {
  expect(rewritten("procedure P(b: TBag; c: Char); begin for c in b do Break end;")).toMatchInlineSnapshot(`
    "
      for c in enumerator := b.GetEnumerator{instance slot 8}() while enumerator.MoveNext{instance slot 8}() take enumerator^.Current then Free do
        Break;
    =>
      enumerator := b.GetEnumerator{instance slot 8}();
      if enumerator <> nil then
        try
          while enumerator.MoveNext{instance slot 8}() do
          begin
            c := enumerator^.Current;
            Break;
          end;
        finally
          System.TObject.Free(enumerator);
        end;
    "
  `);
});

test("a record needs no clean-up", () => {
  expect(rewritten("procedure P(n: LongInt; c: Char); begin for c in n do Break end;")).toMatchInlineSnapshot(`
    "
      for c in enumerator := enumerator{operator enumerator(LongInt)}(n) while TCursor.MoveNext(@enumerator) take enumerator.Current do
        Break;
    =>
      enumerator := enumerator{operator enumerator(LongInt)}(n);
      while TCursor.MoveNext(@enumerator) do
      begin
        c := enumerator.Current;
        Break;
      end;
    "
  `);
});

test("an object gets its destructor", () => {
  expect(rewritten("procedure P(b: Boolean; c: Char); begin for c in b do Break end;")).toMatchInlineSnapshot(`
    "
      for c in enumerator := enumerator{operator enumerator(Boolean)}(b) while TScanner.MoveNext(@enumerator) take enumerator.Current then TScanner.Done(@enumerator) do
        Break;
    =>
      enumerator := enumerator{operator enumerator(Boolean)}(b);
      while TScanner.MoveNext(@enumerator) do
      begin
        c := enumerator.Current;
        Break;
      end;
      TScanner.Done(@enumerator);
    "
  `);
});
