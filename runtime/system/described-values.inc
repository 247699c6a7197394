{ Values whose type is known only by its TypeInfo. The two pointers before that are what the routines here need. }

type
  PDescribed = ^TDescribed;
  TDescribed = packed record
    Descriptor: PDescriptor;
    { Nil unless the type has management operators. }
    Copy: procedure(Source: Pointer; var Target);
  end;

  TAnyRow = array of Byte;

function Described(TypeInfo: Pointer): PDescribed; inline;
begin
  Result := PDescribed(TypeInfo) - 1;
end;

procedure InitializeArray(First, TypeInfo: Pointer; Count: SizeInt);
begin
  VisitValues(First, Count, Described(TypeInfo)^.Descriptor, Clearing);
end;

procedure FinalizeArray(First, TypeInfo: Pointer; Count: SizeInt);
begin
  VisitValues(First, Count, Described(TypeInfo)^.Descriptor, Releasing);
  CheckReleases;
end;

procedure CopyArray(Target, Source, TypeInfo: Pointer; Count: SizeInt);
var
  I: SizeInt;
begin
  with Described(TypeInfo)^ do
    if Assigned(Copy) then
      for I := 0 to Count - 1 do
        Copy(Source + I * Descriptor^.Size, (Target + I * Descriptor^.Size)^)
    else
    begin
      VisitValues(Source, Count, Descriptor, Retaining);
      VisitValues(Target, Count, Descriptor, Releasing);
      Move(Source^, Target^, Count * Descriptor^.Size);
      CheckReleases;
    end;
end;

{ After a dynamic array's kind and name come the size of an element, and a reference to its description. }
function ElementOf(TypeInfo: Pointer): Pointer;
begin
  Result := PPPointer(TypeInfo + 2 + PByte(TypeInfo)[1] + SizeOf(SizeInt))^^;
end;

procedure DynArraySetLength(var Handle: Pointer; TypeInfo: Pointer; Dimensions: SizeInt; Lengths: PSizeInt);
var
  I: SizeInt;
begin
  Handle := RecordsResize(Handle, Lengths^, Described(ElementOf(TypeInfo))^.Descriptor);
  CheckReleases;
  if Dimensions > 1 then
    for I := 0 to Lengths^ - 1 do
      DynArraySetLength(PPointer(Handle)[I], ElementOf(TypeInfo), Dimensions - 1, Lengths + 1);
end;

procedure DynArrayClear(var Handle: Pointer; TypeInfo: Pointer);
begin
  FinalizeArray(@Handle, TypeInfo, 1);
end;

function DynArraySize(Handle: Pointer): SizeInt;
begin
  Result := Length(TAnyRow(Handle));
end;

function DynArrayDim(TypeInfo: Pointer): LongInt;
begin
  Result := 0;
  while (TypeInfo <> nil) and (TTypeKind(TypeInfo^) = tkDynArray) do
  begin
    Inc(Result);
    TypeInfo := ElementOf(TypeInfo);
  end;
end;

{ The first row of each dimension gives its bound. }
function DynArrayBounds(Handle, TypeInfo: Pointer): TBoundArray;
var
  I: SizeInt;
begin
  Result := nil;
  SetLength(Result, DynArrayDim(TypeInfo));
  for I := 0 to High(Result) do
  begin
    Result[I] := DynArraySize(Handle) - 1;
    if (Handle <> nil) and (I < High(Result)) then
      Handle := PPointer(Handle)^;
  end;
end;

function HasBounds(Handle: Pointer; const Bounds: TBoundArray; Dimension: SizeInt): Boolean;
var
  I: SizeInt;
begin
  Result := DynArraySize(Handle) = Bounds[Dimension] + 1;
  if Dimension < High(Bounds) then
    for I := 0 to Bounds[Dimension] do
      Result := Result and HasBounds(PPointer(Handle)[I], Bounds, Dimension + 1);
end;

function IsDynArrayRectangular(Handle, TypeInfo: Pointer): Boolean;
begin
  Result := (Handle = nil) or HasBounds(Handle, DynArrayBounds(Handle, TypeInfo), 0);
end;

function DynArrayIndex(Handle: Pointer; const Indices: array of SizeInt; TypeInfo: Pointer): Pointer;
var
  I: SizeInt;
begin
  Result := Handle;
  for I := 0 to High(Indices) do
  begin
    if I > 0 then
      Result := PPointer(Result)^;
    TypeInfo := ElementOf(TypeInfo);
    Inc(Result, Indices[I] * Described(TypeInfo)^.Descriptor^.Size);
  end;
end;
