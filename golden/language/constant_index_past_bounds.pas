{ Without range checks, even mode delphi takes a constant index that is out of bounds. }
{$mode delphi}
type
  TTail = array[0..0] of Byte;
var
  bytes: array[0..3] of Byte = (10, 11, 12, 13);
  tail: ^TTail;
  short: string[2];
begin
  tail := @bytes;
  short := 'ab';
  if Length(short) > 2 then short[3] := 'c';
  WriteLn(tail^[2], ' ', short);
end.
