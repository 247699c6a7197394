{ Variant arrays. }

function VarTypeIsValidArrayType(const AVarType: TVarType): Boolean;
begin
  Result := (AVarType <= varLongWord) and (AVarType in [varSmallInt..varUnknown, varShortInt..varLongWord]);
end;

function VarTypeIsValidElementType(const AVarType: TVarType): Boolean;
var
  Plain: TVarType;
begin
  Plain := AVarType and not (varByRef or varArray);
  Result := VarTypeIsValidArrayType(Plain) or (Plain <= varNull) or (Plain = varInt64);
end;

function VarIsArray(const A: Variant; AResolveByRef: Boolean): Boolean;
begin
  Result := IfThen(AResolveByRef, HeldType(A), VarType(A)) and varArray <> 0;
end;

function VarArrayAsPSafeArray(const A: Variant): PVarArray;
begin
  if not VarIsArray(A) then
    VarInvalidArgError;
  Result := Held(A).VArray;
end;

{ The same, with an error that names the type. }
function ArrayIn(const A: Variant): PVarArray;
begin
  if not VarIsArray(A) then
    VarInvalidArgError(VarType(A));
  Result := Held(A).VArray;
end;

function ElementTypeOf(const A: Variant): TVarType;
begin
  Result := HeldType(A) and varTypeMask;
end;

{ Dimensions count from 1. }
function BoundOf(A: PVarArray; Dim: LongInt): PVarArrayBound;
begin
  if (Dim < 1) or (Dim > A^.DimCount) then
    VarBadIndexError;
  Result := PVarArrayBound(@A^.Bounds) + (A^.DimCount - Dim);
end;

{ What COM calls the array's features: which kind of element needs releasing. }
function FlagsFor(ElementType: TVarType): Word;
begin
  case ElementType of
    varOleStr: Result := $100;
    varUnknown: Result := $200;
    varDispatch: Result := $400;
    varVariant: Result := $800;
  else
    Result := 0;
  end;
end;

function VarArrayCreate(const Bounds: PVarArrayBoundArray; Dims: SizeInt; AVarType: TVarType): Variant;
var
  A: PVarArray;
  Data: Pointer;
  Bytes: Double;
  I: SizeInt;
begin
  if not VarTypeIsValidArrayType(AVarType) or (Dims < 1) or (Dims > High(A^.DimCount)) then
    VarArrayCreateError;
  Bytes := SizeOfValue(AVarType);
  for I := 0 to Dims - 1 do
  begin
    Bytes := Bytes * PVarArrayBound(Bounds)[I].ElementCount;
    if (PVarArrayBound(Bounds)[I].ElementCount < 0) or (Bytes > High(LongInt)) then
      VarArrayCreateError;
  end;
  Data := AllocMem(Trunc(Bytes));
  A := AllocMem(SizeOf(TVarArray) + (Dims - 1) * SizeOf(TVarArrayBound));
  A^.DimCount := Dims;
  A^.Flags := FlagsFor(AVarType);
  A^.ElementSize := SizeOfValue(AVarType);
  A^.Data := Data;
  for I := 1 to Dims do
    BoundOf(A, I)^ := PVarArrayBound(Bounds)[I - 1];
  EmptiedVariant(Result)^.VType := varArray or AVarType;
  TVarData(Result).VArray := A;
end;

function VarArrayCreate(const Bounds: array of SizeInt; AVarType: TVarType): Variant;
var
  Pairs: array of TVarArrayBound;
  I: SizeInt;
begin
  if Odd(Length(Bounds)) then
    VarArrayCreateError;
  SetLength(Pairs, Length(Bounds) div 2);
  for I := 0 to High(Pairs) do
  begin
    Pairs[I].LowBound := Bounds[2 * I];
    Pairs[I].ElementCount := EnsureRange(Int64(Bounds[2 * I + 1]) - Bounds[2 * I] + 1, -1, High(LongInt));
  end;
  Result := VarArrayCreate(PVarArrayBoundArray(Pairs), Length(Pairs), AVarType);
end;

function VarArrayRef(constref A: Variant): Variant;
begin
  ArrayIn(A);
  if VarIsByRef(A) then
    Exit(A);
  EmptiedVariant(Result)^.VType := VarType(A) or varByRef;
  TVarData(Result).VPointer := @PVarData(@A)^.VArray;
end;

function VarArrayDimCount(const A: Variant): LongInt;
begin
  Result := 0;
  if VarIsArray(A) then
    Result := ArrayIn(A)^.DimCount;
end;

function VarArrayLowBound(const A: Variant; Dim: LongInt): LongInt;
begin
  Result := BoundOf(VarArrayAsPSafeArray(A), Dim)^.LowBound;
end;

function VarArrayHighBound(const A: Variant; Dim: LongInt): LongInt;
begin
  with BoundOf(VarArrayAsPSafeArray(A), Dim)^ do
    Result := LowBound + ElementCount - 1;
end;

function VarArrayLock(const A: Variant): Pointer;
begin
  Inc(VarArrayAsPSafeArray(A)^.LockCount);
  Result := ArrayIn(A)^.Data;
end;

procedure VarArrayUnlock(const A: Variant);
begin
  if VarArrayAsPSafeArray(A)^.LockCount = 0 then
    VarUnexpectedError;
  Dec(ArrayIn(A)^.LockCount);
end;

function ElementAt(A: PVarArray; const Indices: array of LongInt): Pointer;
var
  Position: SizeInt;
  I: LongInt;
begin
  if Length(Indices) <> A^.DimCount then
    VarInvalidArgError;
  Position := 0;
  for I := 0 to High(Indices) do
    with BoundOf(A, I + 1)^ do
    begin
      if QWord(Int64(Indices[I]) - LowBound) >= QWord(ElementCount) then
        VarBadIndexError;
      Position := Position * ElementCount + (Indices[I] - LowBound);
    end;
  Result := A^.Data + Position * A^.ElementSize;
end;

function ValueAt(VType: TVarType; Element: Pointer): Variant;
begin
  EmptiedVariant(Result)^ := DataAt(VType, Element);
  RetainVarValue(varVariant, @Result);
end;

{ As in fpc, text becomes wide even in an array of Variants. }
procedure StoreAt(VType: TVarType; Element: Pointer; const Value: Variant);
var
  Converted: Variant;
  Old: TVarData;
begin
  if VType <> varVariant then
  begin
    Converted := VarAsType(Value, VType);
    Old := DataAt(VType, Element);
    Move(TVarData(Converted).VPointer, Element^, SizeOfValue(VType));
    TVarData(Converted) := Old;
  end
  else if VarType(Value) = varString then
    PVariant(Element)^ := VarAsType(Value, varOleStr)
  else
    PVariant(Element)^ := Value;
end;

function VarArrayGet(const A: Variant; const Indices: array of LongInt): Variant;
begin
  Result := ValueAt(ElementTypeOf(A), ElementAt(ArrayIn(A), Indices));
end;

procedure PutVariantElement(const A: Variant; const Indices: array of LongInt; const Value: Variant);
begin
  StoreAt(ElementTypeOf(A), ElementAt(ArrayIn(A), Indices), Value);
end;

procedure VarArrayPut(var A: Variant; const Value: Variant; const Indices: array of LongInt);
begin
  PutVariantElement(A, Indices, Value);
end;

function VarArrayOf(const Values: array of Variant): Variant;
var
  I: SizeInt;
begin
  Result := VarArrayCreate([0, High(Values)], varVariant);
  for I := 0 to High(Values) do
    PutVariantElement(Result, [I], Values[I]);
end;

{ Changes the last dimension. With only one, the block may grow where it is. }
procedure VarArrayRedim(var A: Variant; HighBound: SizeInt);
var
  Rows, Row, OldBytes, NewBytes, Kept, At: SizeInt;
  Count: Int64;
  Resized: Pointer;
  Dim: LongInt;
begin
  with ArrayIn(A)^ do
  begin
    Count := Int64(HighBound) - Bounds[0].LowBound + 1;
    Rows := 1;
    for Dim := 1 to DimCount - 1 do
      Rows := Rows * BoundOf(ArrayIn(A), Dim)^.ElementCount;
    if (Count < 0) or (Count > High(LongInt) div ElementSize div Max(Rows, 1)) then
      VarInvalidArgError;
    OldBytes := Bounds[0].ElementCount * ElementSize;
    NewBytes := Count * ElementSize;
    Kept := Min(OldBytes, NewBytes);
    if FlagsFor(ElementTypeOf(A)) <> 0 then
      for Row := 0 to Rows - 1 do
        for At := Count to Bounds[0].ElementCount - 1 do
          ReleaseVarValue(ElementTypeOf(A), Data + Row * OldBytes + At * ElementSize);
    if Rows = 1 then
    begin
      ReallocMem(Data, NewBytes);
      FillChar((Data + Kept)^, NewBytes - Kept, 0);
    end
    else
    begin
      Resized := AllocMem(Rows * NewBytes);
      for Row := 0 to Rows - 1 do
        Move((Data + Row * OldBytes)^, (Resized + Row * NewBytes)^, Kept);
      FreeMem(Data);
      Data := Resized;
    end;
    Bounds[0].ElementCount := Count;
  end;
end;

function WithOleTypes(const V: Variant): Variant;
var
  D: TVarData;
  Elements: PVariant;
  I: SizeInt;
begin
  D := Held(V);
  if (D.VType = varQWord) and (D.VInt64 < 0) then
    VarCastErrorOle(varQWord);
  case D.VType of
    varSmallInt, varShortInt..varQWord: Result := NarrowestVariant(WholeIn(D));
    varString, varUString: Result := VariantOfOleStr(VariantToOleStr(V));
  else
    Result := ValueAt(varVariant, @D);
  end;
  if D.VType = varArray or varVariant then
  begin
    Elements := ArrayIn(Result)^.Data;
    for I := 0 to VarArrayLength(D.VArray) - 1 do
      Elements[I] := WithOleTypes(Elements[I]);
  end;
end;

function VariantToOle(const V: Variant): OleVariant;
begin
  PVariant(@Result)^ := WithOleTypes(V);
end;
