import { expect, test } from "vitest";
import { assemblyOf } from "./testing/assembly.ts";

const conventional = (source) =>
  assemblyOf("impose-calling-convention", source).map((line) => line.replace(/\.\d+/g, ""));

test("integers and reals take their registers separately, and the seventh integer comes on the stack", () => {
  const code = conventional("function F(A: Int64; X: Double; B, C, D, E, G, H: Int64): Double; begin F := X end;");
  expect(code).toEqual([
    "mov %A, rdi",
    "movaps %X, xmm0",
    "mov %B, rsi",
    "mov %C, rdx",
    "mov %D, rcx",
    "mov %E, r8",
    "mov %G, r9",
    "mov %H, qword [$arguments]",
    "movaps xmm0, %X",
    "ret",
  ]);
});

test("a caller leaves the seventh and eighth integers at the top of its stack", () => {
  const code = conventional(
    "type T = procedure(A, B, C, D, E, G, H, I: Int64); procedure F(Q: T); begin Q(1, 2, 3, 4, 5, 6, 7, 8) end;",
  );
  expect(code.slice(-5, -1)).toEqual(["mov r9d, 6", "mov qword [rsp], 7", "mov qword [rsp + 8], 8", "call %Q"]);
});
