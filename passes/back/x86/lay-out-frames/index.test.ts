import { expect, test } from "vitest";
import { withFaulty } from "../../../../properties/testing/pascal.ts";
import { around, assemblyOf } from "../testing/assembly.ts";

test("a leaf that fits the caller-saved registers has no frame", () => {
  expect(assemblyOf("order-blocks", "function F(A, B: Int64): Int64; begin F := A + B end;").join()).not.toMatch(
    /rsp|push/,
  );
});

test("the base case of a recursion returns before any frame is built", () => {
  const source = "function F(N: Int64): Int64; begin if N < 2 then F := N else F := F(N - 1) + F(N - 2) end;";
  const code = assemblyOf("order-blocks", source);
  expect(code.indexOf("ret")).toBeLessThan(code.indexOf("push rbx"));
  expect(code.filter((line) => line === "ret")).toHaveLength(2);
  expect(code.filter((line) => line === "pop rbx")).toHaveLength(1);
});

const withLocal = (bytes) =>
  `procedure F; var A: array[1..${bytes}] of Char; begin FillChar(A, 9, 'x'); WriteLn(A[ParamCount]) end;`;

test("a frame of many pages is touched one page at a time", () => {
  expect(assemblyOf("order-blocks", withLocal(100_000)).join("\n")).toContain("sub rsp, 4096\ntest qword [rsp], rsp");
});

test("a frame that 32-bit offsets might not span is refused", () => {
  const huge = withFaulty("leave-ssa", around(withLocal(100)), (node) =>
    node.kind === "Slot" ? { ...node, size: 2 ** 31 } : node,
  );
  expect(() => huge.image()).toThrow("error[too-large]");
});
