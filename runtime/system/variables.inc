{ What follows Prefix, which is a name and '=', in the environment; or nil. }
function ValueOfVariable(Prefix: PChar): PChar;
var
  Index: LongInt;
begin
  Index := 0;
  while OsEnvironment(Index) <> nil do
  begin
    Result := OsEnvironment(Index);
    if (StrLen(Result) >= StrLen(Prefix)) and (CompareByte(Result^, Prefix^, StrLen(Prefix)) = 0) then
      Exit(Result + StrLen(Prefix));
    Inc(Index);
  end;
  Result := nil;
end;
