{ Conversions between managed strings and the other ways to hold text. }

{ The elements before the first zero one, up to Limit. }
function LengthToZero(Chars: Pointer; Width: LongInt; Limit: SizeInt = High(SizeInt)): SizeInt;
begin
  Result := 0;
  { A nil PChar is empty, but an array at nil is a fault. }
  if (Chars <> nil) or (Limit < High(SizeInt)) then
    while (Result < Limit) and (ElementAt(Chars + Result * Width, Width) <> 0) do
      Inc(Result);
end;

function StrLen(P: PChar): SizeInt;
begin
  Result := LengthToZero(P, 1);
end;

function StrPas(P: PChar): ShortString;
begin
  ShortFromChars(Result, High(Result), P, StrLen(P));
end;

{ With nil Chars, the characters are left undefined. }
function AnsiFrom(Chars: Pointer; Count: SizeInt): AnsiString;
begin
  SetLength(Result, Count);
  if Chars <> nil then
    MoveBytes(Chars, Pointer(Result), Length(Result));
end;

function UnicodeFrom(Chars: Pointer; Count: SizeInt): UnicodeString;
begin
  SetLength(Result, Count);
  if Chars <> nil then
    MoveBytes(Chars, Pointer(Result), 2 * Length(Result));
end;

procedure SetString(out S: ShortString; Chars: PChar; Count: SizeInt);
begin
  if Chars = nil then
    ShortSetLength(S, High(S), Count)
  else
    ShortFromChars(S, High(S), Chars, Count);
end;

procedure SetString(var S: AnsiString; Chars: PChar; Count: SizeInt);
begin
  S := AnsiFrom(Chars, Count);
end;

procedure SetString(var S: UnicodeString; Chars: PWideChar; Count: SizeInt);
begin
  S := UnicodeFrom(Chars, Count);
end;

function CharFromWide(C: WideChar): Char; inline;
begin
  if Ord(C) > 255 then
    Result := '?'
  else
    Result := Chr(Ord(C));
end;

function AnsiFromShort(const S: ShortString): AnsiString;
begin
  Result := AnsiFrom(CharsOf(S), Length(S));
end;

function ShortFromAnsi(const S: RawByteString): ShortString;
begin
  ShortFromChars(Result, High(Result), Pointer(S), Length(S));
end;

function AnsiFromPChar(P: PChar): AnsiString;
begin
  Result := AnsiFrom(P, StrLen(P));
end;

function UnicodeFromPWideChar(P: PWideChar): UnicodeString;
begin
  Result := UnicodeFrom(P, LengthToZero(P, 2));
end;

function AnsiFromChars(const Chars: array of Char; StopAtZero: Boolean): AnsiString;
begin
  if StopAtZero then
    Result := AnsiFrom(@Chars, LengthToZero(@Chars, 1, Length(Chars)))
  else
    Result := AnsiFrom(@Chars, Length(Chars));
end;

function UnicodeFromChars(const Chars: array of WideChar; StopAtZero: Boolean): UnicodeString;
begin
  if StopAtZero then
    Result := UnicodeFrom(@Chars, LengthToZero(@Chars, 2, Length(Chars)))
  else
    Result := UnicodeFrom(@Chars, Length(Chars));
end;

procedure MoveAndPad(Source, Target: Pointer; Bytes, Room: Int64);
begin
  Bytes := Smaller(Bytes, Room);
  MoveBytes(Source, Target, Bytes);
  FillBytes(Target + Bytes, Room - Bytes, 0);
end;

procedure CharsFromAnsi(var Chars: array of Char; const S: RawByteString);
begin
  MoveAndPad(Pointer(S), @Chars, Length(S), Length(Chars));
end;

procedure CharsFromUnicode(var Chars: array of WideChar; const S: UnicodeString);
begin
  MoveAndPad(Pointer(S), @Chars, 2 * Length(S), 2 * Length(Chars));
end;
