{ A literal has only as many bytes as its text, however large the ShortString that it fills. }
{$mode objfpc}
type
  TMedium = string[40];
var
  Medium: array of TMedium;
  Large: array of ShortString;
begin
  Medium := ['ab', ''];
  Large := ['cde', 'f'];
  WriteLn(Medium[0], Length(Medium[1]), Large[0], Large[1]);
end.
