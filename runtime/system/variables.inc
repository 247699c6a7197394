function ValueOfVariable(Name: PChar): PChar;
var
  Each: PPChar;
  Count: SizeInt;
begin
  Count := StrLen(Name);
  Each := OsEnvironment;
  while Each^ <> nil do
  begin
    if (IndexChar(Each^^, StrLen(Each^), '=') = Count) and (CompareByte(Each^^, Name^, Count) = 0) then
      Exit(Each^ + Count + 1);
    Inc(Each);
  end;
  Result := nil;
end;
