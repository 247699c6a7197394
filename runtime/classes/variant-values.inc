{ Variants in streams. They are taken apart and built as TVarData, so that none of the unit Variants is linked. }

function TextIn(const Data: TVarData): UnicodeString;
begin
  if Data.VType = varString then
    Result := Widened(Data.VString)
  else
    Result := UnicodeString(Data.VUString);
end;

procedure TBinaryObjectWriter.WriteVariant(const Value: Variant);
begin
  with TVarData(Value) do
    case VType of
      varEmpty: WriteValue(vaNil);
      varNull: WriteValue(vaNull);
      varShortInt: WriteInteger(VShortInt);
      varSmallInt: WriteInteger(VSmallInt);
      varInteger: WriteInteger(VInteger);
      varInt64: WriteInteger(VInt64);
      varByte: WriteInteger(VByte);
      varWord: WriteInteger(VWord);
      varLongWord: WriteInteger(VLongWord);
      varQWord: WriteUInt64(VQWord);
      varSingle: WriteSingle(VSingle);
      varDouble: WriteFloat(VDouble);
      varCurrency: WriteCurrency(VCurrency);
      varDate: WriteDate(VDate);
      varBoolean: WriteBoolean(VBoolean);
      varString, varOleStr, varUString: WriteWideString(TextIn(TVarData(Value)));
    else
      if (VType <> varUnknown) or (VUnknown <> nil) then
        raise EWriteError.CreateFmt(SUnsupportedPropertyVariantType, [VType]);
      WriteValue(vaNil);
    end;
end;

procedure TWriter.WriteVariant(const Value: Variant);
begin
  FDriver.WriteVariant(Value);
end;

{ Of one type, and with one value. }
function IsSameVariant(const A, B: TVarData): Boolean;
begin
  if A.VType <> B.VType then
    Exit(False);
  case A.VType of
    varEmpty, varNull: Result := True;
    varShortInt, varByte: Result := A.VByte = B.VByte;
    varSmallInt, varWord, varBoolean: Result := A.VWord = B.VWord;
    varInteger, varLongWord, varSingle: Result := A.VLongWord = B.VLongWord;
    varInt64, varQWord, varDouble, varCurrency, varDate: Result := A.VQWord = B.VQWord;
    varString, varOleStr, varUString: Result := TextIn(A) = TextIn(B);
  else
    Result := False;
  end;
end;

procedure TWriter.WriteVariantProperty(Instance, Model: TPersistent; Info: PPropInfo);
var
  Value, Usual: Variant;
begin
  Value := GetVariantProp(Instance, Info);
  if Model <> nil then
    Usual := GetVariantProp(Model, Info);
  if IsSameVariant(TVarData(Value), TVarData(Usual)) then
    Exit;
  BeginProperty(Info^.Name);
  WriteVariant(Value);
  FDriver.EndProperty;
end;

function TReader.ReadVariant: Variant;
const
  HeldAs: array[TValueType] of TVarType = (varNull, varError, varInteger, varInteger, varInteger, varDouble, varString,
    varError, varBoolean, varBoolean, varError, varError, varString, varEmpty, varError, varDouble, varCurrency, varDate,
    varOleStr, varInt64, varOleStr, varOleStr, varQWord);
var
  Kind: TValueType;
begin
  Kind := NextValue;
  if (Kind > High(HeldAs)) or (HeldAs[Kind] = varError) then
    raise EReadError.CreateFmt(SUnsupportedPropertyVariantType, [Ord(Kind)]);
  with EmptiedVariant(Result)^ do
  begin
    VQWord := 0;
    case HeldAs[Kind] of
      varEmpty, varNull: ReadValue;
      varInteger: VInteger := ReadInteger;
      varInt64, varQWord: VInt64 := ReadInt64;
      varDouble, varDate: VDouble := ReadFloat;
      varCurrency: VCurrency := ReadCurrency;
      varBoolean: VBoolean := ReadBoolean;
      varString: AnsiString(VString) := ReadString;
      varOleStr: UnicodeString(VUString) := ReadUnicodeString;
    end;
    VType := HeldAs[Kind];
  end;
end;
