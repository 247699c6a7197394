{ A character array is a PChar in an array of const, and a letter that Format does not know repeats the item before. }
{$mode objfpc}{$H+}
uses SysUtils;

procedure ShowTag(const Items: array of const);
begin
  WriteLn(Items[0].VType);
end;

var
  Letters: array[0..7] of Char = 'abc';
  Wide: array[0..3] of WideChar;
begin
  ShowTag([Letters]);
  ShowTag([Wide]);
  ShowTag([WideString('text')]);
  WriteLn(Format('%z|%d %z|%5z|%%%z|%s%-4y|', [5, Letters]));
end.
