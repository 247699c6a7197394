{ expect: oracle=spec exit=203 }
program ArrayTooLong;
{ A size in bytes that would wrap round to a small one is out of memory. }
{$mode objfpc}{$H+}
var
  Items: array of Int64;
  Count: Int64;
begin
  Write('before');
  Count := Int64(1) shl 61 + 1;
  SetLength(Items, Count);
end.
