{ Making Variants, and finding the value that one holds or refers to. }

{ How many bytes a value has, where it is an element or is referred to. }
function SizeOfValue(VType: TVarType): LongInt;
begin
  case VType of
    varEmpty, varNull: Result := 0;
    varShortInt, varByte: Result := 1;
    varSmallInt, varWord, varBoolean: Result := 2;
    varInteger, varLongWord, varSingle, varError: Result := 4;
    varInt64, varQWord, varDouble, varCurrency, varDate: Result := 8;
    varVariant: Result := SizeOf(TVarData);
  else
    Result := SizeOf(Pointer);
  end;
end;

{ The result owns nothing. }
function DataAt(VType: TVarType; Value: Pointer): TVarData;
begin
  if VType = varVariant then
    Exit(PVarData(Value)^);
  Result := Default(TVarData);
  Result.VType := VType;
  Move(Value^, Result.VPointer, SizeOfValue(VType));
end;

{ What a Variant holds, at the end of any references. The result owns nothing. }
function Held(const V: Variant): TVarData;
begin
  Result := TVarData(V);
  while Result.VType and varByRef <> 0 do
    Result := DataAt(Result.VType - varByRef, Result.VPointer);
end;

function HeldType(const V: Variant): TVarType; inline;
begin
  Result := TVarData(V).VType;
  if Result and varByRef <> 0 then
    Result := Held(V).VType;
end;

function VariantOfBits(Bits: Int64; VType: TVarType): Variant;
begin
  EmptiedVariant(Result)^.VType := VType;
  TVarData(Result).VInt64 := Bits;
end;

function VariantOfReal(X: Double; VType: TVarType): Variant;
begin
  EmptiedVariant(Result)^.VType := VType;
  TVarData(Result).VDouble := X;
end;

function VariantOfSingle(X: Single): Variant;
begin
  EmptiedVariant(Result)^.VType := varSingle;
  TVarData(Result).VSingle := X;
end;

function VariantOfBoolean(Truth: Boolean): Variant;
begin
  Result := VariantOfBits(-Ord(Truth), varBoolean);
end;

function VariantOfCurrency(Amount: Currency): Variant;
begin
  EmptiedVariant(Result)^.VType := varCurrency;
  TVarData(Result).VCurrency := Amount;
end;

{ An Integer if it fits, else an Int64. }
function NarrowestVariant(N: Int64): Variant;
begin
  Result := VariantOfBits(N, IfThen(N = LongInt(N), varInteger, varInt64));
end;

function VariantOfHandle(Handle: Pointer; VType: TVarType): Variant;
begin
  EmptiedVariant(Result)^.VType := VType;
  TVarData(Result).VPointer := Handle;
  RetainVarValue(VType, @TVarData(Result).VPointer);
end;

function VariantOfString(const S: AnsiString): Variant;
begin
  Result := VariantOfHandle(Pointer(S), varString);
end;

function VariantOfOleStr(const S: UnicodeString): Variant;
begin
  Result := VariantOfHandle(Pointer(S), varOleStr);
end;

function VariantOfUnknown(const Handle: IUnknown): Variant;
begin
  Result := VariantOfHandle(Pointer(Handle), varUnknown);
end;

function Unassigned: Variant;
begin
  Result := System.Unassigned;
end;

function Null: Variant;
begin
  Result := System.Null;
end;

function VarFromDateTime(const DateTime: TDateTime): Variant;
begin
  Result := VariantOfReal(DateTime, varDate);
end;

function VarAsError(AResult: HResult): Variant;
begin
  Result := VariantOfBits(AResult, varError);
end;

procedure VarClear(var V: Variant);
begin
  EmptiedVariant(V);
end;

procedure VarClear(var V: OleVariant);
begin
  VarClear(PVariant(@V)^);
end;

procedure SetClearVarToEmptyParam(var V: TVarData);
begin
  V.VType := varError;
  V.VError := CodeOfVariantFailure[vfMissingParameter];
end;
