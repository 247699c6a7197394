import { expect, test } from "vitest";
import { edit } from "../../../../properties/mutants/edit.ts";
import { openText, withPlugins } from "../../../../tools/index.ts";
import { traversal } from "../../../generated/TreeForms.ts";

const source = `{$mode objfpc} uses SysUtils;
  type
    TBox = class
      Side: LongInt;
      constructor Create(Given: LongInt);
      function Get(At: LongInt): LongInt;
      procedure Put(At, Value: LongInt);
      function MoveNext: Boolean;
      function GetEnumerator: TBox;
      property Current: LongInt read Side;
      property Items[At: LongInt]: LongInt read Get write Put; default;
    end;
    TShape = object constructor Init; end;
  constructor TBox.Create(Given: LongInt); begin end;
  function TBox.Get(At: LongInt): LongInt; begin Result := At end;
  procedure TBox.Put(At, Value: LongInt); begin end;
  function TBox.MoveNext: Boolean; begin Result := False end;
  function TBox.GetEnumerator: TBox; begin Result := nil end;
  constructor TShape.Init; begin end;
  operator +(a, b: TShape): LongInt; begin Result := 0 end;
  var b: TBox; s: TShape; n: LongInt;
  begin b := TBox.Create(1); b[1] := b[2]; for n in b do; s.Init; n := s + s end.`;

/** Compiles the program with the fields of one form changed, as a plug-in might. */
function compileWith(kind: string, change) {
  const run = (program) => edit(traversal, program, { [kind]: (node) => ({ ...node, ...change(node) }) });
  return openText(source, { changes: [withPlugins([{ name: "edit", after: "elaborate", run }])] }).after("edit");
}

test("the forms are well typed as elaborate gives them", () => {
  expect(compileWith("ReadProperty", () => ({})).language.name).toBe("Typed");
});

test.each([
  ["ReadProperty", () => ({ indices: [] }), /TBox.Get 1 arguments, but it takes 2/],
  ["WriteProperty", () => ({ receiver: null }), /TBox.Put 2 arguments, but it takes 3/],
  ["FieldSelector", () => ({ offset: 4096 }), /the offset of Side/],
  ["Enumerate", ({ current }) => ({ moveNext: current }), /the test of Enumerate/],
  ["ApplyOperator", () => ({ negated: true }), /the result of ApplyOperator/],
  ["NewInstance", () => ({ args: [] }), /TBox.Create 1 arguments, but it takes 2/],
  ["InitObject", () => ({ tableOffset: 64 }), /the offset of the table/],
  ["Unit", () => ({ initialization: "System.CheckIo.absent" }), /System.CheckIo.absent/],
])("a wrong %s is rejected", (kind, change, message) => {
  expect(() => compileWith(kind, change)).toThrow(message);
});
