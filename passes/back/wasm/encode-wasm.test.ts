import { expect, test } from "vitest";
import { refusal } from "../../../properties/testing/pascal.ts";
import { listingOfF } from "../testing/listings.ts";
import { wasm } from "./testing/programs.ts";

test("operands come before their operator, and a callee's number is left to the linker", () => {
  const source = "function F(N: LongInt): LongInt; begin F := F(N xor 100) end;";
  expect(listingOfF("share-locals", source, wasm)).toMatchInlineSnapshot(`
    "(func $F (param $N i32) (result i32)
      (return (call $F (i32.xor (local.get $N) (i32.const 100)))))"
  `);
  expect(listingOfF("encode-wasm", source, wasm)).toMatchInlineSnapshot(`
    ";; F: 10 bytes, and 1 numbers to link
    ;; 00 20 00 41 e4 00 73 10 0f 0b
    (func $F (param $N i32) (result i32)
      (return (call $F (i32.xor (local.get $N) (i32.const 100)))))"
  `);
});

test("a routine beyond an engine's limits is refused by name", () => {
  const names = Array.from({ length: 1001 }, (_, index) => `a${index}`);
  const source = `procedure Wide(${names}: LongInt); begin end; begin end.`;
  expect(refusal(source, wasm)).toMatch(/error\[routine-too-large\]: Wide needs 1001 parameters/);
});
