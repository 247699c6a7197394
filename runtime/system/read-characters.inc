{ Reading from a string, and into arrays of characters and wide characters. }

procedure ReadNothingMore(var T: TextRec);
begin
end;

procedure OpenOnString(out F: Text; const S: RawByteString);
begin
  with TextRec(F) do
  begin
    Handle := UnusedHandle;
    Mode := fmInput;
    BufPtr := Pointer(S);
    BufPos := 0;
    BufEnd := Length(S);
    InOutFunc := @ReadNothingMore;
    CodePage := 0;
  end;
end;

{ As in fpc, an array from 0 gives its last character up for the #0, though that character has been read. }
procedure ReadCharacters(var F: Text; var Target; Size: Int64; IsFromZero: Boolean);
var
  Count: Int64;
begin
  Count := 0;
  while (Count < Size) and not EndsLine(PeekByte(F)) do
  begin
    PChar(@Target)[Count] := ReadChar(F);
    Inc(Count);
  end;
  if (Count < Size) or IsFromZero then
    PChar(@Target)[Smaller(Count, Size - 1)] := #0;
end;

{ The bytes of one character, as UTF-8. It is an error if they are not one WideChar. }
function ReadWideChar(var F: Text): WideChar;
var
  Bytes: array[0..3] of Byte;
  Count: LongInt;
  Value: LongWord;
begin
  Bytes[0] := Ord(ReadChar(F));
  Count := 1;
  while (Bytes[0] >= $C0) and (Count < Length(Bytes)) and (DecodeSequence(@Bytes, Count, Value) = 0) and
    (PeekByte(F) and $C0 = $80) do
  begin
    Bytes[Count] := Ord(ReadChar(F));
    Inc(Count);
  end;
  if (TakeCodePoint(@Bytes, Count, 1, Value) < Count) or (Value >= FirstPaired) then
  begin
    SetIoError(ErrorInvalidNumber);
    Value := 0;
  end;
  Result := WideChar(Value);
end;
