{ expect: exit=201 }
{ Without SysUtils, a run-time error reaches a handler that takes anything, and otherwise keeps its code. }
program ErrorsWithoutSysUtils;
{$mode objfpc}{$R+}
var
  Digit: '0'..'9';
  Letter: Char = 'a';
begin
  try
    Digit := Letter;
  except
    WriteLn('caught');
  end;
  try
    Digit := Letter;
  finally
    WriteLn('cleaned up');
  end;
end.
