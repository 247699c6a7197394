{ TWriter: properties. One is written if it differs from the ancestor's, or without an ancestor from its default. }

const
  NoDefault = Low(LongInt);

procedure TWriter.BeginProperty(const Name: string);
begin
  FDriver.BeginProperty(FPropertyPath + Name);
end;

procedure TWriter.DefineProperty(const Name: string; ReadIt: TReaderProc; WriteIt: TWriterProc; HasData: Boolean);
begin
  if not HasData or not Assigned(WriteIt) then
    Exit;
  BeginProperty(Name);
  WriteIt(Self);
  FDriver.EndProperty;
end;

procedure TWriter.DefineBinaryProperty(const Name: string; ReadIt, WriteIt: TStreamProc; HasData: Boolean);
begin
  if not HasData or not Assigned(WriteIt) then
    Exit;
  BeginProperty(Name);
  WriteBinary(WriteIt);
  FDriver.EndProperty;
end;

procedure TWriter.WriteBinary(WriteIt: TStreamProc);
var
  Bytes: TMemoryStream;
begin
  Bytes := TMemoryStream.Create;
  try
    WriteIt(Bytes);
    FDriver.WriteBinary(Bytes.Memory^, Narrowed(Bytes.Size));
  finally
    Bytes.Free;
  end;
end;

procedure TWriter.WriteProperties(Instance: TPersistent);
var
  Infos: PPropList;
  Index: LongInt;
begin
  Infos := nil;
  try
    for Index := 0 to GetPropList(Instance, Infos) - 1 do
      if IsStoredProp(Instance, Infos^[Index]) then
        WriteProperty(Instance, Infos^[Index]);
  finally
    FreeMem(Infos);
  end;
  Instance.DefineProperties(Self);
end;

{ The ancestor, if it has the same properties. A root's may be of a class that its own descends from. }
function TWriter.ModelFor(Instance: TPersistent; Info: PPropInfo): TPersistent;
begin
  Result := Ancestor;
  if (Result <> nil) and (Result.ClassType <> Instance.ClassType) and
    not ((Instance = Root) and (Instance is Result.ClassType) and IsPublishedProp(Result, Info^.Name)) then
    Result := nil;
end;

function IsPart(Value: TObject): Boolean;
begin
  Result := (Value is TComponent) and (csSubComponent in TComponent(Value).ComponentStyle);
end;

procedure TWriter.WriteProperty(Instance: TPersistent; Info: Pointer);
var
  Prop: PPropInfo absolute Info;
  Model: TPersistent;
begin
  if not IsReadableProp(Prop) then
    Exit;
  if not IsWriteableProp(Prop) and not ((Prop^.PropType^.Kind = tkClass) and IsPart(GetObjectProp(Instance, Prop))) then
    Exit;
  Model := ModelFor(Instance, Prop);
  case Prop^.PropType^.Kind of
    tkInteger, tkInt64, tkQWord, tkBool, tkChar, tkWChar, tkUChar, tkEnumeration, tkSet:
      WriteOrdinalProperty(Instance, Model, Prop);
    tkFloat: WriteFloatProperty(Instance, Model, Prop);
    tkSString, tkLString, tkAString: WriteTextProperty(Instance, Model, Prop);
    tkWString, tkUString: WriteWideTextProperty(Instance, Model, Prop);
    tkMethod: WriteMethodProperty(Instance, Model, Prop);
    tkClass, tkInterface: WriteObjectProperty(Instance, Model, Prop);
    tkVariant: WriteVariantProperty(Instance, Model, Prop);
  end;
end;

procedure TWriter.WriteOrdinalProperty(Instance, Model: TPersistent; Info: PPropInfo);
var
  Value: Int64;
  ToIdent: TIntToIdent;
  Ident: string;
begin
  Value := GetOrdProp(Instance, Info);
  if (Model <> nil) and (Value = GetOrdProp(Model, Info)) then
    Exit;
  if not (Info^.PropType^.Kind in [tkInt64, tkQWord]) then
    Value := LongInt(Value);
  if (Model = nil) and (Info^.Default <> NoDefault) and (Value = Info^.Default) then
    Exit;
  BeginProperty(Info^.Name);
  ToIdent := FindIntToIdent(Info^.PropType);
  case Info^.PropType^.Kind of
    tkBool: WriteBoolean(Value <> 0);
    tkChar: WriteChar(Chr(Value));
    tkWChar, tkUChar: WriteWideChar(WideChar(Value));
    tkEnumeration: WriteIdent(GetEnumName(Info^.PropType, Value));
    tkSet: WriteSet(Value, GetTypeData(Info^.PropType)^.CompType);
  else
    if (Info^.PropType^.Kind = tkInteger) and Assigned(ToIdent) and ToIdent(Value, Ident) then
      WriteIdent(Ident)
    else
      WriteInteger(Value);
  end;
  FDriver.EndProperty;
end;

{ Compared as bytes, since comparing a NaN raises. }
procedure TWriter.WriteFloatProperty(Instance, Model: TPersistent; Info: PPropInfo);
var
  Value, Usual: Extended;
begin
  Value := GetFloatProp(Instance, Info);
  if Model <> nil then
    Usual := GetFloatProp(Model, Info)
  else
    Usual := PSingle(@Info^.Default)^;
  if ((Model <> nil) or (Info^.Default <> NoDefault)) and CompareMem(@Value, @Usual, SizeOf(Value)) then
    Exit;
  BeginProperty(Info^.Name);
  WriteFloat(Value);
  FDriver.EndProperty;
end;

procedure TWriter.WriteTextProperty(Instance, Model: TPersistent; Info: PPropInfo);
var
  Value: string;
begin
  Value := GetStrProp(Instance, Info);
  if (Model <> nil) and (Value = GetStrProp(Model, Info)) or (Model = nil) and (Info^.Default <> NoDefault) and (Value = '') then
    Exit;
  BeginProperty(Info^.Name);
  if Assigned(FOnWriteStringProperty) then
    FOnWriteStringProperty(Self, Instance, Info, Value);
  WriteString(Value);
  FDriver.EndProperty;
end;

procedure TWriter.WriteWideTextProperty(Instance, Model: TPersistent; Info: PPropInfo);
var
  Value: UnicodeString;
begin
  Value := GetUnicodeStrProp(Instance, Info);
  if (Model <> nil) and (Value = GetUnicodeStrProp(Model, Info)) or
    (Model = nil) and (Info^.Default <> NoDefault) and (Value = '') then
    Exit;
  BeginProperty(Info^.Name);
  WriteUnicodeString(Value);
  FDriver.EndProperty;
end;

procedure TWriter.WriteMethodProperty(Instance, Model: TPersistent; Info: PPropInfo);
var
  Value, Usual: TMethod;
  IsHandled: Boolean;
  Name: string;
begin
  Value := GetMethodProp(Instance, Info);
  Usual := Default(TMethod);
  if Model <> nil then
    Usual := GetMethodProp(Model, Info);
  IsHandled := False;
  if Assigned(FOnWriteMethodProperty) then
    FOnWriteMethodProperty(Self, Instance, Info, Value, Usual, IsHandled);
  if IsHandled or (Value.Code = Usual.Code) then
    Exit;
  Name := '';
  if (Value.Code <> nil) and (FLookupRoot <> nil) then
    Name := FLookupRoot.MethodName(Value.Code);
  if (Value.Code <> nil) and (Name = '') then
    Exit;
  BeginProperty(Info^.Name);
  FDriver.WriteMethodName(Name);
  FDriver.EndProperty;
end;

{ The names that lead to a component from the root, or from its own outermost owner. Empty if one of them is. }
function PathTo(Component, Root: TComponent): string;
begin
  if Component = Root then
    Exit('Owner');
  Result := Component.Name;
  if (Result = '') or (Component.Owner = nil) or (Component.Owner = Root) then
    Exit;
  Result := PathTo(Component.Owner, Root);
  if Result <> '' then
    Result := Result + '.' + Component.Name;
end;

function ObjectIn(Instance: TPersistent; Info: PPropInfo): TObject;
begin
  if Instance = nil then
    Result := nil
  else if Info^.PropType^.Kind = tkClass then
    Result := GetObjectProp(Instance, Info)
  else
    Result := ImplementorOf(GetInterfaceProp(Instance, Info));
end;

{ A component is written as a reference, unless it is a part of the instance, as any other TPersistent is. }
procedure TWriter.WriteObjectProperty(Instance, Model: TPersistent; Info: PPropInfo);
var
  Value, Usual: TObject;
  Path: string;
begin
  Value := ObjectIn(Instance, Info);
  Usual := ObjectIn(Model, Info);
  if (Value is TPersistent) and (not (Value is TComponent) or IsPart(Value) and (TComponent(Value).Owner = Instance)) then
  begin
    if not (Usual is TPersistent) then
      Usual := nil;
    WriteParts(TPersistent(Value), TPersistent(Usual), Info^.Name);
    Exit;
  end;
  Path := '';
  if Value is TComponent then
    Path := PathTo(TComponent(Value), FLookupRoot)
  else if Value = nil then
    Path := 'nil';
  if (Path = '') or (Value = Usual) then
    Exit;
  if (Usual is TComponent) and (TComponent(Usual).Owner = FRootAncestor) and (TComponent(Usual).Name = Path) then
    Exit;
  BeginProperty(Info^.Name);
  WriteIdent(Path);
  FDriver.EndProperty;
end;

procedure TWriter.WriteParts(Whole, Model: TPersistent; const Name: string);
var
  OldAncestor: TPersistent;
  OldPath: string;
begin
  OldAncestor := FAncestor;
  OldPath := FPropertyPath;
  try
    FAncestor := Model;
    FPropertyPath := OldPath + Name + '.';
    WriteProperties(Whole);
  finally
    FAncestor := OldAncestor;
    FPropertyPath := OldPath;
  end;
  if not (Whole is TCollection) or
    (Model is TCollection) and CollectionsEqual(TCollection(Whole), TCollection(Model), FLookupRoot, FRootAncestor) then
    Exit;
  BeginProperty(Name);
  WriteCollection(TCollection(Whole));
  FDriver.EndProperty;
end;

procedure TWriter.WriteCollection(Collection: TCollection);
var
  OldAncestor: TPersistent;
  OldPath: string;
  Index: LongInt;
begin
  OldAncestor := FAncestor;
  OldPath := FPropertyPath;
  FAncestor := nil;
  FPropertyPath := '';
  try
    FDriver.BeginCollection;
    if Collection <> nil then
      for Index := 0 to Collection.Count - 1 do
      begin
        WriteListBegin;
        WriteProperties(Collection.Items[Index]);
        WriteListEnd;
      end;
    WriteListEnd;
  finally
    FAncestor := OldAncestor;
    FPropertyPath := OldPath;
  end;
end;

function ImageOf(Collection: TCollection; Root: TComponent): RawByteString;
var
  Bytes: TRawByteStringStream;
  Writer: TWriter;
begin
  Bytes := TRawByteStringStream.Create;
  Writer := TWriter.Create(Bytes, PageSize);
  try
    Writer.Root := Root;
    Writer.WriteCollection(Collection);
    Writer.FlushBuffer;
    Result := Bytes.DataString;
  finally
    Writer.Free;
    Bytes.Free;
  end;
end;

function CollectionsEqual(A, B: TCollection; RootOfA, RootOfB: TComponent): Boolean;
begin
  Result := (A.ClassType = B.ClassType) and (A.Count = B.Count) and (ImageOf(A, RootOfA) = ImageOf(B, RootOfB));
end;

function CollectionsEqual(A, B: TCollection): Boolean;
begin
  Result := CollectionsEqual(A, B, nil, nil);
end;
