import { expect, test } from "vitest";
import { bodyRewritten, routineRewritten } from "../testing/rewrites.ts";

test("a var parameter is a pointer", () => {
  const source = "procedure P(var n: Byte); begin n := 1 end;";
  expect(routineRewritten("pass-by-address", source)).toMatchInlineSnapshot(`
    "
    procedure P(var n: Byte);
    begin
      n := 1;
    end;
    =>
    procedure P(n: Pointer);
    begin
      n^ := 1;
    end;
    "
  `);
});

test("forwarding one passes the pointer on", () => {
  const source = "procedure Q(var n: Byte); begin end; procedure P(var n: Byte); var m: Byte; begin Q(n); Q(m) end;";
  expect(bodyRewritten("pass-by-address", source)).toMatchInlineSnapshot(`
    "
      Q(var n);
      Q(var m);
    =>
      Q(n);
      Q(@m);
    "
  `);
});
