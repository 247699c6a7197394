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
end;

function DupeString(const S: string; Count: LongInt): string;
var
  Made: LongInt;
begin
  Result := '';
  for Made := 1 to Count do
    Result := Result + S;
end;

function StuffString(const S: string; Start, Count: LongWord; const Part: string): string;
begin
  Result := Copy(S, 1, Int64(Start) - 1) + Part + Copy(S, Int64(Start) + Count, Length(S));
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
end;

function AddCharR(C: Char; const S: string; Width: LongInt): string;
begin
  Result := S + StringOfChar(C, Width - Length(S));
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
  Result := PadRight(StringOfChar(' ', Width div 2 - Length(S) div 2) + S, Width);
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
