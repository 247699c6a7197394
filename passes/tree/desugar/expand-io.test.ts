import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("each item's type picks a routine", () => {
  const source = "procedure P(n: Int64; c: Char); begin WriteLn(n:4, c) end;";
  expect(bodyRewritten("expand-io", source)).toMatchInlineSnapshot(`
    "
      WriteLn(System.Output, n:4, c);
    =>
      System.WriteSigned(var System.Output, n, 4);
      System.WriteChar(var System.Output, c, -32767);
      System.WriteEnd(var System.Output, True);
      System.CheckIo();
    "
  `);
});

test("an earlier error is reported before an item that may fail", () => {
  const source = "procedure P(q: PInt64); begin Write(1, q^) end;";
  expect(bodyRewritten("expand-io", source)).toMatchInlineSnapshot(`
    "
      Write(System.Output, 1, q^);
    =>
      System.WriteSigned(var System.Output, 1, -32767);
      System.CheckIo();
      System.WriteSigned(var System.Output, q^, -32767);
      System.WriteEnd(var System.Output, False);
      System.CheckIo();
    "
  `);
});

test("a value that is read is narrowed after the check", () => {
  const source = "procedure P(var n: Byte); begin Read(n) end;";
  expect(bodyRewritten("expand-io", source)).toMatchInlineSnapshot(`
    "
      Read(System.Input, n);
    =>
      item := System.ReadUnsigned(var System.Input);
      System.CheckIo();
      n := Byte(item);
    "
  `);
});
