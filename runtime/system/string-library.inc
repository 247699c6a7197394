{ The library's routines on strings. Case is changed for ASCII letters only, but in wide text under CWString. }

{ Pos, with lengths in elements that are 2^Shift bytes wide. }
function Position(Part, Run: Pointer; PartLength, RunLength, Offset: Int64; Shift: LongInt): SizeInt;
var
  Width: LongInt;
begin
  if (PartLength = 0) or (Offset < 1) or (Offset > RunLength) then
    Exit(0);
  Width := 1 shl Shift;
  Offset := FindRun(Part, Run, PartLength shl Shift, RunLength shl Shift, (Offset - 1) shl Shift, Width);
  if Offset < 0 then
    Result := 0
  else
    Result := Offset shr Shift + 1;
end;

function Pos(Part: Char; const S: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := Position(@Part, CharsOf(S), 1, Length(S), Offset, 0);
end;

function Pos(const Part, S: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := Position(CharsOf(Part), CharsOf(S), Length(Part), Length(S), Offset, 0);
end;

function Pos(Part: Char; const S: AnsiString; Offset: SizeInt): SizeInt;
begin
  Result := Position(@Part, Pointer(S), 1, Length(S), Offset, 0);
end;

function Pos(const Part, S: AnsiString; Offset: SizeInt): SizeInt;
begin
  Result := Position(Pointer(Part), Pointer(S), Length(Part), Length(S), Offset, 0);
end;

function Pos(Part: WideChar; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Position(@Part, Pointer(S), 1, Length(S), Offset, 1);
end;

function Pos(const Part, S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Position(Pointer(Part), Pointer(S), Length(Part), Length(S), Offset, 1);
end;

function Pos(Part: UChar; const S: UString; Offset: SizeInt): SizeInt;
begin
  Result := Position(@Part, Pointer(S), 1, Length(S), Offset, 2);
end;

function Pos(const Part, S: UString; Offset: SizeInt): SizeInt;
begin
  Result := Position(Pointer(Part), Pointer(S), Length(Part), Length(S), Offset, 2);
end;

function UpCase(C: Char): Char;
begin
  if (C >= 'a') and (C <= 'z') then
    Dec(C, Ord('a') - Ord('A'));
  Result := C;
end;

function RecasedChar(C: WideChar; How: TRecasing): WideChar; noinline;
begin
  Result := WideRecaser(C, How)[1];
end;

function UpCase(C: WideChar): WideChar;
begin
  if Ord(C) < 128 then
    C := WideChar(Ord(UpCase(Chr(Ord(C)))))
  else if Assigned(WideRecaser) then
    C := RecasedChar(C, ToCapitals);
  Result := C;
end;

function LowerCase(C: Char): Char;
begin
  if (C >= 'A') and (C <= 'Z') then
    Inc(C, Ord('a') - Ord('A'));
  Result := C;
end;

function UpCase(const S: ShortString): ShortString;
var
  I: SizeInt;
begin
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    Result[I] := UpCase(S[I]);
end;

function UpCase(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  SetLength(Result, Length(S));
  if S <> '' then
    PageField(Pointer(Result))^ := PageField(Pointer(S))^;
  for I := 1 to Length(S) do
    Result[I] := UpCase(S[I]);
end;

function UpCase(const S: UnicodeString): UnicodeString;
var
  I: SizeInt;
begin
  if Assigned(WideRecaser) then
    Exit(WideRecaser(S, ToCapitals));
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    Result[I] := UpCase(S[I]);
end;

function LowerCase(const S: ShortString): ShortString;
var
  I: SizeInt;
begin
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    Result[I] := LowerCase(S[I]);
end;

function LowerCase(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  SetLength(Result, Length(S));
  if S <> '' then
    PageField(Pointer(Result))^ := PageField(Pointer(S))^;
  for I := 1 to Length(S) do
    Result[I] := LowerCase(S[I]);
end;

function StringOfChar(C: Char; Count: SizeInt): AnsiString;
begin
  SetLength(Result, Count);
  FillBytes(Pointer(Result), Length(Result), Ord(C));
end;

function Space(Count: Byte): ShortString;
begin
  Result[0] := Chr(Count);
  FillBytes(CharsOf(Result), Count, Ord(' '));
end;
