import { expect, test } from "vitest";
import { measureX86 } from "../../../../languages/x86/print/measure.ts";
import { after, expectVerified } from "../../../../properties/testing/pascal.ts";
import { openText } from "../../../../tools/index.ts";
import { around, assemblyOf } from "../testing/assembly.ts";

const allocated = (source) => assemblyOf("allocate-registers", source);
const numbered = (count, text, separator = "; ") => Array.from({ length: count }, (_, n) => text(n)).join(separator);

test("a loop's variables stay in their registers, with no copy on the way round", () => {
  const code = allocated("function F(N: Int64): Int64; begin F := 0; repeat F := F + N; Dec(N) until N = 0 end;");
  expect(code.filter((line) => line.startsWith("mov"))).toEqual([]);
});

test("a value that is live across a call gets a callee-saved register", () => {
  expect(allocated("function F(N: Int64): Int64; begin WriteLn; WriteLn; F := N end;")[0]).toBe("mov rbx, rdi");
});

test("a real that is busy in a loop keeps its register, and waits in a slot only during a call", () => {
  const code = allocated(`function F(X: Double; N: LongInt): Double;
    begin repeat X := X * X; Dec(N) until N = 0; WriteLn; F := X end;`);
  expect(code.find((line) => line.startsWith("mulsd"))).toMatch(/^mulsd xmm\d+, xmm\d+$/);
  expect(code.join("\n")).toMatch(/movsd qword \[\$\S+\], xmm\d+\ncall/);
});

/** Loads 24 values before it stores any. */
const crowd = `${numbered(24, (n) => `V${n} := A[${n}]`)}; ${numbered(24, (n) => `A[${23 - n}] := V${n}`)}; WriteLn;`;
const crowded = (body) =>
  `var A: array[0..23] of Int64; procedure F; var ${numbered(24, (n) => `V${n}`, ", ")}: Int64; begin ${body} end;`;

test("spill slots are used again", () => {
  const spills = (body) => measureX86(after("allocate-registers", around(crowded(body))).program).spills;
  expect(spills(crowd)).toBeGreaterThanOrEqual(10);
  expect(spills(crowd.repeat(4))).toBe(spills(crowd));
});

test("values that are live through hundreds of blocks of a loop survive", () => {
  const steps = numbered(200, (n) => `if A[${n % 7}] > I then WriteLn(A[${n % 5}] + ${n})`);
  expectVerified(
    openText(
      `var A: array[0..6] of Int64;
      procedure Run(X, Y: Int64); var I, Last: Int64;
      begin Last := 0; for I := 0 to 2 do begin WriteLn(X + Last); Last := Y * I; ${steps} end end;
      begin A[3] := 2; Run(ParamCount + 5, ParamCount + 7); Run(1, 2) end.`,
      { target: "x86_64-linux" },
    ),
  );
});
