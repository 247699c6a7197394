{ Searching. }

function PosEx(const Part, S: string; Offset: SizeInt): SizeInt;
begin
  Result := Pos(Part, S, Offset);
end;

function RPos(const Part, S: string): SizeInt;
var
  At: SizeInt;
begin
  if Part <> '' then
    for At := Length(S) - Length(Part) + 1 downto 1 do
      if CompareByte(S[At], Part[1], Length(Part)) = 0 then
        Exit(At);
  Result := 0;
end;

function NPos(const Part, S: string; N: LongInt): SizeInt;
var
  Found: LongInt;
begin
  Result := 0;
  for Found := 1 to N do
  begin
    Result := Pos(Part, S, Result + 1);
    if Result = 0 then
      Exit;
  end;
end;

function PosSet(const Chars: TSysCharSet; const S: string): SizeInt;
var
  At: SizeInt;
begin
  for At := 1 to Length(S) do
    if S[At] in Chars then
      Exit(At);
  Result := 0;
end;

function PosSet(const Chars, S: string): SizeInt;
var
  At: SizeInt;
begin
  for At := 1 to Length(S) do
    if Pos(S[At], Chars) > 0 then
      Exit(At);
  Result := 0;
end;

function ContainsStr(const S, Part: string): Boolean;
begin
  Result := Pos(Part, S) > 0;
end;

function ContainsText(const S, Part: string): Boolean;
begin
  Result := ContainsStr(AnsiUpperCase(S), AnsiUpperCase(Part));
end;

function StartsStr(const Part, S: string): Boolean;
begin
  Result := LeftStr(S, Length(Part)) = Part;
end;

function StartsText(const Part, S: string): Boolean;
begin
  Result := AnsiSameText(LeftStr(S, Length(Part)), Part);
end;

function EndsStr(const Part, S: string): Boolean;
begin
  Result := RightStr(S, Length(Part)) = Part;
end;

function EndsText(const Part, S: string): Boolean;
begin
  Result := AnsiSameText(RightStr(S, Length(Part)), Part);
end;

function IndexStr(const S: string; const Choices: array of string): LongInt;
begin
  for Result := 0 to High(Choices) do
    if Choices[Result] = S then
      Exit;
  Result := -1;
end;

function IndexText(const S: string; const Choices: array of string): LongInt;
begin
  for Result := 0 to High(Choices) do
    if AnsiSameText(Choices[Result], S) then
      Exit;
  Result := -1;
end;

function MatchStr(const S: string; const Choices: array of string): Boolean;
begin
  Result := IndexStr(S, Choices) >= 0;
end;

function MatchText(const S: string; const Choices: array of string): Boolean;
begin
  Result := IndexText(S, Choices) >= 0;
end;

function IsEmptyStr(const S: string; const Blanks: TSysCharSet): Boolean;
begin
  Result := TrimLeftSet(S, Blanks) = '';
end;
