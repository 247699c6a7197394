import { expect, test } from "vitest";
import { evaluate, openText } from "../../../tools/index.ts";
import { listing } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

const gcd = (beforeCall = "", returned = "result") => `
    routine F(a: i64, b: i64): i64
    b0:
      if b = 0 goto b1 else b2
    b1:
      return a
    b2:
      rest: i64 := a urem b ${beforeCall}
      result: i64 := call F(b, rest)
      more: i64 := result + 1
      return ${returned}`;

test("a tail call goes round a loop, and is really made when the rounds are used up", () => {
  expect(optimised(["remove-dead-code", "loop-tail-calls"], gcd())).toMatchInlineSnapshot(`
    "routine F(a.7: i64, b.8: i64): i64
    b0:
      goto b1
    b1:
      a: i64 := phi(b0: a.7, b3: b)
      b: i64 := phi(b0: b.8, b3: rest)
      rounds: i32 := phi(b0: 32, b3: rounds.13)
      if b = 0 goto b2 else b3
    b2:
      return a
    b3:
      rest: i64 := a urem b
      rounds.13: i32 := rounds - 1
      if rounds.13 <> 0 goto b1 else b4
    b4:
      result: i64 := call F(b, rest)
      return result"
  `);
});

test.each([
  ["its result is changed", gcd("", "more")],
  ["the routine calls another, which could report an error", gcd("\n      call G()")],
  ["the routine follows a pointer, which could be nil", gcd("\n      i64[a] := b")],
])("a call stays as it is if %s", (_, text) => {
  expect(optimised("loop-tail-calls", text)).not.toContain("rounds");
});

test("the check of a divisor, and the test for its exception, are no obstacle where it cannot fail", () => {
  const source = "function F(a, b: LongInt): LongInt; begin if b = 0 then Exit(a); Result := F(b, a mod b) end;";
  const stage = openText(`{$mode objfpc} ${source} begin end.`).after("loop-tail-calls");
  expect(JSON.stringify(stage.program)).toContain("rounds");
  expect(listing("loop-tail-calls", source)).toContain("rounds");
});

test("a deep tail recursion ends, and an endless one overflows the stack", () => {
  const source = `function Sum(n, total: Int64): Int64; begin if n = 0 then Sum := total else Sum := Sum(n - 1, total + n) end;
    begin WriteLn(Sum(3000000, 0)); WriteLn(Sum(-1, 0)) end.`;
  const start = openText(source);
  expect(evaluate(start.advanceTo(start.plan.steps.length))).toMatchObject({
    stdout: "4500001500000\n",
    ending: { kind: "exited", status: 202 },
  });
});
