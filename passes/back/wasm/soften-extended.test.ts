import { expect, test } from "vitest";
import { listingOfF } from "../testing/listings.ts";
import { wasm } from "./testing/programs.ts";

test("negation flips a bit of the head, with no call", () => {
  const source = "procedure F(var X: Extended); begin X := -X end;";
  expect(listingOfF("pass-extended-by-address", source, wasm)).toMatchInlineSnapshot(`
    "routine F(X: i32)
    b0:
      %1: f80 := f80[X]
      %2: f80 := neg %1
      f80[X] := %2
      return"
  `);
  expect(listingOfF("soften-extended", source, wasm)).toMatchInlineSnapshot(`
    "routine F(X: i32)
    b0:
      %1: i64 := i64[X]
      %3: i32 := u16[X + 8]
      %2: i64 := %1
      %4: i32 := %3 xor 32768
      i64[X] := %2
      u16[X + 8] := %4
      return"
  `);
});

test("a conversion is a call, which leaves the head in a global", () => {
  const source = "procedure F(var X: Extended; N: Int64); begin X := N end;";
  expect(listingOfF("soften-extended", source, wasm)).toMatchInlineSnapshot(`
    "routine F(X: i32, N: i64)
    b0:
      %2: i64 := call System.SoftFromInteger(N)
      %3: i32 := i32[@System.SoftHead]
      i64[X] := %2
      u16[X + 8] := %3
      return"
  `);
});
