{ A Variant as a value of another type. Unassigned is each type's zero, True is -1, and a real is rounded. }

{ Null is a zero too, if it may be converted at all. }
function HeldFor(const V: Variant; Wanted: TVarType): TVarData;
begin
  Result := Held(V);
  if (Result.VType = varNull) and NullStrictConvert then
    VarCastError(varNull, Wanted);
end;

function IsText(VType: TVarType): Boolean;
begin
  Result := (VType = varString) or (VType = varOleStr) or (VType = varUString);
end;

function TextIn(const D: TVarData): AnsiString;
begin
  if D.VType = varString then
    Result := AnsiString(D.VString)
  else
    Result := UnicodeString(D.VPointer);
end;

{ The text as Val wants it. }
function NumeralIn(const D: TVarData): AnsiString;
var
  C: Char;
begin
  Result := '';
  for C in TextIn(D) do
    if C = DefaultFormatSettings.DecimalSeparator then
      Result := Result + '.'
    else if C <> DefaultFormatSettings.ThousandSeparator then
      Result := Result + C;
end;

function ParsedWhole(const D: TVarData): Int64;
var
  Fault: LongInt;
begin
  Val(TextIn(D), Result, Fault);
  if Fault <> 0 then
    Mismatch;
end;

function ParsedReal(const D: TVarData): Double;
var
  Fault: LongInt;
begin
  Val(NumeralIn(D), Result, Fault);
  if Fault <> 0 then
    Mismatch;
end;

function WholeIn(const D: TVarData): Int64;
begin
  case D.VType of
    varEmpty, varNull: Result := 0;
    varShortInt: Result := D.VShortInt;
    varByte: Result := D.VByte;
    varSmallInt, varBoolean: Result := D.VSmallInt;
    varWord: Result := D.VWord;
    varInteger: Result := D.VInteger;
    varLongWord: Result := D.VLongWord;
    varInt64, varQWord: Result := D.VInt64;
    varSingle: Result := Round(D.VSingle);
    varDouble, varDate: Result := Round(D.VDouble);
    varCurrency: Result := Round(D.VCurrency);
    varString, varOleStr, varUString: Result := ParsedWhole(D);
  else
    Mismatch;
  end;
end;

function RealIn(const D: TVarData): Double;
begin
  case D.VType of
    varQWord: Result := D.VQWord;
    varSingle: Result := D.VSingle;
    varDouble, varDate: Result := D.VDouble;
    varCurrency: Result := D.VCurrency;
    varString, varOleStr, varUString: Result := ParsedReal(D);
  else
    Result := WholeIn(D);
  end;
end;

function VariantToInt64(constref V: Variant): Int64;
begin
  Result := WholeIn(HeldFor(V, varInt64));
end;

function VariantToQWord(constref V: Variant): QWord;
var
  D: TVarData;
begin
  D := HeldFor(V, varQWord);
  if not IsText(D.VType) then
    Result := WholeIn(D)
  else if not TryStrToQWord(TextIn(D), Result) then
    Mismatch;
end;

function VariantToDouble(constref V: Variant): Double;
begin
  Result := RealIn(HeldFor(V, varDouble));
end;

function VariantToDate(constref V: Variant): TDateTime;
var
  D: TVarData;
begin
  D := HeldFor(V, varDate);
  if not IsText(D.VType) then
    Result := RealIn(D)
  else if not TryStrToDateTime(TextIn(D), Result) then
    Mismatch;
  if (Result < MinDateTime) or (Result > MaxDateTime) then
    Mismatch;
end;

function VariantToCurrency(constref V: Variant): Currency;
var
  D: TVarData;
  Fault: LongInt;
begin
  D := HeldFor(V, varCurrency);
  Fault := 0;
  case D.VType of
    varCurrency: Result := D.VCurrency;
    varQWord: Result := D.VQWord;
    varSingle, varDouble, varDate:
      if Abs(RealIn(D)) > MaxCurrency then
        Mismatch
      else
        Result := RealIn(D);
    varString, varOleStr, varUString: Val(NumeralIn(D), Result, Fault);
  else
    Result := WholeIn(D);
  end;
  if Fault <> 0 then
    Mismatch;
end;

function VariantToBoolean(constref V: Variant): Boolean;
var
  D: TVarData;
begin
  D := HeldFor(V, varBoolean);
  if not IsText(D.VType) then
    Result := RealIn(D) <> 0
  else if not TryStrToBool(TextIn(D), Result) then
    Mismatch;
end;

function DateText(Moment: TDateTime): AnsiString;
begin
  if Trunc(Moment) = 0 then
    Result := TimeToStr(Moment)
  else
    Result := DateTimeToStr(Moment);
end;

function VariantToString(constref V: Variant): AnsiString;
var
  D: TVarData;
begin
  D := HeldFor(V, varString);
  case D.VType of
    varEmpty: Result := '';
    varNull: Result := NullAsStringValue;
    varBoolean: Result := BoolToStr(D.VBoolean, 'True', 'False');
    varQWord: Result := IntToStr(D.VQWord);
    varSingle: Result := FloatToStr(D.VSingle);
    varDouble: Result := FloatToStr(D.VDouble);
    varCurrency: Result := FloatToStr(D.VCurrency);
    varDate: Result := DateText(D.VDate);
    varString, varOleStr, varUString: Result := TextIn(D);
  else
    Result := IntToStr(WholeIn(D));
  end;
end;

function VariantToOleStr(constref V: Variant): UnicodeString;
var
  D: TVarData;
begin
  D := HeldFor(V, varOleStr);
  if (D.VType = varOleStr) or (D.VType = varUString) then
    Result := UnicodeString(D.VPointer)
  else
    Result := VariantToString(V);
end;

function VariantToChar(const V: Variant): Char;
begin
  Result := PChar(VariantToString(V))^;
end;

function VariantToWideChar(const V: Variant): WideChar;
begin
  Result := PWideChar(VariantToOleStr(V))^;
end;

function VariantToUnknown(constref V: Variant): IUnknown;
var
  D: TVarData;
begin
  D := HeldFor(V, varUnknown);
  case D.VType of
    varEmpty, varNull: Result := nil;
    varUnknown, varDispatch: Result := IUnknown(D.VUnknown);
  else
    VarCastError(D.VType, varUnknown);
  end;
end;

function VarAsType(const V: Variant; AVarType: TVarType): Variant;
begin
  if AVarType = VarType(V) then
    Exit(V);
  if AVarType <> varNull then
    HeldFor(V, AVarType);
  case AVarType of
    varEmpty, varNull: Result := VariantOfBits(0, AVarType);
    varSmallInt, varInteger, varShortInt..varInt64: Result := VariantOfBits(VariantToInt64(V), AVarType);
    varQWord: Result := VariantOfBits(VariantToQWord(V), varQWord);
    varSingle: Result := VariantOfSingle(VariantToDouble(V));
    varDouble: Result := VariantOfReal(VariantToDouble(V), varDouble);
    varDate: Result := VariantOfReal(VariantToDate(V), varDate);
    varCurrency: Result := VariantOfCurrency(VariantToCurrency(V));
    varBoolean: Result := VariantOfBoolean(VariantToBoolean(V));
    varString: Result := VariantOfString(VariantToString(V));
    varOleStr: Result := VariantOfOleStr(VariantToOleStr(V));
    varUnknown: Result := VariantOfUnknown(VariantToUnknown(V));
    varVariant, varError: VarBadTypeError;
    varArray..High(TVarType): VarInvalidArgError;
  else
    VarCastError(VarType(V), AVarType);
  end;
end;

procedure VarCast(var Dest: Variant; const Source: Variant; AVarType: LongInt);
begin
  Dest := VarAsType(Source, AVarType);
end;

function VarToStrDef(const V: Variant; const ADefault: AnsiString): AnsiString;
begin
  if VarIsNull(V) then
    Exit(ADefault);
  Result := VariantToString(V);
end;

function VarToStr(const V: Variant): AnsiString;
begin
  Result := VarToStrDef(V, '');
end;

function VarToUnicodeStrDef(const V: Variant; const ADefault: UnicodeString): UnicodeString;
begin
  if VarIsNull(V) then
    Exit(ADefault);
  Result := VariantToOleStr(V);
end;

function VarToUnicodeStr(const V: Variant): UnicodeString;
begin
  Result := VarToUnicodeStrDef(V, '');
end;

function VarToWideStrDef(const V: Variant; const ADefault: WideString): WideString;
begin
  Result := VarToUnicodeStrDef(V, ADefault);
end;

function VarToWideStr(const V: Variant): WideString;
begin
  Result := VarToUnicodeStr(V);
end;

function VarToDateTime(const V: Variant): TDateTime;
begin
  if VarIsNull(V) then
    Mismatch;
  Result := VariantToDate(V);
end;
