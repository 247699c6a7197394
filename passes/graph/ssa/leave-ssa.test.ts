import { expect, test } from "vitest";
import { count, expectOutput, listing } from "../testing/routines.ts";

test("variables that rotate round a loop keep their values", () => {
  expectOutput(
    `procedure F(a, b, c, n: LongInt); noinline; var t: LongInt;
     begin while n > 0 do begin t := a; a := b; b := c; c := t; Dec(n) end; WriteLn(a, b, c) end;`,
    "F(1, 2, 3, 4); F(1, 2, 3, 5)",
    "231\n312\n",
  );
});

test("a copy for the next round does not spoil the value that leaves the loop", () => {
  expectOutput(
    `function F(n: LongInt): LongInt; noinline; var i: LongInt;
     begin i := 0; repeat Result := i; i := i + 3 until i > n end;`,
    "WriteLn(F(10))",
    "9\n",
  );
});

test("an edge is split only if it carries a copy", () => {
  const added = (body: string) => {
    const source = `function F(a: Int64; var m: Int64): Int64; begin Result := a; ${body} end;`;
    return count(listing("leave-ssa", source, []), /^b\d+:/m) - count(listing("convert-to-ssa", source, []), /^b\d+:/m);
  };
  expect(added("if a > 0 then m := 1")).toBe(0);
  expect(added("if a > 0 then Result := m")).toBe(1);
});
