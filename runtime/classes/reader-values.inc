{ TReader: single values. Each takes any form that converts to what is asked for. }

type
  TValueTypes = set of TValueType;

const
  Integers = [vaInt8..vaInt32, vaInt64, vaQWord];
  Reals = [vaExtended, vaSingle..vaDate];
  Identifiers = [vaNull, vaIdent..vaTrue, vaNil];
  NarrowStrings = [vaString, vaLString, vaUTF8String];
  WideStrings = [vaWString, vaUString];

procedure TFiler.SetRoot(Value: TComponent);
begin
  FRoot := Value;
end;

constructor TReader.Create(Stream: TStream; BufferSize: LongInt);
begin
  if Stream = nil then
    raise EReadError.Create(SEmptyStreamIllegalReader);
  FDriver := CreateDriver(Stream, BufferSize);
end;

destructor TReader.Destroy;
begin
  FLoaded.Free;
  FDriver.Free;
  inherited Destroy;
end;

function TReader.CreateDriver(Stream: TStream; BufferSize: LongInt): TAbstractObjectReader;
begin
  Result := TBinaryObjectReader.Create(Stream, BufferSize);
end;

procedure TReader.FlushBuffer;
begin
  FDriver.FlushBuffer;
end;

procedure TReader.Read(var Buffer; Count: LongInt);
begin
  FDriver.Read(Buffer, Count);
end;

procedure TReader.ReadSignature;
begin
  FDriver.ReadSignature;
end;

function TReader.NextValue: TValueType;
begin
  Result := FDriver.NextValue;
end;

function TReader.ReadValue: TValueType;
begin
  FIsValueUnread := False;
  Result := FDriver.ReadValue;
end;

{ A value of another form is passed over first, so that reading can go on after the error. }
function Expected(Reader: TReader; const Kinds: TValueTypes): TValueType;
begin
  if Reader.NextValue in Kinds then
    Exit(Reader.ReadValue);
  Reader.FIsValueUnread := False;
  Reader.Driver.SkipValue;
  RefuseValue;
end;

procedure TReader.CheckValue(Wanted: TValueType);
begin
  Expected(Self, [Wanted]);
end;

function TReader.EndOfList: Boolean;
begin
  Result := NextValue = vaNull;
end;

procedure TReader.ReadListBegin;
begin
  CheckValue(vaList);
end;

procedure TReader.ReadListEnd;
begin
  CheckValue(vaNull);
end;

function TReader.ReadBoolean: Boolean;
begin
  Result := Expected(Self, [vaFalse, vaTrue]) = vaTrue;
end;

function TReader.ReadInteger: LongInt;
begin
  Result := IntegerFrom(FDriver, Expected(Self, [vaInt8..vaInt32]));
end;

function TReader.ReadInt64: Int64;
begin
  Result := IntegerFrom(FDriver, Expected(Self, Integers));
end;

function TReader.ReadFloat: Extended;
begin
  Result := RealFrom(FDriver, Expected(Self, Integers + Reals));
end;

function TReader.ReadSingle: Single;
begin
  Result := ReadFloat;
end;

function TReader.ReadDate: TDateTime;
begin
  Result := ReadFloat;
end;

function TReader.ReadCurrency: Currency;
begin
  if NextValue <> vaCurrency then
    Exit(ReadFloat);
  ReadValue;
  Result := FDriver.ReadCurrency;
end;

function TReader.ReadIdent: string;
begin
  Result := FDriver.ReadIdent(Expected(Self, Identifiers));
end;

function TReader.ReadSet(EnumType: Pointer): LongInt;
begin
  CheckValue(vaSet);
  Result := FDriver.ReadSet(EnumType);
end;

function TReader.ReadUnicodeString: UnicodeString;
var
  Kind: TValueType;
begin
  Kind := Expected(Self, NarrowStrings + WideStrings);
  case Kind of
    vaWString: Result := FDriver.ReadWideString;
    vaUString: Result := FDriver.ReadUnicodeString;
    vaUTF8String: Result := UTF8Decode(FDriver.ReadString(Kind));
  else
    Result := Widened(Pointer(FDriver.ReadString(Kind)));
  end;
end;

{ The text of an object spells bytes above 127 as it does wide characters, so here they may be either. }
function AsNarrow(const Wide: UnicodeString): string;
var
  At: SizeInt;
begin
  Result := '';
  SetLength(Result, Length(Wide));
  for At := 1 to Length(Wide) do
  begin
    if Ord(Wide[At]) > High(Byte) then
      Exit(InPage(Wide, CP_ACP));
    Result[At] := Chr(Ord(Wide[At]));
  end;
  if (DefaultSystemCodePage = CP_UTF8) and (CompareStr(UTF8Encode(UTF8ToString(Result)), Result) <> 0) then
    Result := InPage(Wide, CP_ACP);
end;

function TReader.ReadString: string;
begin
  if NextValue in WideStrings then
    Result := AsNarrow(ReadUnicodeString)
  else
    Result := FDriver.ReadString(Expected(Self, NarrowStrings));
end;

function TReader.ReadChar: Char;
var
  S: string;
begin
  S := ReadString;
  if Length(S) <> 1 then
    RefuseValue;
  Result := S[1];
end;

function TReader.ReadUnicodeChar: UnicodeChar;
var
  S: UnicodeString;
begin
  S := ReadUnicodeString;
  if Length(S) <> 1 then
    RefuseValue;
  Result := S[1];
end;

function TReader.ReadWideChar: WideChar;
begin
  Result := ReadUnicodeChar;
end;

function TReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
end;

procedure TReader.ReadLines(Lines: TStrings);
begin
  ReadListBegin;
  Lines.BeginUpdate;
  try
    Lines.Clear;
    while not EndOfList do
      Lines.Add(ReadString);
  finally
    Lines.EndUpdate;
  end;
  ReadListEnd;
end;
