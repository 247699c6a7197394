import { describe, expect, test } from "vitest";
import { after, refusal } from "../../../../properties/testing/pascal.ts";

const program = (declarations: string, statement = "") =>
  `{$mode objfpc}{$modeswitch advancedrecords} ${declarations} begin ${statement} end.`;
const errors = (source: string) => refusal(source).match(/error\[.*/g);

const shape = `
  type TShape = class
    strict private secret: Byte;
    public width: Byte; procedure Draw; virtual; abstract; property Size: Byte read width;
  end;
  TOther = class end; IAny = interface end;
  var shape: TShape; other: TOther; any: IAny; small: Word; p: Pointer;
  label away;`;

describe("a refusal says why, once", () => {
  test.each([
    ["shape.secret := 1", "not-visible", "strict private in TShape"],
    ["shape.widht := 1", "unknown-identifier", "did you mean width?"],
    ["shape.Size := 1", "not-a-variable", "read-only"],
    ["Inc(shape.Size)", "not-a-variable", "it is a property"],
    ["TShape.Draw", "needs-instance", "not a class method"],
    ["TShape.width := 1", "needs-instance", "a field of each TShape"],
    ["shape := other", "type-mismatch", "cannot assign TOther to TShape"],
    ["shape := p", "type-mismatch", "cannot assign Pointer to TShape"],
    ["any := shape", "type-mismatch", "cannot assign TShape to IAny"],
    ["if shape is TOther then", "type-mismatch", "never a TOther"],
    ["any := shape as IAny", "missing-guid", "IAny has no GUID"],
    ["small := Word(shape)", "illegal-cast", "PtrInt"],
    ["raise TShape", "type-mismatch", "raise needs an instance"],
    ["raise", "not-in-handler", "except part"],
    ["inherited", "not-in-method", "only a method"],
    ["try goto away finally end; away:", "invalid-label", "out of a try"],
  ])("%s", (statement, code, words) => {
    expect(errors(program(shape, statement))).toEqual([expect.stringMatching(`\\[${code}\\].*${words}`)]);
  });

  test.each([
    ["type T = class;", "missing-body"],
    ["type T = class procedure P; end;", "missing-body"],
    ["type T = class end; procedure T.P; begin end;", "heading-mismatch"],
    ["type T = class procedure P; override; end; procedure T.P; begin end;", "invalid-override"],
    ["type T = class sealed end; U = class(T) end; var x: U;", "invalid-ancestor"],
    ["type T = class; U = class(T) end; T = class end;", "invalid-ancestor"],
    ["type I = interface procedure P; end; T = class(TInterfacedObject, I) end;", "missing-method"],
    ["type I = interface n: Byte; end;", "invalid-member"],
    ["type T = class n: Byte; property P: Word read n; end;", "invalid-property"],
    ["type T = class n: Byte; procedure P(n: Byte); virtual; abstract; end;", "duplicate"],
    ["type T = class n: Byte; end; U = class(T) n: Byte; end;", "duplicate"],
    ["procedure P; type R = record const N = 1; end; begin end;", "invalid-member"],
    ["operator + (a, b: Pointer; c: Byte): Byte; begin end;", "invalid-operator"],
    ["type S = set of Byte; operator * (a, b: S): S; begin end;", "invalid-operator"],
    ["type O = object constructor Init; end; constructor O.Init; begin end; const c: O = ();", "invalid-type"],
  ])("%s", (declarations, code) => {
    expect(errors(program(declarations))).toEqual([expect.stringContaining(`[${code}]`)]);
  });
});

test.each([
  ["begin end.", false],
  ["{$mode tp} uses SysUtils; begin end.", false],
  ["{$mode objfpc} begin WriteLn end.", true],
  ["{$modeswitch exceptions} begin WriteLn end.", true],
  ["{$modeswitch class} type T = class end; begin end.", true],
])("whether a program catches follows from its mode alone: %s", (source, catches) => {
  expect(after("elaborate", source).program).toMatchObject({ catches });
});
