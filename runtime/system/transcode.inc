{ Conversions between encodings. A byte that is not UTF-8 travels as the lone surrogate StrayBytes + that byte. }

const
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
  if Width = 1 then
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
  else if (Width = 1) and IsStrayByte(Value) then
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

function UTF8Encode(const S: UnicodeString): RawUtf8String;
begin
  Result := S;
end;

function UTF8Decode(const S: UTF8String): UnicodeString;
begin
  Result := S;
end;
