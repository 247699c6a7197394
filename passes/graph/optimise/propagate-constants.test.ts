import { expect, test } from "vitest";
import { count, expectOutput, listing } from "../testing/routines.ts";

const folded = (declarations: string) =>
  listing("remove-dead-code", declarations, ["inline", "propagate-constants", "remove-dead-code"]);

test("a variable is constant if only a dead branch would change it", () => {
  const text = folded(`function F(n: Int64): Int64;
    begin Result := 4; while n > 0 do begin if Result <> 4 then Result := n; Dec(n) end end;`);
  expect(text).toContain("return 4");
});

test("neighbouring elements share an address", () => {
  const text = listing(
    "remove-dead-code",
    `var a: array[1..9] of LongInt;
    function F(i: LongInt): Boolean; begin Result := a[i + 1] > a[i] end;`,
  );
  expect(count(text, /shl 2/)).toBe(1);
  expect(text).toMatch(/i32\[(%\d+)\]\n.*i32\[\1 - 4\]/);
});

test("a masked index needs no range check", () => {
  const source = (mask: number) =>
    `{$R+} var a: array[0..7] of Byte; function F(i: LongInt): Byte; begin Result := a[i and ${mask}] end;`;
  expect(folded(source(7))).not.toContain("Fail");
  expect(folded(source(15))).toContain("Fail(201)");
});

test("an inlined Boolean function branches straight to where its answer leads", () => {
  const text = folded(`function Inside(x: Int64): Boolean; begin Result := (x > 0) and (x < 9) end;
    procedure F(x: Int64; var m: Int64); begin if Inside(x) then m := 1 end;`);
  expect(text).not.toContain("phi");
  expect(count(text, /goto .* else/)).toBe(2);
});

test.each(["LongInt", "LongWord", "Int64", "QWord"])(
  "%s division by a constant is exact, and does not divide",
  (type) => {
    const divisors = [2, 3, 7, 10, 16, 641, 1000003, 2147483647, ...(type.endsWith("Word") ? [] : [-3, -8])];
    const checks = divisors.map((d) => `Check(x, ${d}, x div (${d}), x mod (${d}));`).join("");
    const source = `procedure Check(x, d, q, r: ${type}); noinline; begin if (x div d <> q) or (x mod d <> r) then WriteLn(x, ' by ', d) end;
    procedure F(x: ${type}); noinline; begin ${checks} end; var i: LongInt;`;
    expect(folded(source)).not.toMatch(/div|rem/);
    expectOutput(
      source,
      `for i := 0 to 20 do begin F(i); F(High(${type}) - i); F(Low(${type}) + i); F(not ${type}(i)) end`,
      "",
    );
  },
);

test("a division by zero is left for run time", () => {
  expectOutput(
    "function F(a, b: LongInt): LongInt; begin Result := a div b end;",
    "Write('a'); Write(F(1, 0))",
    "a",
    200,
  );
});

test("an edge does not skip a phi that is read again later", () => {
  expectOutput(
    `procedure F(x: Int64); noinline; var inside: Boolean;
     begin inside := (x > 0) and (x < 9); if inside then Write('*'); Write(Ord(inside)) end;`,
    "F(0); F(5); F(9)",
    "0*10",
  );
});
