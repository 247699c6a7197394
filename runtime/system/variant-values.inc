{ What a Variant owns: a string or an interface, which its copies share, or an array, which they do not. }

function VarArrayLength(A: PVarArray): SizeInt;
var
  I: LongInt;
begin
  Result := 1;
  for I := 0 to A^.DimCount - 1 do
    Result := Result * PVarArrayBound(@A^.Bounds)[I].ElementCount;
end;

function HasOwningElements(ElementType: TVarType): Boolean;
begin
  Result := ElementType in [varOleStr, varDispatch, varVariant, varUnknown];
end;

procedure ReleaseVarValue(VType: TVarType; Value: Pointer);
var
  A: PVarArray;
  I: SizeInt;
begin
  case VType of
    varString, varOleStr, varUString: StringRelease(PPointer(Value)^);
    varUnknown, varDispatch: InterfaceRelease(PPointer(Value)^);
    varVariant: ReleaseVarValue(PVarData(Value)^.VType, @PVarData(Value)^.VPointer);
    varArray..varArray + varTypeMask:
    begin
      A := PPointer(Value)^;
      if HasOwningElements(VType - varArray) then
        for I := 0 to VarArrayLength(A) - 1 do
          ReleaseVarValue(VType - varArray, A^.Data + I * A^.ElementSize);
      FreeMem(A^.Data);
      FreeMem(A);
    end;
  end;
end;

function CopyOfBlock(Source: Pointer; Size: SizeInt): Pointer;
begin
  Result := GetMem(Size);
  Move(Source^, Result^, Size);
end;

procedure RetainVarValue(VType: TVarType; Value: Pointer);
var
  A: PVarArray;
  I: SizeInt;
begin
  case VType of
    varString, varOleStr, varUString: Retain(PPointer(Value)^);
    varUnknown, varDispatch: InterfaceRetain(PPointer(Value)^);
    varVariant: RetainVarValue(PVarData(Value)^.VType, @PVarData(Value)^.VPointer);
    varArray..varArray + varTypeMask:
    begin
      A := PPointer(Value)^;
      A := CopyOfBlock(A, SizeOf(TVarArray) + (A^.DimCount - 1) * SizeOf(TVarArrayBound));
      A^.Data := CopyOfBlock(A^.Data, VarArrayLength(A) * A^.ElementSize);
      A^.LockCount := 0;
      PPointer(Value)^ := A;
      if HasOwningElements(VType - varArray) then
        for I := 0 to VarArrayLength(A) - 1 do
          RetainVarValue(VType - varArray, A^.Data + I * A^.ElementSize);
    end;
  end;
end;

{ The variable is empty before a destructor can see it. }
function EmptiedVariant(var V: Variant): PVarData;
var
  Old: TVarType;
begin
  Result := @V;
  Old := Result^.VType;
  Result^.VType := varEmpty;
  ReleaseVarValue(Old, @Result^.VPointer);
end;

class operator Variant.Initialize(var V: Variant);
begin
  TVarData(V) := Default(TVarData);
end;

class operator Variant.Finalize(var V: Variant);
begin
  EmptiedVariant(V);
end;

class operator Variant.AddRef(var V: Variant);
begin
  RetainVarValue(TVarData(V).VType, @TVarData(V).VPointer);
end;

{ The old value is released last, since the source may be one of its elements. }
class operator Variant.Copy(constref Source: Variant; var Target: Variant);
var
  Copied, Old: TVarData;
begin
  if @Source = @Target then
    Exit;
  Copied := TVarData(Source);
  RetainVarValue(Copied.VType, @Copied.VPointer);
  Old := TVarData(Target);
  TVarData(Target) := Copied;
  ReleaseVarValue(Old.VType, @Old.VPointer);
end;

function Unassigned: Variant;
begin
  EmptiedVariant(Result);
end;

function Null: Variant;
begin
  EmptiedVariant(Result)^.VType := varNull;
end;
