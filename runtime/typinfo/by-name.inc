{ The same for a property that is given by its name. }

function GetOrdProp(Instance: TObject; const PropName: AnsiString): Int64;
begin
  Result := GetOrdProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetOrdProp(Instance: TObject; const PropName: AnsiString; Value: Int64);
begin
  SetOrdProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetInt64Prop(Instance: TObject; const PropName: AnsiString): Int64;
begin
  Result := GetInt64Prop(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetInt64Prop(Instance: TObject; const PropName: AnsiString; const Value: Int64);
begin
  SetInt64Prop(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetEnumProp(Instance: TObject; const PropName: AnsiString): AnsiString;
begin
  Result := GetEnumProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetEnumProp(Instance: TObject; const PropName: AnsiString; const Value: AnsiString);
begin
  SetEnumProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetStrProp(Instance: TObject; const PropName: AnsiString): AnsiString;
begin
  Result := GetStrProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetStrProp(Instance: TObject; const PropName: AnsiString; const Value: AnsiString);
begin
  SetStrProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetRawByteStrProp(Instance: TObject; const PropName: AnsiString): RawByteString;
begin
  Result := GetRawByteStrProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetRawByteStrProp(Instance: TObject; const PropName: AnsiString; const Value: RawByteString);
begin
  SetRawByteStrProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetUnicodeStrProp(Instance: TObject; const PropName: AnsiString): UnicodeString;
begin
  Result := GetUnicodeStrProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetUnicodeStrProp(Instance: TObject; const PropName: AnsiString; const Value: UnicodeString);
begin
  SetUnicodeStrProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetWideStrProp(Instance: TObject; const PropName: AnsiString): WideString;
begin
  Result := GetWideStrProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetWideStrProp(Instance: TObject; const PropName: AnsiString; const Value: WideString);
begin
  SetWideStrProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetFloatProp(Instance: TObject; const PropName: AnsiString): Extended;
begin
  Result := GetFloatProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetFloatProp(Instance: TObject; const PropName: AnsiString; Value: Extended);
begin
  SetFloatProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetObjectProp(Instance: TObject; const PropName: AnsiString): TObject;
begin
  Result := GetObjectProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetObjectProp(Instance: TObject; const PropName: AnsiString; Value: TObject);
begin
  SetObjectProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetMethodProp(Instance: TObject; const PropName: AnsiString): TMethod;
begin
  Result := GetMethodProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetMethodProp(Instance: TObject; const PropName: AnsiString; const Value: TMethod);
begin
  SetMethodProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetInterfaceProp(Instance: TObject; const PropName: AnsiString): IInterface;
begin
  Result := GetInterfaceProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetInterfaceProp(Instance: TObject; const PropName: AnsiString; const Value: IInterface);
begin
  SetInterfaceProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetRawInterfaceProp(Instance: TObject; const PropName: AnsiString): Pointer;
begin
  Result := GetRawInterfaceProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetRawInterfaceProp(Instance: TObject; const PropName: AnsiString; const Value: Pointer);
begin
  SetRawInterfaceProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetDynArrayProp(Instance: TObject; const PropName: AnsiString): Pointer;
begin
  Result := GetDynArrayProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetDynArrayProp(Instance: TObject; const PropName: AnsiString; const Value: Pointer);
begin
  SetDynArrayProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetObjectProp(Instance: TObject; const PropName: AnsiString; MinClass: TClass): TObject;
begin
  Result := GetObjectProp(Instance, FindPropInfo(Instance, PropName), MinClass);
end;

function GetSetProp(Instance: TObject; const PropName: AnsiString; Brackets: Boolean): AnsiString;
begin
  Result := GetSetProp(Instance, FindPropInfo(Instance, PropName), Brackets);
end;

procedure SetSetProp(Instance: TObject; const PropName, Value: AnsiString);
begin
  SetSetProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function IsStoredProp(Instance: TObject; const PropName: AnsiString): Boolean;
begin
  Result := IsStoredProp(Instance, FindPropInfo(Instance, PropName));
end;
