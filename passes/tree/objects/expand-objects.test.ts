import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const declarations = `{$mode objfpc}{$H+}
  type
    TShape = object Name: AnsiString; constructor Init(const Given: AnsiString); destructor Done; virtual; end;
    PShape = ^TShape;
  constructor TShape.Init(const Given: AnsiString); begin end;
  destructor TShape.Done; begin end;`;

const rewritten = (rest: string) => bodyRewritten("expand-objects", `${declarations} ${rest}`);

test("an argument is copied before the object is cleared", () => {
  expect(rewritten("procedure P(var s: TShape); begin s.Init(s.Name) end;")).toMatchInlineSnapshot(`
    "
      Init(@s, TShape.Init(s.Name));
    =>
      (argument := s.Name; s := const ''; s.table := @TShape; returned := False; try succeeded := TShape.Init(@s, argument); returned := True; finally if not returned then begin (@s).Done{instance slot 0}(); Finalize(s); end; end; succeeded);
    "
  `);
});

test("New gives nil if the constructor fails", () => {
  expect(rewritten("procedure P(s: PShape); begin New(s, Init('a')) end;")).toMatchInlineSnapshot(`
    "
      s := New(TShape, TShape.Init('a'));
    =>
      s := (object := New(TShape); object^ := const ''; object^.table := @TShape; returned := False; try succeeded := TShape.Init(object, 'a'); returned := True; finally if not returned then begin object.Done{instance slot 0}(); Dispose(object); end; end; if not succeeded then begin Dispose(object); object := nil; end; object);
    "
  `);
});

test("Dispose asks the table which fields to release", () => {
  expect(rewritten("procedure P(s: PShape); begin Dispose(s, Done) end;")).toMatchInlineSnapshot(`
    "
      Dispose(s, Done{slot 0}());
    =>
      object := s;
      object.Done{instance slot 0}();
      System.ObjectFinalize(object, object^.table^.descriptor);
      Dispose(object);
    "
  `);
});
