{$mode objfpc}{$R+}
uses SysUtils;
var Scores: array[1..3] of Integer;

function Score(Index: Integer): Integer;
begin
  Result := Scores[Index]
end;

begin
  WriteLn(Score(Length(Scores) + 1 + ParamCount))
end.
