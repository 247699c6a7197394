{ Cutting, replacing and padding. }

function IfThen(Condition: Boolean; const WhenTrue: string; const WhenFalse: string): string;
begin
  if Condition then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;

function LeftStr(const S: string; Count: SizeInt): string;
begin
  Result := SysUtils.LeftStr(S, Count);
end;

function RightStr(const S: string; Count: SizeInt): string;
begin
  Result := SysUtils.RightStr(S, Count);
end;

function MidStr(const S: string; Start, Count: SizeInt): string;
begin
  Result := Copy(S, Start, Count);
end;

function ReverseString(const S: string): string;
var
  At: SizeInt;
begin
  SetLength(Result, Length(S));
  for At := 1 to Length(S) do
    Result[At] := S[Length(S) + 1 - At];
  KeepPage(Result, S);
end;

function DupeString(const S: string; Count: LongInt): string;
var
  Made: LongInt;
begin
  Result := '';
  for Made := 1 to Count do
    Result := Result + S;
  KeepPage(Result, S);
end;

function StuffString(const S: string; Start, Count: LongWord; const Part: string): string;
begin
  Result := Copy(S, 1, Int64(Start) - 1) + Part + Copy(S, Int64(Start) + Count, Length(S));
  KeepPage(Result, S);
end;

function StringReplace(const S, Old, New: string; Flags: TReplaceFlags): string;
begin
  Result := SysUtils.StringReplace(S, Old, New, Flags);
end;

function StringReplace(const S, Old, New: string; Flags: TReplaceFlags; out Count: LongInt): string;
begin
  Result := SysUtils.StringReplace(S, Old, New, Flags, Count);
end;

function ReplaceStr(const S, Old, New: string): string;
begin
  Result := StringReplace(S, Old, New, [rfReplaceAll]);
end;

function ReplaceText(const S, Old, New: string): string;
begin
  Result := StringReplace(S, Old, New, [rfReplaceAll, rfIgnoreCase]);
end;

function AddChar(C: Char; const S: string; Width: LongInt): string;
begin
  Result := StringOfChar(C, Width - Length(S)) + S;
  KeepPage(Result, S);
end;

function AddCharR(C: Char; const S: string; Width: LongInt): string;
begin
  Result := S + StringOfChar(C, Width - Length(S));
  KeepPage(Result, S);
end;

function PadLeft(const S: string; Width: LongInt): string;
begin
  Result := AddChar(' ', S, Width);
end;

function PadRight(const S: string; Width: LongInt): string;
begin
  Result := AddCharR(' ', S, Width);
end;

function PadCenter(const S: string; Width: SizeInt): string;
begin
  Result := PadRight(PadLeft(S, Length(S) + Width div 2 - Length(S) div 2), Width);
end;

function DelChars(const S: string; C: Char): string;
begin
  Result := ReplaceStr(S, C, '');
end;

function DelSpace(const S: string): string;
begin
  Result := DelChars(S, ' ');
end;

function DelSpace1(const S: string): string;
begin
  Result := S;
  while Pos('  ', Result) > 0 do
    Result := ReplaceStr(Result, '  ', ' ');
end;

function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
var
  First: SizeInt;
begin
  First := 1;
  while (First <= Length(S)) and (S[First] in Chars) do
    Inc(First);
  Result := Copy(S, First, Length(S));
end;

function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
var
  Last: SizeInt;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] in Chars) do
    Dec(Last);
  Result := Copy(S, 1, Last);
end;

function TrimSet(const S: string; const Chars: TSysCharSet): string;
begin
  Result := TrimLeftSet(TrimRightSet(S, Chars), Chars);
end;

procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimLeftSet(S, Chars);
end;

procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimRightSet(S, Chars);
end;

procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimSet(S, Chars);
end;

function Tab2Space(const S: string; Width: Byte): string;
begin
  Result := ReplaceStr(S, #9, PadRight(' ', Width));
  KeepPage(Result, S);
end;

{ Every algorithm gives the same result. }
function StringReplace(const S, Old, New: string; Flags: TReplaceFlags; Algorithm: TStringReplaceAlgorithm): string;
begin
  Result := SysUtils.StringReplace(S, Old, New, Flags);
end;

function StringReplace(const S, Old, New: string; Flags: TReplaceFlags; out Count: LongInt;
  Algorithm: TStringReplaceAlgorithm): string;
begin
  Result := SysUtils.StringReplace(S, Old, New, Flags, Count);
end;

function StringsReplace(const S: string; const Olds, News: array of string; Flags: TReplaceFlags): string;
var
  At, Start, Which: SizeInt;

  function IsHere(const Old: string): Boolean;
  begin
    if rfIgnoreCase in Flags then
      Result := AnsiSameText(Copy(S, At, Length(Old)), Old)
    else
      Result := Copy(S, At, Length(Old)) = Old;
  end;

begin
  if Length(Olds) <> Length(News) then
    raise Exception.Create(SErrAmountStrings);
  Result := '';
  At := 1;
  while At <= Length(S) do
  begin
    { As in fpc, a round goes on through the later patterns from where a match ends. }
    Start := At;
    for Which := 0 to High(Olds) do
      if (Olds[Which] <> '') and IsHere(Olds[Which]) then
      begin
        Result := Result + News[Which];
        Inc(At, Length(Olds[Which]));
      end;
    if At = Start then
    begin
      Result := Result + S[At];
      Inc(At);
    end
    else if not (rfReplaceAll in Flags) then
      Exit(Result + Copy(S, At, Length(S)));
  end;
end;

function RandomFrom(const Choices: array of string): string;
begin
  Result := '';
  if Length(Choices) > 0 then
    Result := Choices[Random(Int64(Length(Choices)))];
end;
