{ The items of Write. }

procedure WriteSpaces(var F: Text; Count: Int64); noinline;
const
  Spaces: array[0..15] of Char = '                ';
begin
  while Count > 0 do
  begin
    WriteBytes(F, @Spaces, Smaller(Count, SizeOf(Spaces)));
    Dec(Count, SizeOf(Spaces));
  end;
end;

procedure WritePadded(var F: Text; Chars: Pointer; Count: Int64; Width: LongInt);
begin
  if Width > Count then
    WriteSpaces(F, Width - Count);
  WriteBytes(F, Chars, Count);
end;

procedure WriteChar(var F: Text; Value: Char; Width: LongInt);
begin
  WritePadded(F, @Value, 1, Width);
end;

procedure WriteShort(var F: Text; const Value: ShortString; Width: LongInt);
begin
  WritePadded(F, CharsOf(Value), Length(Value), Width);
end;

procedure WriteWide(var F: Text; Chars: Pointer; Bytes: Int64; ElementSize: LongInt);
var
  At: Int64;
  Value, Sequence: LongWord;
begin
  At := 0;
  while At < Bytes do
  begin
    Inc(At, TakeCodePoint(Chars + At, Bytes - At, ElementSize, Value));
    WriteBytes(F, @Sequence, PutCodePoint(Value, @Sequence, 1));
  end;
end;

procedure WriteString(var F: Text; Handle: Pointer; Width: LongInt);
var
  Bytes: Int64;
  ElementSize: LongInt;
begin
  Bytes := HandleLength(Handle);
  if (Bytes = 0) or (TagOf(Handle) <= Utf8Tag) then
    WritePadded(F, Handle, Bytes, Width)
  else
  begin
    ElementSize := WidthOfTag(TagOf(Handle));
    WriteSpaces(F, Width - Bytes div ElementSize);
    WriteWide(F, Handle, Bytes, ElementSize);
  end;
end;

procedure WriteSigned(var F: Text; Value: Int64; Width: LongInt);
var
  Numeral: TNumeral;
begin
  FormatSigned(Value, Numeral);
  WritePadded(F, @Numeral.Chars[Numeral.First], NumeralLength(Numeral), Width);
end;

procedure WriteUnsigned(var F: Text; Value: QWord; Width: LongInt);
var
  Numeral: TNumeral;
begin
  FormatUnsigned(Value, Numeral);
  WritePadded(F, @Numeral.Chars[Numeral.First], NumeralLength(Numeral), Width);
end;

procedure WriteReal(var F: Text; Value: Extended; RealType: TRealType; Width, Decimals: LongInt);
var
  S: ShortString;
begin
  FormatReal(Value, RealType, Width, Decimals, S);
  WriteShort(F, S, Width);
end;

procedure WriteSingle(var F: Text; Value: Single; Width, Decimals: LongInt);
begin
  WriteReal(F, Value, SingleType, Width, Decimals);
end;

procedure WriteDouble(var F: Text; Value: Double; Width, Decimals: LongInt);
begin
  WriteReal(F, Value, DoubleType, Width, Decimals);
end;

procedure WriteExtended(var F: Text; Value: Extended; Width, Decimals: LongInt);
begin
  WriteReal(F, Value, ExtendedType, Width, Decimals);
end;

procedure WriteBoolean(var F: Text; Value: Boolean; Width: LongInt);
begin
  WriteShort(F, BooleanName(Value)^, Width);
end;

procedure WriteEnum(var F: Text; Value: Int64; Names: Pointer; Width: LongInt);
var
  Member: PEnumMember;
begin
  Member := FindMember(Names, Value);
  if Member = nil then
    SetIoError(ErrorInvalidEnum)
  else
  begin
    WriteShort(F, Member^.Name, NoWidth);
    WriteSpaces(F, Int64(Width) - Length(Member^.Name));
  end;
end;
