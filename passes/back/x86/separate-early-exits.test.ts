import { expect, test } from "vitest";
import { passes } from "../../../tools/index.ts";
import { assemblyOf } from "./testing/assembly.ts";

const change = (source) => ["select-instructions", "separate-early-exits"].map((pass) => assemblyOf(pass, source));

test("the base case of a recursion gets its own return, and its own register for the parameter", () => {
  const [before, after] = change(
    "function F(N: Int64): Int64; noinline; begin if N < 2 then F := 1 else F := N * F(N - 1) end;",
  );
  expect(before.join("\n")).toMatchInlineSnapshot(`
    "receive (%N.0)
    cmp %N.0, 2
    jl .b1 else .b2
    mov %Result.1d, 1
    jmp .b3
    lea %4, [%N.0 - 1]
    %result.3 = invoke F(%4)
    mov %Result.2, %result.3
    imul %Result.2, %N.0
    mov %Result.1, %Result.2
    jmp .b3
    return %Result.1"
  `);
  expect(after.join("\n")).toMatchInlineSnapshot(`
    "receive (%N.5)
    cmp %N.5, 2
    jl .b3 else .b1
    mov %N.0, %N.5
    lea %4, [%N.0 - 1]
    %result.3 = invoke F(%4)
    mov %Result.2, %result.3
    imul %Result.2, %N.0
    mov %Result.1, %Result.2
    jmp .b2
    return %Result.1
    mov %Result.1d, 1
    return %Result.1"
  `);
});

test.each([
  ["makes no call", "function F(N: Int64): Int64; begin if N < 2 then Exit(1); F := N * N end;"],
  ["calls on every path", "procedure F(N: Int64); begin if N < 2 then WriteLn(1) else WriteLn(N) end;"],
])("a routine that %s is left as it is", (_, source) => {
  const [before, after] = change(source);
  expect(after).toEqual(before);
});

test("-O0 does not take the pass", () => {
  const takes = (level) =>
    passes({ target: "x86_64-linux", level }).some(({ name }) => name === "separate-early-exits");
  expect([0, 1, 2].map(takes)).toEqual([false, true, true]);
});
