{ expect: exit=7 }
program ExitOrder;
{ Exit procedures run last first, see the error, and may end the program in their own way. }
{$mode objfpc}
var
  Earlier: Pointer;

procedure First;
begin
  WriteLn('first ', ExitCode);
end;

procedure Second;
begin
  ExitProc := Earlier;
  WriteLn('second ', ExitCode, ' ', ErrorAddr <> nil);
  ErrorAddr := nil;
  Halt(7);
end;

begin
  ExitProc := @First;
  Earlier := ExitProc;
  ExitProc := @Second;
  Write('before ');
  RunError(42);
end.
