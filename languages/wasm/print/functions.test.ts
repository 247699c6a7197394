import { expect, test } from "vitest";
import { shown } from "../../../properties/testing/pascal.ts";

const source = "var g: Byte; procedure P(var a: Word); noinline; begin a := g end; var w: Word; begin P(w) end.";
const after = (pass) => shown(pass, source, { target: "wasm32-wasi" });

test("a rebased access shows the bias by name, before and after encoding", () => {
  const store =
    "(i32.store16 offset=32 (i32.add (local.get $a) (i32.const -bias-32)) (i32.load8_u (i32.const @g-bias)))";
  expect(after("rebase-addresses")).toContain(store);
  expect(after("encode-wasm")).toContain(store);
});

test("a module is shown as a map of the program's symbols", () => {
  expect(after("link-wasm")).toMatch(/^#\d+ +code +\d+ {2}P$/m);
});
