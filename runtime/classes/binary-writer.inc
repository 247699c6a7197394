{ TBinaryObjectWriter. An integer or a string takes the shortest form that holds it. }

procedure TAbstractObjectWriter.FlushBuffer;
begin
end;

constructor TBinaryObjectWriter.Create(Stream: TStream; BufferSize: LongInt);
begin
  if Stream = nil then
    raise EWriteError.Create(SEmptyStreamIllegalWriter);
  FStream := Stream;
  FBufSize := BufferSize + Ord(BufferSize = 0);
  FBuffer := GetMem(FBufSize);
end;

destructor TBinaryObjectWriter.Destroy;
begin
  try
    FlushBuffer;
  finally
    FreeMem(FBuffer);
  end;
  inherited Destroy;
end;

procedure TBinaryObjectWriter.FlushBuffer;
var
  Count: LongInt;
begin
  Count := FBufPos;
  FBufPos := 0;
  WriteBlock(FStream, FBuffer, Count);
end;

procedure TBinaryObjectWriter.Write(const Buffer; Count: LongInt);
var
  Done, Part: LongInt;
begin
  Done := 0;
  while Done < Count do
  begin
    Part := Least(Count - Done, FBufSize - FBufPos);
    Move(PByte(@Buffer)[Done], PByte(FBuffer)[FBufPos], Part);
    Inc(FBufPos, Part);
    Inc(Done, Part);
    if FBufPos = FBufSize then
      FlushBuffer;
  end;
end;

{ Both targets keep the least significant byte first, so a small value is the start of a large one. }
procedure TBinaryObjectWriter.WriteValue(Value: TValueType);
begin
  Write(Value, 1);
end;

procedure TBinaryObjectWriter.WriteWord(Value: Word);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteDWord(Value: LongWord);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteQWord(Value: QWord);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteExtended(Value: Extended);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteFloat(const Value: Extended);
begin
  WriteValue(vaExtended);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteSingle(const Value: Single);
begin
  WriteValue(vaSingle);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteDate(const Value: TDateTime);
begin
  WriteValue(vaDate);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteCurrency(const Value: Currency);
begin
  WriteValue(vaCurrency);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteInteger(Value: Int64);
const
  Sizes: array[vaInt8..vaInt32] of Byte = (1, 2, 4);
var
  Kind: TValueType;
begin
  for Kind := vaInt8 to vaInt32 do
    if SarInt64(Value, 8 * Sizes[Kind] - 1) = SarInt64(Value, 63) then
    begin
      WriteValue(Kind);
      Write(Value, Sizes[Kind]);
      Exit;
    end;
  WriteValue(vaInt64);
  WriteQWord(QWord(Value));
end;

procedure TBinaryObjectWriter.WriteUInt64(Value: QWord);
begin
  if Int64(Value) >= 0 then
    WriteInteger(Value)
  else
  begin
    WriteValue(vaQWord);
    WriteQWord(Value);
  end;
end;

procedure TBinaryObjectWriter.WriteStr(const Value: string);
var
  Short: ShortString;
begin
  if Length(Value) > High(Short) then
    raise EWriteError.Create(SLineTooLong);
  Short := Value;
  Write(Short, 1 + Length(Short));
end;

procedure TBinaryObjectWriter.WriteString(const Value: string);
begin
  if Length(Value) <= High(ShortString) then
  begin
    WriteValue(vaString);
    WriteStr(Value);
    Exit;
  end;
  WriteValue(vaLString);
  WriteDWord(Narrowed(Length(Value)));
  Write(Pointer(Value)^, Length(Value));
end;

procedure TBinaryObjectWriter.WriteWide(Kind: TValueType; const Value: UnicodeString);
begin
  WriteValue(Kind);
  WriteDWord(Length(Value));
  Write(Pointer(Value)^, Narrowed(Length(Value) * SizeOf(UnicodeChar)));
end;

procedure TBinaryObjectWriter.WriteWideString(const Value: WideString);
begin
  WriteWide(vaWString, Value);
end;

procedure TBinaryObjectWriter.WriteUnicodeString(const Value: UnicodeString);
begin
  WriteWide(vaUString, Value);
end;

procedure TBinaryObjectWriter.WriteBinary(const Buffer; Count: LongInt);
begin
  WriteValue(vaBinary);
  WriteDWord(Count);
  Write(Buffer, Count);
end;

procedure TBinaryObjectWriter.WriteBoolean(Value: Boolean);
begin
  if Value then
    WriteValue(vaTrue)
  else
    WriteValue(vaFalse);
end;

procedure TBinaryObjectWriter.WriteIdent(const Ident: string);
begin
  if SameText(Ident, 'nil') then
    WriteValue(vaNil)
  else if SameText(Ident, 'Null') then
    WriteValue(vaNull)
  else if SameText(Ident, 'True') or SameText(Ident, 'False') then
    WriteBoolean(SameText(Ident, 'True'))
  else
  begin
    WriteValue(vaIdent);
    WriteStr(Ident);
  end;
end;

procedure TBinaryObjectWriter.WriteMethodName(const Name: string);
begin
  if Name = '' then
    WriteValue(vaNil)
  else
  begin
    WriteValue(vaIdent);
    WriteStr(Name);
  end;
end;

procedure TBinaryObjectWriter.WriteSet(Value: LongInt; EnumType: Pointer);
var
  Member: LongInt;
begin
  WriteValue(vaSet);
  for Member := 0 to BitSizeOf(Value) - 1 do
    if Odd(Value shr Member) then
      WriteStr(GetEnumName(EnumType, Member));
  WriteStr('');
end;

procedure TBinaryObjectWriter.WriteHeading(Flags: TFilerFlags; ChildPos: LongInt; const NameOfClass, Name: string);
var
  Prefix: Byte;
begin
  Prefix := FlagsPrefix or LongInt(Flags);
  if Flags <> [] then
    Write(Prefix, 1);
  if ffChildPos in Flags then
    WriteInteger(ChildPos);
  WriteStr(NameOfClass);
  WriteStr(Name);
end;

procedure TBinaryObjectWriter.BeginComponent(Component: TComponent; Flags: TFilerFlags; ChildPos: LongInt);
begin
  WriteHeading(Flags, ChildPos, Component.ClassName, Component.Name);
end;

procedure TBinaryObjectWriter.WriteSignature;
begin
  Write(FilerSignature, SizeOf(FilerSignature));
end;

procedure TBinaryObjectWriter.BeginCollection;
begin
  WriteValue(vaCollection);
end;

procedure TBinaryObjectWriter.BeginList;
begin
  WriteValue(vaList);
end;

procedure TBinaryObjectWriter.EndList;
begin
  WriteValue(vaNull);
end;

procedure TBinaryObjectWriter.BeginProperty(const Name: string);
begin
  WriteStr(Name);
end;

{ A value shows where it ends. }
procedure TBinaryObjectWriter.EndProperty;
begin
end;
