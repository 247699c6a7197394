import { expect, test } from "vitest";
import { listingOfF } from "../testing/listings.ts";

test("an Extended parameter and result become addresses", () => {
  const source = "function F(X: Extended): Extended; begin F := X end;";
  expect(listingOfF("leave-ssa", source)).toMatchInlineSnapshot(`
    "routine F(X: f80): f80
    b0:
      return X"
  `);
  expect(listingOfF("pass-extended-by-address", source)).toMatchInlineSnapshot(`
    "routine F(resultAddress: i64, XAddress: i64)
    b0:
      X: f80 := f80[XAddress]
      f80[resultAddress] := X
      return"
  `);
});

test("a caller stores the argument in a slot", () => {
  const source = "procedure G(X: Extended); begin end; procedure F(var X: Extended); begin G(X) end;";
  expect(listingOfF("pass-extended-by-address", source)).toMatchInlineSnapshot(`
    "routine F(X: i64)
      slot argument1: 10 bytes, align 16
    b0:
      %1: f80 := f80[X]
      %2: i64 := slot argument1
      f80[%2] := %1
      call G(%2)
      return"
  `);
});
