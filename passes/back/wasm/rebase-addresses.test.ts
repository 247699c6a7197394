import { expect, test } from "vitest";
import { listingOfF } from "../testing/listings.ts";
import { wasm } from "./testing/programs.ts";

test("going through a pointer takes off the bias", () => {
  const source = "function F(var N: LongInt): LongInt; begin F := N end;";
  expect(listingOfF("build-frames", source, wasm)).toMatchInlineSnapshot(`
    "(func $F (param $N i32) (result i32)
      (return (i32.load (local.get $N))))"
  `);
  expect(listingOfF("rebase-addresses", source, wasm)).toMatchInlineSnapshot(`
    "(func $F (param $N i32) (result i32)
      (return (i32.load offset=32 (i32.add (local.get $N) (i32.const -bias-32)))))"
  `);
});

test("for a global, the bias merges with the address", () => {
  const source = "var N: LongInt; function F: LongInt; begin F := N end;";
  expect(listingOfF("rebase-addresses", source, wasm)).toMatchInlineSnapshot(`
    "(func $F (result i32)
      (return (i32.load (i32.const @N-bias))))"
  `);
});
