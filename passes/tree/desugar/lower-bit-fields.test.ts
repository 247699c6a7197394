import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const declarations = `type
  TParts = bitpacked record Small: 0..7; Step: -32..31; Tail: Byte end;
  TFlags = bitpacked array[1..20] of Boolean;
  TDigits = bitpacked array[0..9] of 0..7;`;

const rewritten = (parameters: string, body: string) =>
  bodyRewritten("lower-bit-fields", `${declarations} procedure P(${parameters}); begin ${body} end;`);

test("a field is part of an integer that lies within its record", () => {
  expect(rewritten("var r: TParts", "r.Tail := r.Step")).toMatchInlineSnapshot(`
    "
      r.Tail{8 bits at 9} := Byte(r.Step{6 signed bits at 3});
    =>
      bits := Int64(Byte(-32..31(Int64(r.bytesOfStep) shr 3 shl 58 sar 58))) and 255;
      r.bytesOfTail := Word(Int64(r.bytesOfTail) and not (255 shl 1) or bits shl 1);
    "
  `);
});

test("an element within one byte is reached directly, and any other through the runtime", () => {
  expect(rewritten("var f: TFlags; var d: TDigits; i: Int64", "if f[i] then d[i] := 5")).toMatchInlineSnapshot(`
    "
      if f[i]{1 bit} then
        d[i]{3 bits} := 5;
    =>
      if (bit := (i - 1) * 1; Boolean(Int64(PByte(Advance(@f, bit sar 3 * 1))^) shr (bit and 7) and 1)) then
      begin
        bits := Int64(5) and 7;
        bit_2 := (i - 0) * 3;
        System.PutBits(var d, bit_2, 3, bits);
      end;
    "
  `);
});
