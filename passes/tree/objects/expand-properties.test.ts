import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const declarations = `{$mode objfpc}{$H+}
  type TBox = class
    Corners: array[1..2] of record X, Y: LongInt end;
    function Get(At: LongInt): LongInt; virtual; abstract;
    procedure Put(At, Value: LongInt);
    property Top: LongInt read Corners[2].Y write Corners[2].Y;
    property Width: LongInt index 7 read Get write Put;
    property Items[At: LongInt]: LongInt read Get write Put; default;
  end;
  procedure TBox.Put(At, Value: LongInt); begin end;
  function Next: LongInt; begin Result := 0 end;`;

const rewritten = (rest: string) => bodyRewritten("expand-properties", `${declarations} ${rest}`);

test("a stored property is its field", () => {
  expect(rewritten("procedure P(b: TBox; n: LongInt); begin b.Top := n end;")).toMatchInlineSnapshot(`
    "
      b^.Top{.Corners[2].Y} := n;
    =>
      b^.Corners[2].Y := n;
    "
  `);
});

test("an accessor gets the indices, or the declared index, then the value", () => {
  expect(rewritten("procedure P(b: TBox); begin b[1] := b.Width end;")).toMatchInlineSnapshot(`
    "
      b.Items{write TBox.Put}[1] := b.Width{index 7 read Get in slot 8};
    =>
      TBox.Put(b, 1, b.Get{instance slot 8}(7));
    "
  `);
});

test("the value is evaluated before the index, as in a call", () => {
  expect(rewritten("procedure P(b: TBox); begin b[Next] := Next end;")).toMatchInlineSnapshot(`
    "
      operand := Next();
      operand_2 := Next();
      b.Items{write TBox.Put}[operand_2] := operand;
    =>
      operand := Next();
      operand_2 := Next();
      TBox.Put(b, operand_2, operand);
    "
  `);
});
