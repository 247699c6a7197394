{ Searching and cutting wide text. }

function PosEx(const Part, S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(Part, S, Offset);
end;

function RPos(const Part, S: UnicodeString): SizeInt;
var
  At: SizeInt;
begin
  if Part <> '' then
    for At := Length(S) - Length(Part) + 1 downto 1 do
      if CompareWord(S[At], Part[1], Length(Part)) = 0 then
        Exit(At);
  Result := 0;
end;

function IndexStr(const S: UnicodeString; const Choices: array of UnicodeString): LongInt;
begin
  for Result := 0 to High(Choices) do
    if Choices[Result] = S then
      Exit;
  Result := -1;
end;

function IndexText(const S: UnicodeString; const Choices: array of UnicodeString): LongInt;
begin
  for Result := 0 to High(Choices) do
    if SameText(Choices[Result], S) then
      Exit;
  Result := -1;
end;

function MatchStr(const S: UnicodeString; const Choices: array of UnicodeString): Boolean;
begin
  Result := IndexStr(S, Choices) >= 0;
end;

function MatchText(const S: UnicodeString; const Choices: array of UnicodeString): Boolean;
begin
  Result := IndexText(S, Choices) >= 0;
end;

function LeftStr(const S: UnicodeString; Count: SizeInt): UnicodeString;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: UnicodeString; Count: SizeInt): UnicodeString;
begin
  Result := S;
  if Count < Length(S) then
    Result := Copy(S, Length(S) - Count + 1, Count);
end;

function MidStr(const S: UnicodeString; Start, Count: SizeInt): UnicodeString;
begin
  Result := Copy(S, Start, Count);
end;

function StringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags): UnicodeString;
var
  Searched, Sought: UnicodeString;
  From, At: SizeInt;
begin
  Searched := S;
  Sought := Old;
  if rfIgnoreCase in Flags then
  begin
    Searched := UpCase(S);
    Sought := UpCase(Old);
  end;
  Result := '';
  From := 1;
  repeat
    At := Pos(Sought, Searched, From);
    if At = 0 then
      Break;
    Result := Result + Copy(S, From, At - From) + New;
    From := At + Length(Old);
  until not (rfReplaceAll in Flags);
  Result := Result + Copy(S, From, Length(S));
end;

function RPosEx(C: WideChar; const S: UnicodeString; Last: LongWord): SizeInt;
begin
  Result := 0;
  if Last <= Length(S) then
    Result := RPosEx(UnicodeString(C), S, Last);
end;

function RPosEx(const Part, S: UnicodeString; Last: LongWord): SizeInt;
begin
  Result := RPos(Part, Copy(S, 1, Last));
end;

function SplitCommandLine(const S: UnicodeString): TUnicodeStringArray;
var
  Argument: UTF8String;
begin
  Result := nil;
  for Argument in SplitCommandLine(UTF8Encode(S)) do
    Insert(UTF8Decode(Argument), Result, Length(Result));
end;
