import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const rewritten = (declarations) => bodyRewritten("insert-nil-checks", `{$mode objfpc} ${declarations}`);

test("a pointer is tested where it is first followed", () => {
  expect(rewritten("procedure P(a: PByte); begin a^ := 1; a^ := 2 end;")).toMatchInlineSnapshot(`
    "
      a^ := 1;
      a^ := 2;
    =>
      PByte(if Int64(a) >= 4194304 then a else Fail(216))^ := 1;
      a^ := 2;
    "
  `);
});

test("taking an address tests nothing", () => {
  expect(rewritten("procedure P(var n: Byte; out a: PByte); begin a := @n end;")).toMatchInlineSnapshot(`
    "
      a := @n;
    =>
      PPByte(if Int64(@a) >= 4194304 then @a else Fail(216))^ := @n;
    "
  `);
});

test("the caller tests what a primitive of System follows", () => {
  expect(rewritten("procedure P(a: PByte; n: Int64); begin FillChar(a^, n, 0) end;")).toMatchInlineSnapshot(`
    "
      System.FillChar(untyped,Int64,Byte)(var a^, n, 0);
    =>
      System.FillChar(untyped,Int64,Byte)(var PByte(if (n <= 0) or (Int64(a) >= 4194304) then a else Fail(216))^, n, 0);
    "
  `);
});
