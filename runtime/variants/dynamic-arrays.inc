{ Between Variant arrays and dynamic arrays. A dynamic array is known here only by the size of its elements. }

type
  TRows = array of Pointer;
  TRowOf1 = array of Byte;
  TRowOf2 = array of Word;
  TRowOf4 = array of LongWord;
  TRowOf8 = array of QWord;
  TRowOfVariants = array of Variant;

function LengthOfRow(Row: Pointer): SizeInt;
begin
  Result := Length(TRowOf1(Row));
end;

{ The first row of each dimension gives its length. As in fpc, longer rows are cut. }
function VariantOfArray(const Source; Depth: LongInt; ElementType: TVarType; Size: LongInt): Variant;
var
  Bounds: array of TVarArrayBound;

  procedure CopyRow(Row: Pointer; Dim: LongInt; Position: SizeInt);
  var
    I, At: SizeInt;
  begin
    for I := 0 to Min(LengthOfRow(Row), Bounds[Dim].ElementCount) - 1 do
    begin
      At := Position * Bounds[Dim].ElementCount + I;
      if Dim < Depth - 1 then
        CopyRow(PPointer(Row)[I], Dim + 1, At)
      else
        with ArrayIn(Result)^ do
          if Size < ElementSize then
            PWordBool(Data)[At] := PBoolean(Row)[I]
          else
            StoreAt(ElementType, Data + At * Size, ValueAt(ElementType, Row + I * Size));
    end;
  end;

var
  Row: Pointer;
  Dim: LongInt;
begin
  SetLength(Bounds, Depth);
  Row := Pointer(Source);
  for Dim := 0 to Depth - 1 do
  begin
    Bounds[Dim].ElementCount := LengthOfRow(Row);
    if (Row <> nil) and (Dim < Depth - 1) then
      Row := PPointer(Row)^;
  end;
  Result := VarArrayCreate(PVarArrayBoundArray(Bounds), Depth, ElementType);
  CopyRow(Pointer(Source), 0, 0);
end;

procedure VariantToArray(const V: Variant; out Target; Depth: LongInt; ElementType: TVarType; Size: LongInt);
var
  A: PVarArray;
  Next: Pointer;

  procedure FillRow(var Row: Pointer; Dim: LongInt);
  var
    I, Count: SizeInt;
  begin
    Count := BoundOf(A, Dim)^.ElementCount;
    if Dim < Depth then
    begin
      SetLength(TRows(Row), Count);
      for I := 0 to Count - 1 do
        FillRow(PPointer(Row)[I], Dim + 1);
      Exit;
    end;
    case Size of
      1: SetLength(TRowOf1(Row), Count);
      2: SetLength(TRowOf2(Row), Count);
      4: SetLength(TRowOf4(Row), Count);
      8: SetLength(TRowOf8(Row), Count);
    else
      SetLength(TRowOfVariants(Row), Count);
    end;
    for I := 0 to Count - 1 do
    begin
      if Size < SizeOfValue(ElementType) then
        PBoolean(Row)[I] := VariantToBoolean(ValueAt(ElementTypeOf(V), Next))
      else
        StoreAt(ElementType, Row + I * Size, ValueAt(ElementTypeOf(V), Next));
      Inc(Next, A^.ElementSize);
    end;
  end;

begin
  A := VarArrayAsPSafeArray(V);
  if A^.DimCount <> Depth then
    VarInvalidArgError;
  if ElementType = varEmpty then
    VarCastError;
  Next := A^.Data;
  FillRow(Pointer(Target), 1);
end;
