{ An array that starts at 0 stands for a pointer to its first element, unless an overload takes the array itself. }
{$mode objfpc}
var
  Row: array[0..2] of LongInt = (4, 5, 6);
  First: PLongInt;

function Second(Items: PLongInt): LongInt;
begin
  Result := Items[1];
end;

function Kind(Items: PLongInt): ShortString; overload;
begin
  Result := 'pointer';
end;

function Kind(const Items: array of LongInt): ShortString; overload;
begin
  Result := 'array';
end;

procedure Open(var Items: array of LongInt);
begin
  WriteLn(Second(Items), ' ', Kind(Items));
end;

begin
  First := Row;
  First^ := 7;
  WriteLn(Row[0], ' ', Second(Row), ' ', Kind(Row), ' ', Kind(First));
  Open(Row[1..2]);
end.
