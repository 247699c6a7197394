{ expect: exit=201 }
program NegativeLength;
{ A negative length empties a string, but is a range error for an array. }
{$mode objfpc}{$H+}
var
  Items: array of Byte;
  S: string;
  Count: Integer;
begin
  Count := -1;
  S := 'text';
  SetLength(S, Count);
  Write('before', S);
  SetLength(Items, Count);
end.
