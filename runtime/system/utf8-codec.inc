{ The one UTF-8 codec. Its private half lets surrogates through, so that conversions can keep ill-formed text. }

const
  LastCodePoint = $10FFFF;
  { By the length of a sequence: the marks on its first byte, and the least value that needs it. }
  LeadMarks: array[1..4] of Byte = ($00, $C0, $E0, $F0);
  LeastValues: array[1..4] of LongWord = (0, $80, $800, $10000);

function IsSurrogate(Value: LongWord): Boolean; inline;
begin
  Result := (Value >= $D800) and (Value <= $DFFF);
end;

function DecodeSequence(Bytes: PByte; Available: SizeInt; out Value: LongWord): LongInt;
var
  I: LongInt;
begin
  Value := 0;
  if Available <= 0 then
    Exit(0);
  Result := 1 + Ord(Bytes[0] >= $C0) + Ord(Bytes[0] >= $E0) + Ord(Bytes[0] >= $F0);
  if (Result > Available) or (Bytes[0] and $C0 = $80) then
    Exit(0);
  Value := Bytes[0] - LeadMarks[Result];
  for I := 1 to Result - 1 do
  begin
    if Bytes[I] and $C0 <> $80 then
      Exit(0);
    Value := (Value shl 6) or (Bytes[I] and $3F);
  end;
  if (Value < LeastValues[Result]) or (Value > LastCodePoint) then
    Result := 0;
end;

function EncodeSequence(Value: LongWord; Bytes: PByte): LongInt;
var
  I: LongInt;
begin
  Result := 1 + Ord(Value >= $80) + Ord(Value >= $800) + Ord(Value >= $10000);
  for I := Result - 1 downto 1 do
  begin
    Bytes[I] := $80 or (Value and $3F);
    Value := Value shr 6;
  end;
  Bytes[0] := LeadMarks[Result] or Value;
end;

function DecodeUtf8(Bytes: PByte; Available: SizeInt; out CodePoint: LongWord): LongInt;
begin
  Result := DecodeSequence(Bytes, Available, CodePoint);
  if IsSurrogate(CodePoint) then
    Result := 0;
end;

function EncodeUtf8(CodePoint: LongWord; Bytes: PByte): LongInt;
begin
  if IsSurrogate(CodePoint) or (CodePoint > LastCodePoint) then
    Result := 0
  else
    Result := EncodeSequence(CodePoint, Bytes);
end;
