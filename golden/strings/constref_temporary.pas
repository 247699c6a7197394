{ A new string that is passed by reference is held once, by its temporary. }
{$mode objfpc}{$H+}
var
  Source: AnsiString = 'abc';

procedure Count(constref Passed: AnsiString);
var
  Held: AnsiString;
begin
  Held := Passed;
  WriteLn(Held, ' ', StringRefCount(Held));
end;

begin
  Count(Copy(Source, 2, 1));
end.
