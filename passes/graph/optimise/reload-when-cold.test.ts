import { expect, test } from "vitest";
import { optimised } from "../testing/text.ts";

test("each step of a failed formula reads a new load, unless a store came after the first", () => {
  const before = `routine F(p: i64, i: i64): f64
    b0: old: f64 := f64[p]
        f64[p] := 1.0
        step: i64 := i shl 3
        address: i64 := p + step
        x: f64 := f64[address]
        y: f64 := f64[address + 8]
        product: f64 := old * x
        sum: f64 := product + y
        if sum >= sum goto b3 else b1
    b1: first: f64 := call System.SignalDouble(2, old, x)
        if i = 0 goto b3 else b2
    b2: second: f64 := call System.SignalDouble(0, first, y)
        goto b3
    b3: return sum`;
  expect(optimised("reload-when-cold", before)).toMatchInlineSnapshot(`
    "routine F(p: i64, i: i64): f64
    b0:
      %11: f64 := 1.0
      old: f64 := f64[p]
      f64[p] := %11
      step: i64 := i shl 3
      address: i64 := p + step
      x: f64 := f64[address]
      y: f64 := f64[address + 8]
      product: f64 := old * x
      sum: f64 := product + y
      if sum >= sum goto b3 else b1
    b1:
      step.18: i64 := i shl 3
      address.17: i64 := p + step.18
      x.16: f64 := f64[address.17]
      y.19: f64 := f64[address.17 + 8]
      first: f64 := call System.SignalDouble(2, old, x.16)
      if i = 0 goto b3 else b2
    b2:
      second: f64 := call System.SignalDouble(0, first, y.19)
      goto b3
    b3:
      return sum"
  `);
});

test("a block that has another way in is left alone, since memory may have changed on that", () => {
  const before = `routine F(p: i64)
    b0: x: f64 := f64[p]
        if x >= x goto b1 else b2
    b1: f64[p] := 1.0
        goto b2
    b2: y: f64 := call System.SignalDouble(2, x, x)
        return`;
  expect(optimised("reload-when-cold", before)).toContain("SignalDouble(2, x, x)");
});
