import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("the runtime returns the handle that replaces the old one", () => {
  const source = "procedure P(var s: AnsiString); begin SetLength(s, 3) end;";
  expect(bodyRewritten("lower-managed-operations", source)).toMatchInlineSnapshot(`
    "
      SetLength(s, 3 bytes, tag 0);
    =>
      s as Pointer := System.StringResize(s as Pointer, 3, 0);
    "
  `);
});

test("Dispose finalizes what is managed", () => {
  const source = "type PText = ^AnsiString; procedure P(q: PText); begin Dispose(q) end;";
  expect(bodyRewritten("lower-managed-operations", source)).toMatchInlineSnapshot(`
    "
      Dispose(q);
    =>
      disposed := q;
      Finalize(disposed^);
      System.HeapFree(disposed);
    "
  `);
});
