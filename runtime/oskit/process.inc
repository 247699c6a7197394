{ The environment, sleep and the standard output. }

function VariableCount: LongInt;
begin
  Result := 0;
  while EnvP[Result] <> nil do
    Inc(Result);
end;

function VariableAt(Index: LongInt): AnsiString;
begin
  Result := '';
  if (Index >= 1) and (Index <= VariableCount) then
    Result := EnvP[Index - 1];
end;

procedure SleepFor(Milliseconds: LongWord);
var
  Left: Int64;
begin
  Left := Int64(Milliseconds) * 1000000;
  repeat
    Left := OsSleep(Left);
  until Left = 0;
end;
