import { expect, test } from "vitest";
import { assemblyOf } from "../testing/assembly.ts";

const selected = (source) => assemblyOf("select-instructions", source).join("\n");

test("an element of a global array is one memory operand", () => {
  const code = selected("var A: array[0..9] of Int64; function F(I, S: Int64): Int64; begin F := S + A[I + 1] end;");
  expect(code).toMatch(/add %\S+, qword \[\S*A \+ %I\.\d+\*8 \+ 8\]/);
  expect(code).not.toMatch(/shl|lea/);
});

test("a load, an operation and a store to one place are one instruction", () => {
  expect(selected("procedure F(var N: Int64); begin N := N + 5 end;")).toMatch(/^add qword \[%N\.\d+\], 5$/m);
});

test("a load does not move past a store", () => {
  const code = selected(
    "function F(var A, B: Int64; C: Int64): Int64; var T: Int64; begin T := A; B := 0; F := C + T end;",
  );
  expect(code).toMatch(/qword \[%A\.\d+\]\nmov qword \[%B\.\d+\], 0/);
});

test("a mask that is only compared with zero is a test", () => {
  const code = selected("procedure F(N: Int64); begin if N and 12 = 0 then WriteLn end;");
  expect(code).toMatch(/test %N\.\d+d?, 12\njn?e /);
});

test("a threadvar is one instruction through gs", () => {
  expect(selected("threadvar T: Int64; procedure F(N: Int64); begin T := N end;")).toMatch(
    /^mov qword gs:\[\d+\], %N/m,
  );
});

test("a dense case jumps through a table", () => {
  const arms = [1, 2, 3, 4, 5, 6, 7].map((label) => `${label}: WriteLn(${label * label})`).join("; ");
  expect(selected(`procedure F(N: LongInt); begin case N of ${arms} end end;`)).toMatch(/jmp \((\.b\d+, ){6}\.b\d+\)/);
});

test("a pointer that has been stepped is read through its new value", () => {
  const code = assemblyOf("order-blocks", "procedure F(P: PChar); begin repeat P^ := 'x'; Inc(P) until P^ = #0 end;");
  expect(code.slice(0, 3)).toEqual(["mov byte [rdi], 120", "add rdi, 1", "movzx eax, byte [rdi]"]);
});

test("a mask of the low byte is a move with zeros", () => {
  expect(selected("function F(N: Int64): Int64; begin F := N and 255 end;")).toMatch(/movzx %\S+, %N\.\d+b/);
});

test("a scaled term, another and a constant are one lea", () => {
  expect(selected("function F(A, B: Int64): Int64; begin F := A + 8 * B - 7 end;")).toMatch(
    /^receive .*\nlea %\S+, \[%A\.\d+ \+ %B\.\d+\*8 - 7\]\nreturn/,
  );
});

test("each test of a formula looks at an exponent, and subtracts nothing", () => {
  const code = selected("function F(A, B, C: Double): Double; begin F := A / (B * C) end;");
  expect(code.match(/real\.f64\(exponent\)/g)).toHaveLength(2);
  expect(code).not.toMatch(/subsd|ucomisd/);
});
