{ An open array is the array as it is when the call is made, even if a later argument resizes it. }
{$mode objfpc}
type
  TNumbers = array of Integer;
var
  Plain: TNumbers;
  Rows: array[0..1] of TNumbers;
  Row: Integer = 1;

function Replace(var Numbers: TNumbers; Count: Integer): Integer;
begin
  Numbers := nil;
  SetLength(Numbers, Count);
  Numbers[0] := Count;
  Result := Count;
end;

procedure Show(const First: array of Integer; Count: Integer; const Second: array of Integer);
begin
  WriteLn(High(First), ' ', First[0], ' ', Count, ' ', High(Second));
end;

begin
  Replace(Plain, 5);
  Replace(Rows[1], 5);
  Show(Plain, Replace(Plain, 1), [1, 2, 3]);
  Show(Rows[Row], Replace(Rows[1], 900), Plain);
  Show(Rows[Row][0..Row], Replace(Rows[1], 2), Plain[0..0]);
end.
