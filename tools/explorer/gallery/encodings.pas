program Encodings;
{$mode objfpc}{$H+}{$codepage utf8}
var
  narrow, shared: UTF8String;
  wide: UnicodeString;
  points: UString;
begin
  narrow := 'naïve';
  narrow := narrow + ' 😀';
  shared := narrow;
  wide := narrow;
  points := narrow;
  WriteLn(shared, ' has ', Length(narrow), ' bytes,');
  WriteLn(Length(wide), ' UTF-16 units and ', Length(points), ' code points');
  SetLength(wide, 3);
  WriteLn(wide);
end.
