import { expect, test } from "vitest";
import { expectOutput, listing } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

test("an unsigned division by ten is a multiplication and a shift", () => {
  const before = `
    routine F(x: i64): i64
    b0:
      quotient: i64 := x udiv 10
      return quotient`;
  expect(optimised("expand-divisions", before)).toMatchInlineSnapshot(`
    "routine F(x: i64): i64
    b0:
      %4: i64 := x umulhi -3689348814741910323
      quotient: i64 := %4 shr 3
      return quotient"
  `);
});

test.each(["LongInt", "LongWord", "Int64", "QWord"])(
  "%s division by a constant is exact, and does not divide",
  (type) => {
    const divisors = [2, 3, 7, 10, 16, 641, 1000003, 2147483647, ...(type.endsWith("Word") ? [] : [-3, -8])];
    const checks = divisors.map((d) => `Check(x, ${d}, x div (${d}), x mod (${d}));`).join("");
    const source = `procedure Check(x, d, q, r: ${type}); noinline; begin if (x div d <> q) or (x mod d <> r) then WriteLn(x, ' by ', d) end;
    procedure F(x: ${type}); noinline; begin ${checks} end; var i: LongInt;`;
    expect(listing("expand-divisions", source)).not.toMatch(/div|rem/);
    expectOutput(
      source,
      `for i := 0 to 20 do begin F(i); F(High(${type}) - i); F(Low(${type}) + i); F(not ${type}(i)) end`,
      "",
    );
  },
);
