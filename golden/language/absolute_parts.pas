{ An absolute variable reaches a part of its target, also from a nested routine. }
{$mode objfpc}
type
  TBox = record Tag: Byte; Corners: array[1..3] of Word end;
var
  box: TBox;
  second: Word absolute box.Corners[2];
  lowByte: Byte absolute second;

procedure Outer(var given: TBox);
var
  own: TBox;
  third: Word absolute own.Corners[3];
  tag: Char absolute given.Tag;

  procedure Inner;
  begin
    third := 7;
    tag := 'A'
  end;

begin
  Inner;
  WriteLn(own.Corners[3])
end;

begin
  second := 258;
  Outer(box);
  WriteLn(box.Corners[2], ' ', lowByte, ' ', box.Tag)
end.
