import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("each call gets a statement and a local", () => {
  const source = `{$mode objfpc} function F(n: Int64): Int64; begin Result := n end;
    procedure P(var r: Int64); begin r := F(F(1)) + 1 end;`;
  expect(bodyRewritten("name-temporaries", source)).toMatchInlineSnapshot(`
    "
      r := F(F(1)) + 1;
    =>
      result := F(1);
      result_2 := F(result);
      r := result_2 + 1;
    "
  `);
});

test("a new string lives in a scope", () => {
  const source = "procedure P(s, t: AnsiString; var n: Int64); begin n := Length(s + t) end;";
  expect(bodyRewritten("name-temporaries", source)).toMatchInlineSnapshot(`
    "
      n := Length(Concat(s, t));
    =>
      scope joined
        joined takes Concat(s, t);
        n := Length(joined);
      end;
    "
  `);
});

test("a string is unshared before an element is written", () => {
  const source = "procedure P(var s: AnsiString); begin s[1] := 'x' end;";
  expect(bodyRewritten("name-temporaries", source)).toMatchInlineSnapshot(`
    "
      Unique(s)[1] := 'x';
    =>
      UniqueString(s);
      s[1] := 'x';
    "
  `);
});
