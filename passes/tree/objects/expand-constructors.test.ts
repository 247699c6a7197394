import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const declarations = `{$mode objfpc}{$H+}{$modeswitch advancedrecords}
  type
    TShape = class constructor Create(Sides: LongInt); virtual; end;
    TShapeClass = class of TShape;
    TPoint = record X: LongInt; constructor Create(At: LongInt); end;
  constructor TShape.Create(Sides: LongInt); begin end;
  constructor TPoint.Create(At: LongInt); begin end;
  function Next: LongInt; begin Result := 0 end;`;

const rewritten = (rest: string) => bodyRewritten("expand-constructors", `${declarations} ${rest}`);

test("the arguments come before the instance", () => {
  expect(rewritten("procedure P(k: TShapeClass; s: TShape); begin s := k.Create(Next) end;")).toMatchInlineSnapshot(`
    "
      s := NewInstance(k, Create{slot 8}(Next()));
    =>
      s := (class := k; argument := Next(); (construct instance := class.NewInstance{class slot 1}() with instance.Create{instance slot 8}(argument);));
    "
  `);
});

test("a constructor on an instance allocates nothing", () => {
  expect(rewritten("procedure P(s: TShape); begin s.Create(3) end;")).toMatchInlineSnapshot(`
    "
      Reconstruct(s, Create{slot 8}(3));
    =>
      (instance := s; instance.Create{instance slot 8}(3); System.ObjectCompleted(instance));
    "
  `);
});

test("a destructor frees its instance", () => {
  expect(rewritten("procedure P(s: TShape); begin s.Destroy end;")).toMatchInlineSnapshot(`
    "
      Destroy(s, Destroy{slot 0}());
    =>
      destroy instance := s with
        instance.Destroy{instance slot 0}();
    "
  `);
});

test("a record is constructed in a local", () => {
  expect(rewritten("procedure P(r: TPoint); begin r := TPoint.Create(3) end;")).toMatchInlineSnapshot(`
    "
      r := NewRecord(TPoint.Create(3));
    =>
      r := (TPoint.Create(@record_, 3); record_);
    "
  `);
});
