{ From one part of a description to another. }

function After(constref Name: ShortString): Pointer; inline;
begin
  Result := Pointer(@Name) + 1 + Length(Name);
end;

function GetTypeData(TypeInfo: PTypeInfo): PTypeData;
begin
  Result := Pointer(@TypeInfo^.Name) + 1 + Length(TypeInfo^.Name);
end;

function DerefTypeInfoPtr(Info: PPTypeInfo): PTypeInfo;
begin
  Result := nil;
  if Info <> nil then
    Result := Info^;
end;

function AlignTypeData(P: Pointer): Pointer;
begin
  Result := P;
end;

function AlignTParamFlags(P: Pointer): Pointer;
begin
  Result := P;
end;

function AlignPTypeInfo(P: Pointer): Pointer;
begin
  Result := P;
end;

function TPropInfo.GetPropType: PTypeInfo;
begin
  Result := PropTypeRef^;
end;

function TPropInfo.GetTail: Pointer;
begin
  Result := After(Name);
end;

function TPropInfo.GetNext: PPropInfo;
begin
  Result := After(Name);
end;

function TPropData.GetProp(Position: Word): PPropInfo;
var
  I: SizeInt;
begin
  if Position >= PropCount then
    Exit(nil);
  Result := @PropList;
  for I := 1 to Position do
    Result := Result^.Next;
end;

function TPropData.GetTail: Pointer;
begin
  Result := @PropList;
  if PropCount > 0 then
    Result := Prop[PropCount - 1]^.Tail;
end;

function TArrayTypeData.GetElType: PTypeInfo;
begin
  Result := ElTypeRef^;
end;

function TArrayTypeData.GetDims(Dimension: Byte): PTypeInfo;
begin
  Result := DimsRef[Dimension]^;
end;

function TManagedField.GetTypeRef: PTypeInfo;
begin
  Result := TypeRefRef^;
end;

function TProcedureParam.GetParamType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ParamTypeRef);
end;

function TProcedureParam.GetFlags: Byte;
begin
  Result := PByte(@ParamFlags)^;
end;

function TProcedureSignature.GetResultType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ResultTypeRef);
end;

function TProcedureSignature.GetParam(Position: LongInt): PProcedureParam;
var
  I: SizeInt;
begin
  if (Position < 0) or (Position >= ParamCount) then
    Exit(nil);
  Result := Pointer(@Self) + SizeOf(Self);
  for I := 1 to Position do
    Result := After(Result^.Name);
end;

function TClassData.GetPropertyTable: PPropData;
begin
  Result := After(UnitName);
end;

function TTypeData.TypeAt(Offset: LongInt): PTypeInfo;
begin
  Result := DerefTypeInfoPtr(PPointer(Pointer(@Self) + Offset)^);
end;

function TTypeData.GetRecInitData: PRecInitData;
begin
  Result := Pointer(GetTypeData(RecInitInfo));
end;

function TTypeData.GetIIDStr: ShortString;
begin
  Result := PShortString(After(RawIntfUnit))^;
end;

function TVmtMethodTable.GetEntry(Position: LongWord): PVmtMethodEntry;
begin
  Result := nil;
  if Position < Count then
    Result := PVmtMethodEntry(Pointer(@Self) + SizeOf(Self)) + Position;
end;

function TVmtFieldEntry.GetTail: Pointer;
begin
  Result := After(Name);
end;

function TVmtFieldEntry.GetNext: PVmtFieldEntry;
begin
  Result := After(Name);
end;

function TVmtFieldTable.GetField(Position: Word): PVmtFieldEntry;
var
  I: SizeInt;
begin
  if Position >= Count then
    Exit(nil);
  Result := @Fields;
  for I := 1 to Position do
    Result := Result^.Next;
end;
