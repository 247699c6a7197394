import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a virtual call goes through the table, and passes Self first", () => {
  const source = `{$mode objfpc} type TShape = class procedure Grow(by: Byte); virtual; abstract; end;
    procedure P(s: TShape); begin s.Grow(2) end;`;
  expect(bodyRewritten("lower-classes", source)).toMatchInlineSnapshot(`
    "
      s.Grow{instance slot 8}(2);
    =>
      (receiver := Pointer(s); receiver^.table^.Grow(receiver, 2));
    "
  `);
});

test("a method pointer holds the code and Self", () => {
  const source = "{$mode objfpc} type TNotify = procedure of object; procedure P(m: TNotify); begin m() end;";
  expect(bodyRewritten("lower-classes", source)).toMatchInlineSnapshot(`
    "
      m();
    =>
      m.Code(m.Data);
    "
  `);
});
