{ WriteStr takes what Write takes. Its target may be among the items, and is cut to its own length. }
{$mode objfpc}{$H+}
type
  TColour = (Red, Green);
var
  Long: string;
  Short: string[5];
  Wide: UnicodeString;
  Letters: array[0..4] of Char = 'ab';
  Round: Integer;
begin
  Long := 'old';
  for Round := 1 to 2 do
    WriteStr(Long, Round, Long, 'x':3, 'abc':2, 'abc':5, 5:3, 2.5:6:2, True:6, Green:7, '|', Letters, 'q':-3);
  WriteLn(Long);
  WriteStr(Short, 123, 'abcd');
  WriteStr(Wide, Short:6, PChar(Long)[0]);
  WriteStr(Long, Wide:9, PChar('end'));
  WriteLn(Short, '/', Wide, '/', Long);
end.
