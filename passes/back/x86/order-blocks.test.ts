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
