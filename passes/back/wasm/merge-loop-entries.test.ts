import { expect, test } from "vitest";
import { listingOfF } from "../testing/listings.ts";
import { wasm } from "./testing/programs.ts";

test("a cycle with two entries gets a header that switches between them", () => {
  const source =
    "procedure F(var N: LongInt); label 1, 2; begin if N > 5 then goto 2; 1: N := 0; 2: if N > 0 then goto 1 end;";
  expect(listingOfF("soften-extended", source, wasm)).toMatchInlineSnapshot(`
    "routine F(N: i32)
    b0:
      %1: i32 := i32[N]
      if %1 > 5 goto b2 else b1
    b1:
      i32[N] := 0
      goto b2
    b2:
      %4: i32 := i32[N]
      if %4 > 0 goto b1 else b3
    b3:
      return"
  `);
  expect(listingOfF("merge-loop-entries", source, wasm)).toMatchInlineSnapshot(`
    "routine F(N: i32)
    b0:
      %1: i32 := i32[N]
      if %1 > 5 goto b8 else b7
    b1:
      i32[N] := 0
      goto b6
    b2:
      %4: i32 := i32[N]
      if %4 > 0 goto b5 else b3
    b3:
      return
    b4:
      switch entry goto b1, b2
    b5:
      entry: i32 := 0
      goto b4
    b6:
      entry: i32 := 1
      goto b4
    b7:
      entry: i32 := 0
      goto b4
    b8:
      entry: i32 := 1
      goto b4"
  `);
});

test("natural loops are left as they are", () => {
  const source = "procedure F(var N: LongInt); begin while N > 0 do repeat Dec(N) until Odd(N) end;";
  expect(listingOfF("merge-loop-entries", source, wasm)).toBe(listingOfF("soften-extended", source, wasm));
});
