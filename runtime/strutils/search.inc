{ Searching. }

function PosEx(const Part, S: string; Offset: SizeInt): SizeInt;
begin
  Result := Pos(Part, S, Offset);
end;

function RPos(const Part, S: string): SizeInt;
begin
  Result := RPosEx(Part, S, Length(S));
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

function PosSetEx(const Chars: TSysCharSet; const S: string; Offset: LongInt): SizeInt;
begin
  if Offset >= 1 then
    for Result := Offset to Length(S) do
      if S[Result] in Chars then
        Exit;
  Result := 0;
end;

function PosSetEx(const Chars, S: string; Offset: LongInt): SizeInt;
var
  Wanted: TSysCharSet;
  C: Char;
begin
  Wanted := [];
  for C in Chars do
    Include(Wanted, C);
  Result := PosSetEx(Wanted, S, Offset);
end;

{ As in fpc, a character is not found from beyond the end, though a string is. }
function RPosEx(C: Char; const S: string; Last: LongWord): SizeInt;
begin
  Result := 0;
  if Last <= Length(S) then
    Result := RPosEx(string(C), S, Last);
end;

function RPosEx(const Part, S: string; Last: LongWord): SizeInt;
begin
  if Last > Length(S) then
    Last := Length(S);
  if Part <> '' then
    for Result := Int64(Last) - Length(Part) + 1 downto 1 do
      if CompareByte(S[Result], Part[1], Length(Part)) = 0 then
        Exit;
  Result := 0;
end;
