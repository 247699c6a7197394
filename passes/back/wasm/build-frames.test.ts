import { expect, test } from "vitest";
import { listingOfF } from "../testing/listings.ts";
import { wasm } from "./testing/programs.ts";

test("a variable with an address goes in a frame, which is checked before it is used", () => {
  const source = "procedure G(var N: LongInt); begin end; procedure F; var N: LongInt; begin G(N) end;";
  expect(listingOfF("stackify", source, wasm)).toMatchInlineSnapshot(`
    "(func $F
      (slot $N size=4 align=4)
      (call $G (slot.address $N))
      (return))"
  `);
  expect(listingOfF("build-frames", source, wasm)).toMatchInlineSnapshot(`
    "(func $F
      (local $frame i32) (local $1 i32)
      (local.set $frame (i32.sub (global.get $stack_pointer) (i32.const 16)))
      (if (i32.lt_s (local.get $frame) (i32.const @machine.stack-bias))
        (then
          (global.set $stack_pointer (i32.const @machine.stack-bias+8650752))
          (call $System.Fail (i32.const 202))
          (unreachable)))
      (global.set $stack_pointer (local.get $frame))
      (call $G (i32.add (local.get $frame) (i32.const bias)))
      (global.set $stack_pointer (i32.add (local.get $frame) (i32.const 16)))
      (return))"
  `);
});

test("a routine with no slots has no frame", () => {
  const source = "function F(N: LongInt): LongInt; begin F := N + 1 end;";
  expect(listingOfF("build-frames", source, wasm)).toBe(listingOfF("stackify", source, wasm));
});
