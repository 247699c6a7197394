import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("the counter starts one early", () => {
  const source = "procedure P(n: LongInt; var sum: Int64); var i: LongInt; begin for i := 1 to n do sum := i end;";
  expect(bodyRewritten("lower-for", source)).toMatchInlineSnapshot(`
    "
      for i := 1 to n do
        sum := Int64(i);
    =>
      last := n;
      if 1 <= last then
      begin
        i := 1 - 1;
        repeat
          i := i + 1;
          sum := Int64(i);
        until i >= last;
      end;
    "
  `);
});

test("for-in counts over the value that its string had", () => {
  const source = "procedure P(s: AnsiString); var c, d: Char; begin for c in s do d := c end;";
  expect(bodyRewritten("lower-for", source)).toMatchInlineSnapshot(`
    "
      for c in s do
        d := c;
    =>
      collection := s;
      last := Length(collection);
      if 1 <= last then
      begin
        position := 1 - 1;
        repeat
          position := position + 1;
          c := collection[position];
          d := c;
        until position >= last;
      end;
      Finalize(collection);
    "
  `);
});
