{ The library's routines for UTF-8, UTF-16 and UCS-4. }

procedure SetString(var S: UTF8String; Chars: PChar; Count: SizeInt);
begin
  S := AnsiFrom(Chars, Count);
end;

procedure SetString(var S: UTF8String; Chars: PWideChar; Count: SizeInt);
begin
  S := UnicodeFrom(Chars, Count);
end;

function UTF8Encode(const S: RawByteString): RawByteString;
begin
  Result := InPage(S, CP_UTF8);
end;

function AnsiToUtf8(const S: RawByteString): RawByteString;
begin
  Result := InPage(S, CP_UTF8);
end;

function UTF8Decode(const S: RawByteString): UnicodeString;
begin
  Result := S;
end;

function UTF8ToString(const S: RawByteString): UnicodeString;
begin
  SetLength(Result, Length(S));
  SetLength(Result, Utf8ToUnicode(PWideChar(Result), Length(Result), PChar(S), Length(S)) - 1);
end;

function UTF8ToString(Chars: PChar): UnicodeString;
begin
  Result := UTF8ToString(AnsiFromPChar(Chars));
end;

function UTF8ToString(const Bytes: array of Byte): UnicodeString;
begin
  Result := UTF8ToString(AnsiFrom(@Bytes, Length(Bytes)));
end;

function UTF8ToString(const Chars: array of Char): UnicodeString;
begin
  Result := UTF8ToString(AnsiFromChars(Chars, True));
end;

function Utf8ToAnsi(const S: RawByteString): RawByteString;
begin
  Result := InPage(UTF8Decode(S), CP_ACP);
end;

{ Transcode, for as many whole characters as fit in Room elements. Returns the elements that they take. }
function TranscodeWithin(Source, Target: Pointer; Count, Room: SizeUInt; FromWidth, Width: LongInt): SizeUInt;
var
  At, Bytes: Int64;
  Size: LongInt;
  Value, Encoded: LongWord;
begin
  Bytes := Int64(Count) * FromWidth;
  if Target = nil then
    Exit(Transcode(Source, nil, Bytes, FromWidth, Width) div Width);
  Result := 0;
  At := 0;
  while At < Bytes do
  begin
    Inc(At, TakeCodePoint(Source + At, Bytes - At, FromWidth, Value));
    if (FromWidth = 1) and IsSurrogate(Value) then
      Value := Ord('?');
    Size := PutCodePoint(Value, @Encoded, Width);
    if Size div Width > Room - Result then
      Exit;
    MoveBytes(@Encoded, Target + Result * Width, Size);
    Inc(Result, Size div Width);
  end;
end;

function UnicodeToUtf8(Target: PChar; Room: SizeUInt; Source: PWideChar; Count: SizeUInt): SizeUInt;
begin
  if Source = nil then
    Exit(0);
  if (Target <> nil) and (Room = 0) then
    Exit(1);
  Result := TranscodeWithin(Source, Target, Count, Room - 1, 2, 1) + 1;
  if Target <> nil then
    Target[Result - 1] := #0;
end;

function UnicodeToUtf8(Target: PChar; Source: PWideChar; Room: SizeInt): SizeInt;
begin
  Result := UnicodeToUtf8(Target, Room, Source, LengthToZero(Source, 2));
end;

function Utf8ToUnicode(Target: PWideChar; Room: SizeUInt; Source: PChar; Count: SizeUInt): SizeUInt;
begin
  if Source = nil then
    Exit(0);
  Result := TranscodeWithin(Source, Target, Count, Room, 1, 2) + 1;
end;

function Utf8ToUnicode(Target: PWideChar; Source: PChar; Room: SizeInt): SizeInt;
begin
  Result := Utf8ToUnicode(Target, Room, Source, StrLen(Source));
end;

{ Goes by the marks on the bytes alone, as fpc does, and so accepts overlong forms. }
function SequenceLength(Bytes: PByte; Available: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  if Available <= 0 then
    Exit(0);
  if Bytes[0] < $80 then
    Exit(1);
  if (Bytes[0] < $C0) or (Bytes[0] >= $FE) then
    Exit(-1);
  Result := 7 - BsrByte(not Bytes[0]);
  for I := 1 to Result - 1 do
    if I >= Available then
      Exit(0)
    else if Bytes[I] and $C0 <> $80 then
      Exit(-I);
end;

{ Unicode's blocks of combining diacritical marks. }
function IsCombiningMark(Value: LongWord): Boolean;
begin
  case Value of
    $0300..$036F, $1AB0..$1AFF, $1DC0..$1DFF, $20D0..$20FF, $FE20..$FE2F: Result := True;
  else
    Result := False;
  end;
end;

function Utf8CodePointLen(P: PChar; Available: SizeInt; WithCombiningMarks: Boolean): SizeInt;
var
  Next: SizeInt;
  Value: LongWord;
begin
  Result := SequenceLength(PByte(P), Available);
  while WithCombiningMarks and (Result > 0) and (Result < Available) do
  begin
    { What is cut off might be a mark. }
    if SequenceLength(PByte(P + Result), Available - Result) = 0 then
      Exit(0);
    Next := DecodeSequence(PByte(P + Result), Available - Result, Value);
    if (Next = 0) or not IsCombiningMark(Value) then
      Exit;
    Inc(Result, Next);
  end;
end;

function WideCharToString(Chars: PWideChar): UnicodeString;
begin
  Result := Chars;
end;

function WideCharLenToString(Chars: PWideChar; Count: SizeInt): UnicodeString;
begin
  Result := UnicodeFrom(Chars, Count);
end;

procedure WideCharToStrVar(Chars: PWideChar; out S: UnicodeString);
begin
  S := Chars;
end;

procedure WideCharToStrVar(Chars: PWideChar; out S: AnsiString);
begin
  S := InPage(WideCharToString(Chars), CP_ACP);
end;

procedure WideCharLenToStrVar(Chars: PWideChar; Count: SizeInt; out S: UnicodeString);
begin
  S := UnicodeFrom(Chars, Count);
end;

procedure WideCharLenToStrVar(Chars: PWideChar; Count: SizeInt; out S: AnsiString);
begin
  S := InPage(UnicodeFrom(Chars, Count), CP_ACP);
end;

function StringToWideChar(const S: RawByteString; Target: PWideChar; Room: SizeInt): PWideChar;
var
  Wide: UnicodeString;
  Count: SizeInt;
begin
  Result := Target;
  if Room <= 0 then
    Exit;
  Wide := Widened(Pointer(S));
  Count := Smaller(Length(Wide), Room - 1);
  MoveAndPad(Pointer(Wide), Target, 2 * Count, 2 * (Count + 1));
end;

function UnicodeCharToString(Chars: PWideChar): UnicodeString;
begin
  Result := Chars;
end;

function UnicodeCharLenToString(Chars: PWideChar; Count: SizeInt): UnicodeString;
begin
  Result := UnicodeFrom(Chars, Count);
end;

procedure UnicodeCharToStrVar(Chars: PWideChar; out S: AnsiString);
begin
  WideCharToStrVar(Chars, S);
end;

procedure UnicodeCharLenToStrVar(Chars: PWideChar; Count: SizeInt; out S: UnicodeString);
begin
  WideCharLenToStrVar(Chars, Count, S);
end;

procedure UnicodeCharLenToStrVar(Chars: PWideChar; Count: SizeInt; out S: AnsiString);
begin
  WideCharLenToStrVar(Chars, Count, S);
end;

function StringToUnicodeChar(const S: RawByteString; Target: PWideChar; Room: SizeInt): PWideChar;
begin
  Result := StringToWideChar(S, Target, Room);
end;

function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
begin
  Result := nil;
  SetLength(Result, Transcode(Pointer(S), nil, 2 * Length(S), 2, 4) div 4 + 1);
  Transcode(Pointer(S), Pointer(Result), 2 * Length(S), 2, 4);
end;

function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
begin
  SetLength(Result, Transcode(Pointer(S), nil, 4 * High(S), 4, 2) div 2);
  Transcode(Pointer(S), Pointer(Result), 4 * High(S), 4, 2);
end;

function WideStringToUCS4String(const S: WideString): UCS4String;
begin
  Result := UnicodeStringToUCS4String(S);
end;

function UCS4StringToWideString(const S: UCS4String): WideString;
begin
  Result := UCS4StringToUnicodeString(S);
end;
