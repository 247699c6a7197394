{ Conversions between encodings. A byte that is not UTF-8 travels as the lone surrogate StrayBytes + that byte. }

const
  LastAscii = $7F;
  StrayBytes = $DC00;
  HighSurrogates = $D800;
  LowSurrogates = $DC00;
  FirstPaired = $10000;
  ReplacementCharacter = $FFFD;

function IsStrayByte(Value: LongWord): Boolean; inline;
begin
  Result := (Value >= StrayBytes + $80) and (Value <= StrayBytes + $FF);
end;

{ Reads the code point at Source, and returns the bytes that it takes. }
function TakeCodePoint(Source: Pointer; Available: Int64; Width: LongInt; out Value: LongWord): LongInt;
begin
  if (Width = 1) and (PByte(Source)^ > LastAscii) then
  begin
    Result := DecodeSequence(Source, Available, Value);
    if (Result = 0) or IsStrayByte(Value) then
    begin
      Value := StrayBytes + PByte(Source)^;
      Result := 1;
    end;
    Exit;
  end;
  Result := Width;
  Value := ElementAt(Source, Width);
  if Value > LastCodePoint then
    Value := ReplacementCharacter
  else if (Width = 2) and (Available >= 4) and (Value and $FC00 = HighSurrogates) and
    (PWord(Source)[1] and $FC00 = LowSurrogates) then
  begin
    Value := FirstPaired + (Value and $3FF) shl 10 + PWord(Source)[1] and $3FF;
    Result := 4;
  end;
end;

{ Stores at most four bytes, and returns how many. }
function PutCodePoint(Value: LongWord; Target: Pointer; Width: LongInt): LongInt;
begin
  Result := Width;
  if Width = 4 then
    PLongWord(Target)^ := Value
  else if (Width = 1) and ((Value <= LastAscii) or IsStrayByte(Value)) then
    PByte(Target)^ := Byte(Value)
  else if Width = 1 then
    Result := EncodeSequence(Value, Target)
  else if Value < FirstPaired then
    PWord(Target)^ := Word(Value)
  else
  begin
    PWord(Target)[0] := HighSurrogates + (Value - FirstPaired) shr 10;
    PWord(Target)[1] := LowSurrogates + Value and $3FF;
    Result := 4;
  end;
end;

{ Returns the size of the result. With a nil Target, that is all it does. }
function Transcode(Source, Target: Pointer; Bytes: Int64; FromWidth, Width: LongInt): Int64;
var
  At: Int64;
  Value, Scratch: LongWord;
begin
  Result := 0;
  At := 0;
  while At < Bytes do
  begin
    Inc(At, TakeCodePoint(Source + At, Bytes - At, FromWidth, Value));
    if Target = nil then
      Inc(Result, PutCodePoint(Value, @Scratch, Width))
    else
      Inc(Result, PutCodePoint(Value, Target + Result, Width));
  end;
end;

function StringTranscode(Handle: Pointer; FromTag, Tag: LongInt): Pointer;
var
  Bytes: Int64;
  FromWidth, Width: LongInt;
begin
  Bytes := HandleLength(Handle);
  FromWidth := WidthOfTag(FromTag);
  Width := WidthOfTag(Tag);
  if FromWidth = Width then
    Exit(StringFrom(Handle, Bytes, Tag));
  Result := StringNew(Transcode(Handle, nil, Bytes, FromWidth, Width), Tag);
  Transcode(Handle, Result, Bytes, FromWidth, Width);
end;

{ Unlike an assignment, it leaves out the first half of a pair that has no second. Parsers that encode \u escapes one at a
  time count on that. }
function UTF8Encode(const S: UnicodeString): RawUtf8String;
var
  Whole: UnicodeString;
  I, Kept: SizeInt;
begin
  Whole := S;
  Kept := 0;
  for I := 1 to Length(S) do
    if (Ord(S[I]) and $FC00 <> $D800) or ((I < Length(S)) and (Ord(S[I + 1]) and $FC00 = $DC00)) then
    begin
      Inc(Kept);
      if Kept < I then
        Whole[Kept] := S[I];
    end;
  if Kept < Length(S) then
    SetLength(Whole, Kept);
  Result := Whole;
end;

function UTF8Decode(const S: UTF8String): UnicodeString;
begin
  Result := S;
end;
