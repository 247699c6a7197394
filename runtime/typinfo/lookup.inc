{ Finding a class's published properties. }

function GetPropInfo(TypeInfo: PTypeInfo; const PropName: AnsiString; Kinds: TTypeKinds): PPropInfo;
var
  Own: PPropData;
  I: SizeInt;
begin
  while TypeInfo <> nil do
  begin
    Own := PClassData(GetTypeData(TypeInfo))^.PropertyTable;
    Result := @Own^.PropList;
    for I := 1 to Own^.PropCount do
    begin
      if IsNamed(Result^.Name, PropName) then
      begin
        if (Kinds <> []) and not (Result^.PropType^.Kind in Kinds) then
          Result := nil;
        Exit;
      end;
      Result := Result^.Next;
    end;
    TypeInfo := GetTypeData(TypeInfo)^.ParentInfo;
  end;
  Result := nil;
end;

function GetPropInfo(AClass: TClass; const PropName: AnsiString; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(PTypeInfo(AClass.ClassInfo), PropName, Kinds);
end;

function GetPropInfo(Instance: TObject; const PropName: AnsiString; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(Instance.ClassType, PropName, Kinds);
end;

function FindPropInfo(AClass: TClass; const PropName: AnsiString; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(AClass, PropName, Kinds);
  if Result = nil then
    raise EPropertyError.Create('Unknown property: "' + PropName + '"');
end;

function FindPropInfo(Instance: TObject; const PropName: AnsiString; Kinds: TTypeKinds): PPropInfo;
begin
  Result := FindPropInfo(Instance.ClassType, PropName, Kinds);
end;

{ Ancestors go first, so that a property which is published again replaces theirs. }
procedure GetPropInfos(TypeInfo: PTypeInfo; PropList: PPropList);
var
  Own: PPropData;
  Prop: PPropInfo;
  I: SizeInt;
begin
  if TypeInfo = nil then
    Exit;
  GetPropInfos(GetTypeData(TypeInfo)^.ParentInfo, PropList);
  Own := PClassData(GetTypeData(TypeInfo))^.PropertyTable;
  Prop := @Own^.PropList;
  for I := 1 to Own^.PropCount do
  begin
    PropList^[Prop^.NameIndex] := Prop;
    Prop := Prop^.Next;
  end;
end;

function GetPropList(TypeInfo: PTypeInfo; out PropList: PPropList): SizeInt;
begin
  Result := GetTypeData(TypeInfo)^.PropCount;
  PropList := nil;
  if Result = 0 then
    Exit;
  PropList := GetMem(Result * SizeOf(PPropInfo));
  GetPropInfos(TypeInfo, PropList);
end;

function GetPropList(TypeInfo: PTypeInfo; Kinds: TTypeKinds; PropList: PPropList; Sorted: Boolean): LongInt;
var
  All: PPropList;
  I, At: SizeInt;
begin
  Result := 0;
  for I := 0 to GetPropList(TypeInfo, All) - 1 do
    if All^[I]^.PropType^.Kind in Kinds then
    begin
      At := Result;
      Inc(Result);
      if PropList = nil then
        Continue;
      while Sorted and (At > 0) and (PropList^[At - 1]^.Name > All^[I]^.Name) do
      begin
        PropList^[At] := PropList^[At - 1];
        Dec(At);
      end;
      PropList^[At] := All^[I];
    end;
  FreeMem(All);
end;

function GetPropList(AClass: TClass; out PropList: PPropList): LongInt;
begin
  Result := GetPropList(PTypeInfo(AClass.ClassInfo), PropList);
end;

function GetPropList(Instance: TObject; out PropList: PPropList): LongInt;
begin
  Result := GetPropList(Instance.ClassType, PropList);
end;

function IsReadableProp(PropInfo: PPropInfo): Boolean;
begin
  Result := Assigned(PropInfo^.FRead);
end;

function IsWriteableProp(PropInfo: PPropInfo): Boolean;
begin
  Result := Assigned(PropInfo^.FWrite);
end;

function IsPublishedProp(AClass: TClass; const PropName: AnsiString): Boolean;
begin
  Result := GetPropInfo(AClass, PropName) <> nil;
end;

function IsPublishedProp(Instance: TObject; const PropName: AnsiString): Boolean;
begin
  Result := GetPropInfo(Instance, PropName) <> nil;
end;

function IsReadableProp(AClass: TClass; const PropName: AnsiString): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(AClass, PropName));
end;

function IsReadableProp(Instance: TObject; const PropName: AnsiString): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(Instance, PropName));
end;

function IsWriteableProp(AClass: TClass; const PropName: AnsiString): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(AClass, PropName));
end;

function IsWriteableProp(Instance: TObject; const PropName: AnsiString): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(Instance, PropName));
end;

function PropType(AClass: TClass; const PropName: AnsiString): TTypeKind;
begin
  Result := FindPropInfo(AClass, PropName)^.PropType^.Kind;
end;

function PropType(Instance: TObject; const PropName: AnsiString): TTypeKind;
begin
  Result := FindPropInfo(Instance, PropName)^.PropType^.Kind;
end;

function PropIsType(AClass: TClass; const PropName: AnsiString; Kind: TTypeKind): Boolean;
begin
  Result := PropType(AClass, PropName) = Kind;
end;

function PropIsType(Instance: TObject; const PropName: AnsiString; Kind: TTypeKind): Boolean;
begin
  Result := PropType(Instance, PropName) = Kind;
end;

function GetObjectPropClass(AClass: TClass; const PropName: AnsiString): TClass;
begin
  Result := GetTypeData(FindPropInfo(AClass, PropName, [tkClass])^.PropType)^.ClassType;
end;

function GetObjectPropClass(Instance: TObject; const PropName: AnsiString): TClass;
begin
  Result := GetTypeData(FindPropInfo(Instance, PropName, [tkClass])^.PropType)^.ClassType;
end;
