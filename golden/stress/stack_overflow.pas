{ expect: oracle=spec exit=202 }
program StackOverflow;
{ The handler has a stack of its own. }
{$mode objfpc}{$H+}
function Dive(Parameter: Pointer): PtrInt;
var
  Frame: array[0..99] of PtrInt;
begin
  Frame[0] := PtrInt(Parameter);
  Result := Dive(@Frame) + Frame[0];
end;
begin
  Write('before');
  Dive(nil);
end.
