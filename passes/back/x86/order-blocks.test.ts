import { expect, test } from "vitest";
import { assemblyOf } from "./testing/assembly.ts";

const mnemonics = (source, settings) => assemblyOf("order-blocks", source, settings).map((line) => line.split(" ")[0]);

test("a while loop tests at its end, so that each round takes one jump", () => {
  const code = mnemonics("procedure F(P: PChar); begin while P^ <> #0 do begin P^ := 'x'; Inc(P) end end;", {
    level: 0,
  });
  const loop = code.slice(code.indexOf("mov"));
  expect(loop.filter((mnemonic) => mnemonic.startsWith("j"))).toEqual(["jne"]);
});

test("the failure of a check comes after the return", () => {
  const code = mnemonics("{$R+} var A: array[0..9] of Byte; function F(I: Int64): Byte; begin F := A[I] end;");
  expect(code.indexOf("call")).toBeGreaterThan(code.indexOf("ret"));
  expect(code.at(-1)).toBe("ud2");
});

test("what only an error or an exception leads to is out of the way, so the usual path takes no jump", () => {
  const code = mnemonics(`{$mode objfpc}
    function G(const A, B: Double): Double; inline; begin G := A * B end;
    function F(var A, B: Double): Double; begin F := G(A, B) + G(B, B) end;`);
  const usual = code.slice(0, code.indexOf("ret"));
  expect(usual.filter((mnemonic) => mnemonic === "mulsd")).toHaveLength(2);
  expect(usual).not.toContain("jmp");
  expect(usual).not.toContain("call");
});

test("copies on the way back to a loop's head come before it, so that each round takes one jump", () => {
  const code = mnemonics(`function F(A, B, N: Int64): Int64; var T: Int64;
    begin repeat if Odd(A) then PInt64(A)^ := N; T := A; A := B; B := T; Dec(N) until N = 0; F := A end;`);
  const usual = code.slice(0, code.indexOf("ret"));
  expect(usual.findLast((mnemonic) => mnemonic.startsWith("j"))).toBe("jne");
});
