{ CRC-32C, four bytes at a time. It is fpc's hash on today's processors, so a dictionary gives its keys in fpc's order. }

const
  Castagnoli = $82F63B78;

var
  { What a byte adds to the remainder when so many more bytes follow it. }
  Remainders: array[0..3, Byte] of LongWord;
  HasRemainders: Boolean;

{ Threads that do this at once write the same values. }
procedure FillRemainders;
var
  Value, Following, Bit: LongInt;
  Remainder: LongWord;
begin
  for Value := 0 to 255 do
  begin
    Remainder := Value;
    for Following := 0 to 3 do
    begin
      for Bit := 1 to 8 do
        Remainder := (Remainder shr 1) xor (Remainder and 1) * Castagnoli;
      Remainders[Following, Value] := Remainder;
    end;
  end;
  HasRemainders := True;
end;

function Crc32c(Bytes: PByte; Size: SizeInt): LongWord;
begin
  if not HasRemainders then
    FillRemainders;
  Result := High(LongWord);
  while Size >= 4 do
  begin
    Result := Result xor PLongWord(Bytes)^;
    Result := Remainders[3, Byte(Result)] xor Remainders[2, Byte(Result shr 8)] xor Remainders[1, Byte(Result shr 16)] xor
      Remainders[0, Result shr 24];
    Inc(Bytes, 4);
    Dec(Size, 4);
  end;
  while Size > 0 do
  begin
    Result := Remainders[0, Byte(Result) xor Bytes^] xor Result shr 8;
    Inc(Bytes);
    Dec(Size);
  end;
  Result := not Result;
end;
