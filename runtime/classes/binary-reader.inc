{ TBinaryObjectReader. A value is a byte of TValueType and then its data; vaNull ends any list. }

const
  { A component's heading may start with its flags, under these bits, which no short name's length has. }
  FlagsPrefix = $F0;

procedure RefuseValue;
begin
  raise EReadError.Create(SInvalidPropertyValue);
end;

procedure TAbstractObjectReader.FlushBuffer;
begin
end;

constructor TBinaryObjectReader.Create(Stream: TStream; BufferSize: LongInt);
begin
  if Stream = nil then
    raise EReadError.Create(SEmptyStreamIllegalReader);
  FStream := Stream;
  FBufSize := BufferSize + Ord(BufferSize = 0);
  FBuffer := GetMem(FBufSize);
end;

{ What was read ahead goes back to the stream. }
destructor TBinaryObjectReader.Destroy;
begin
  FreeMem(FBuffer);
  if FBufPos < FBufEnd then
    FStream.Seek(Int64(FBufPos - FBufEnd), soCurrent);
  inherited Destroy;
end;

procedure TBinaryObjectReader.Read(var Buffer; Count: LongInt);
var
  Done, Part: LongInt;
begin
  Done := 0;
  while Done < Count do
  begin
    if FBufPos >= FBufEnd then
    begin
      FBufPos := 0;
      FBufEnd := FStream.Read(FBuffer^, FBufSize);
      if FBufEnd <= 0 then
        raise EReadError.Create(SReadError);
    end;
    Part := Least(Count - Done, FBufEnd - FBufPos);
    Move(PByte(FBuffer)[FBufPos], PByte(@Buffer)[Done], Part);
    Inc(FBufPos, Part);
    Inc(Done, Part);
  end;
end;

function TBinaryObjectReader.ReadInt8: ShortInt;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadWord: Word;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadDWord: LongWord;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadQWord: QWord;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadExtended: Extended;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadSingle: Single;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadDate: TDateTime;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadCurrency: Currency;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadInt16: SmallInt;
begin
  Result := SmallInt(ReadWord);
end;

function TBinaryObjectReader.ReadInt32: LongInt;
begin
  Result := LongInt(ReadDWord);
end;

function TBinaryObjectReader.ReadInt64: Int64;
begin
  Result := Int64(ReadQWord);
end;

function TBinaryObjectReader.ReadFloat: Extended;
begin
  Result := ReadExtended;
end;

{ The string grows as its bytes arrive, so a damaged count takes no memory. }
function TBinaryObjectReader.ReadChars(Count: Int64): string;
var
  Done: SizeInt;
begin
  Result := '';
  while Length(Result) < Count do
  begin
    Done := Length(Result);
    SetLength(Result, Least(Count, Int64(Done) + Least(Done, MaxLongInt div 2) + ChunkSize));
    Read(Result[Done + 1], Length(Result) - Done);
  end;
end;

function TBinaryObjectReader.ReadCount: LongInt;
begin
  Result := ReadInt32;
  if Result < 0 then
    raise EReadError.Create(SInvalidImage);
end;

function TBinaryObjectReader.ReadValue: TValueType;
var
  Code: Byte;
begin
  Read(Code, SizeOf(Code));
  if Code > Ord(High(TValueType)) then
    raise EReadError.CreateFmt(SErrInvalidPropertyType, [Code]);
  Result := TValueType(Code);
end;

{ This is also how the end of a list of names is sought, so the byte may be any length. }
function TBinaryObjectReader.NextValue: TValueType;
begin
  Result := TValueType(Byte(ReadInt8));
  Dec(FBufPos);
end;

procedure TBinaryObjectReader.ReadSignature;
begin
  if ReadDWord <> LongWord(FilerSignature) then
    raise EReadError.Create(SInvalidImage);
end;

procedure TBinaryObjectReader.BeginRootComponent;
begin
  ReadSignature;
end;

function IntegerFrom(Driver: TAbstractObjectReader; Kind: TValueType): Int64;
begin
  Result := 0;
  case Kind of
    vaInt8: Result := Driver.ReadInt8;
    vaInt16: Result := Driver.ReadInt16;
    vaInt32: Result := Driver.ReadInt32;
    vaInt64, vaQWord: Result := Driver.ReadInt64;
  else
    RefuseValue;
  end;
end;

function RealFrom(Driver: TAbstractObjectReader; Kind: TValueType): Extended;
begin
  case Kind of
    vaExtended: Result := Driver.ReadFloat;
    vaSingle: Result := Driver.ReadSingle;
    vaDate: Result := Driver.ReadDate;
    vaCurrency: Result := Driver.ReadCurrency;
  else
    Result := IntegerFrom(Driver, Kind);
  end;
end;

procedure TBinaryObjectReader.BeginComponent(var Flags: TFilerFlags; var ChildPos: LongInt; var NameOfClass, Name: string);
begin
  Flags := [];
  if Ord(NextValue) >= FlagsPrefix then
    Flags := TFilerFlags(LongInt(Byte(ReadInt8) - FlagsPrefix));
  if ffChildPos in Flags then
    ChildPos := IntegerFrom(Self, ReadValue);
  NameOfClass := ReadStr;
  Name := ReadStr;
end;

function TBinaryObjectReader.BeginProperty: string;
begin
  Result := ReadStr;
end;

function TBinaryObjectReader.ReadStr: string;
begin
  Result := ReadChars(Byte(ReadInt8));
end;

function TBinaryObjectReader.ReadString(Kind: TValueType): string;
begin
  if Kind = vaString then
    Result := ReadStr
  else
    Result := ReadChars(ReadCount);
end;

function TBinaryObjectReader.ReadUnicodeString: UnicodeString;
var
  Bytes: string;
begin
  Bytes := ReadChars(Int64(ReadCount) * SizeOf(UnicodeChar));
  Result := UnicodeCharLenToString(Pointer(Bytes), Length(Bytes) div SizeOf(UnicodeChar));
end;

function TBinaryObjectReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
end;

procedure TBinaryObjectReader.ReadBinary(const Target: TMemoryStream);
var
  Bytes: string;
begin
  Bytes := ReadChars(ReadCount);
  Target.Size := Length(Bytes);
  Move(Pointer(Bytes)^, Target.Memory^, Length(Bytes));
end;

function TBinaryObjectReader.ReadIdent(Kind: TValueType): string;
begin
  case Kind of
    vaNil: Result := 'nil';
    vaFalse: Result := 'False';
    vaTrue: Result := 'True';
    vaNull: Result := 'Null';
  else
    Result := ReadStr;
  end;
end;

function MemberNamed(EnumType: PTypeInfo; const Name: string): LongInt;
begin
  Result := GetEnumValue(EnumType, Name);
  if Result = -1 then
    RefuseValue;
end;

{ All the names are read before any is refused, so that a reader can go on. }
function TBinaryObjectReader.ReadSet(EnumType: Pointer): LongInt;
var
  Name: string;
begin
  Result := 0;
  Name := ReadStr;
  while Name <> '' do
  begin
    if GetEnumValue(EnumType, Name) = -1 then
      SkipSetBody;
    Result := Result or 1 shl MemberNamed(EnumType, Name);
    Name := ReadStr;
  end;
end;

procedure TBinaryObjectReader.SkipSetBody;
begin
  while ReadStr <> '' do;
end;

procedure TBinaryObjectReader.SkipProperty;
begin
  ReadStr;
  SkipValue;
end;

procedure TBinaryObjectReader.SkipProperties;
begin
  while NextValue <> vaNull do
    SkipProperty;
  ReadValue;
end;

procedure TBinaryObjectReader.SkipValue;
var
  Kind: TValueType;
begin
  Kind := ReadValue;
  case Kind of
    vaNull, vaFalse, vaTrue, vaNil: ;
    vaInt8..vaExtended, vaSingle..vaDate, vaInt64, vaQWord: RealFrom(Self, Kind);
    vaString, vaIdent: ReadStr;
    vaBinary, vaLString, vaUTF8String: ReadChars(ReadCount);
    vaWString, vaUString: ReadUnicodeString;
    vaSet: SkipSetBody;
    vaList, vaCollection:
      begin
        while NextValue <> vaNull do
          if (Kind = vaCollection) and (NextValue = vaList) then
          begin
            ReadValue;
            SkipProperties;
          end
          else
            SkipValue;
        ReadValue;
      end;
  end;
end;

procedure TBinaryObjectReader.SkipComponent(FromHeading: Boolean);
var
  Flags: TFilerFlags;
  ChildPos: LongInt;
  NameOfClass, Name: string;
begin
  if FromHeading then
    BeginComponent(Flags, ChildPos, NameOfClass, Name);
  SkipProperties;
  while NextValue <> vaNull do
    SkipComponent(True);
  ReadValue;
end;
