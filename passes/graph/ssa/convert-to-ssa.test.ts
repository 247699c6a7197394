import { expect, test } from "vitest";
import { count, listing } from "../testing/routines.ts";

const converted = (declarations: string) => listing("convert-to-ssa", declarations);

test("only a variable that is read after a join gets a phi, which has its name", () => {
  const text = converted(`function F(c: Boolean; a: Int64): Int64; var kept, dropped: Int64;
    begin
      if c then begin dropped := a * 3; kept := dropped end else begin dropped := a * 5; kept := dropped + 1 end;
      Result := kept * 2
    end;`);
  expect(count(text, /phi/)).toBe(1);
  expect(text).toMatch(/kept\S*: i64 := phi/);
});

test("a variable that may not have been set is zero", () => {
  const text = converted("function F(c: Boolean): Int64; begin if c then Result := 7 end;");
  expect(text).toMatch(/phi\(b0: 0, b1: 7\)/);
});

test("copies disappear", () => {
  expect(converted("function F(a: Int64): Int64; var b: Int64; begin b := a; Result := b end;")).toMatch(
    /b0:\n {2}return a/,
  );
});
