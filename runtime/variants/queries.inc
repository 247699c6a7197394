{ What kind of value a Variant has. }

function FindVarData(constref V: Variant): PVarData;
begin
  Result := @V;
  while Result^.VType = varByRef or varVariant do
    Result := Result^.VPointer;
end;

function VarType(const V: Variant): TVarType;
begin
  Result := TVarData(V).VType;
end;

function VarTypeDeRef(const V: Variant): TVarType;
begin
  Result := HeldType(V);
end;

function VarTypeDeRef(const V: TVarData): TVarType;
begin
  Result := HeldType(PVariant(@V)^);
end;

function VarIsType(const V: Variant; AVarType: TVarType): Boolean;
begin
  Result := VarType(V) and varTypeMask = AVarType;
end;

function VarIsType(const V: Variant; const AVarTypes: array of TVarType): Boolean;
var
  Each: TVarType;
begin
  for Each in AVarTypes do
    if VarIsType(V, Each) then
      Exit(True);
  Result := False;
end;

function VarIsByRef(const V: Variant): Boolean;
begin
  Result := VarType(V) and varByRef <> 0;
end;

function VarIsEmpty(const V: Variant): Boolean;
begin
  Result := VarType(V) = varEmpty;
end;

procedure VarCheckEmpty(const V: Variant);
begin
  if VarIsEmpty(V) then
    raise EVariantError.Create('Variant is empty');
end;

function VarIsNull(const V: Variant): Boolean;
begin
  Result := VarType(V) = varNull;
end;

function VarIsClear(const V: Variant): Boolean;
begin
  Result := VarIsType(V, varEmpty) or (VarIsType(V, [varDispatch, varUnknown]) and (TVarData(V).VPointer = nil));
end;

function VarIsCustom(const V: Variant): Boolean;
begin
  Result := VarType(V) >= CFirstUserType;
end;

function VarIsOrdinal(const V: Variant): Boolean;
begin
  Result := (VarType(V) and varTypeMask) in OrdinalVarTypes;
end;

function VarIsFloat(const V: Variant): Boolean;
begin
  Result := (VarType(V) and varTypeMask) in FloatVarTypes;
end;

function VarIsNumeric(const V: Variant): Boolean;
begin
  Result := VarIsOrdinal(V) or VarIsFloat(V);
end;

function VarIsStr(const V: Variant): Boolean;
begin
  Result := IsText(VarType(V) and varTypeMask);
end;

function VarIsBool(const V: Variant): Boolean;
begin
  Result := VarIsType(V, varBoolean);
end;

function VarIsError(const V: Variant): Boolean;
begin
  Result := VarType(V) = varError;
end;

function VarIsError(const V: Variant; out AResult: HResult): Boolean;
begin
  Result := VarIsError(V);
  if Result then
    AResult := TVarData(V).VError;
end;

function VarIsEmptyParam(const V: Variant): Boolean;
begin
  Result := VarIsError(V) and (TVarData(V).VError = CodeOfVariantFailure[vfMissingParameter]);
end;

function VarSupports(const V: Variant; const IID: TGuid; out Intf): Boolean;
begin
  Result := (HeldType(V) in [varUnknown, varDispatch]) and Supports(VariantToUnknown(V), IID, Intf);
end;

function VarSupports(const V: Variant; const IID: TGuid): Boolean;
var
  Found: IUnknown;
begin
  Result := VarSupports(V, IID, Found);
end;
