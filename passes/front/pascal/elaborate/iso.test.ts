import { expect, test } from "vitest";
import { refusal } from "../../../../properties/testing/pascal.ts";

const iso = "{$mode iso}";
const withTry = "{$mode objfpc}{$modeswitch nonlocalgoto} label 1;";
const variant = `${iso} type R = record case t: integer of 1: () end; var p: ^R; n: integer;`;
const arrays = "var a: array[1..4] of Char; z: bitpacked array[1..3] of Char;";

test.each([
  [`${iso} var n: integer; begin n := n mod (-2) end.`, "out-of-range"],
  [`${iso} program p(f, f); begin end.`, "duplicate"],
  [`${iso} var s: string; begin end.`, "unknown-identifier"],
  [`${iso} begin NextLine(input) end.`, "unknown-identifier"],
  [`${iso} label 1; procedure P; begin 1: end; begin end.`, "invalid-label"],
  [`${iso} label 1; procedure P; begin goto 1 end; begin end.`, "invalid-label"],
  [`${variant} begin New(p, 2) end.`, "out-of-range"],
  [`${variant} begin New(p, n) end.`, "not-constant"],
  [`${variant} begin Dispose(p, 1, 1) end.`, "wrong-arguments"],
  [`{$R+} ${arrays} begin Pack(a, 3, z) end.`, "out-of-range"],
  [`${arrays} begin Unpack(z, a, 'a') end.`, "type-mismatch"],
  ["var f: Text; begin Write(f^) end.", "type-mismatch"],
  ["label 1; procedure P; begin goto 1 end; begin 1: end.", "invalid-label"],
  [`${withTry} procedure P; begin try finally end; goto 1 end; begin 1: end.`, "invalid-label"],
  [`${withTry} procedure P; begin goto 1 end; begin try 1: finally end end.`, "invalid-label"],
  ["var b: jmp_buf; begin WriteLn(SetJmp(b)) end.", "unsupported"],
  ["var b: jmp_buf; n: LongInt; begin if (n > 0) and (SetJmp(b) = 0) then end.", "unsupported"],
  ["var n: LongInt; begin n := SetJmp(n) end.", "type-mismatch"],
])("%s is refused as %s", (source, code) => {
  expect(refusal(source)).toContain(`error[${code}]`);
});
