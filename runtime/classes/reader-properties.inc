{ TReader: properties, which are published, or else defined by their instance's DefineProperties. }

function TReader.Error(const Message: string): Boolean;
begin
  Result := False;
  if Assigned(FOnError) then
    FOnError(Self, Message, Result);
end;

procedure TReader.PropertyError;
begin
  FIsValueUnread := False;
  FDriver.SkipValue;
  raise EReadError.CreateFmt(SUnknownProperty, [FPropName]);
end;

procedure TReader.ReadProperties(Instance: TPersistent);
begin
  while not EndOfList do
    ReadProperty(Instance);
  ReadListEnd;
end;

procedure TReader.ReadProperty(Instance: TPersistent);
var
  Path, Subject, Message: string;
begin
  Path := FDriver.BeginProperty;
  FIsValueUnread := True;
  FCanHandleExceptions := True;
  try
    ReadNamedProperty(Instance, Path);
  except
    on Failure: Exception do
    begin
      Subject := Instance.ClassName;
      if (Instance is TComponent) and (TComponent(Instance).Name <> '') then
        Subject := TComponent(Instance).Name;
      Message := Format(SPropertyException, [Subject, '.', Path, Failure.Message]);
      if not FCanHandleExceptions or not Error(Message) then
        raise EReadError.Create(Message);
      if FIsValueUnread then
        FDriver.SkipValue;
    end;
  end;
end;

{ Lets the program deal with a property that the instance lacks. }
function TReader.IsSkipped(Instance: TPersistent; IsPath: Boolean): Boolean;
var
  IsHandled: Boolean;
begin
  IsHandled := False;
  Result := False;
  if Assigned(FOnPropertyNotFound) then
    FOnPropertyNotFound(Self, Instance, FPropName, IsPath, IsHandled, Result);
  Result := Result and IsHandled;
  if Result then
    FDriver.SkipValue;
end;

{ Each name before a dot is that of a property that holds a TPersistent. }
procedure TReader.ReadNamedProperty(Instance: TPersistent; Path: string);
var
  Info: PPropInfo;
  Dot: SizeInt;
begin
  repeat
    Dot := Pos('.', Path + '.');
    FPropName := Copy(Path, 1, Dot - 1);
    Delete(Path, 1, Dot);
    Info := GetPropInfo(Instance, FPropName);
    if (Info = nil) and (Path = '') then
    begin
      { A failure here leaves it unknown how much of the value has been read. }
      FCanHandleExceptions := False;
      Instance.DefineProperties(Self);
      FCanHandleExceptions := True;
      if FPropName = '' then
        Exit;
    end;
    if Info = nil then
    begin
      if IsSkipped(Instance, Path <> '') then
        Exit;
      Info := GetPropInfo(Instance, FPropName);
    end;
    if Info = nil then
      PropertyError;
    if Path = '' then
      Break;
    if (Info^.PropType^.Kind <> tkClass) or not (GetObjectProp(Instance, Info) is TPersistent) then
      raise EReadError.Create(SInvalidPropertyPath);
    Instance := TPersistent(GetObjectProp(Instance, Info));
  until False;
  ReadPropValue(Instance, Info);
end;

function TReader.Claims(const Name: string): Boolean;
begin
  Result := (FPropName <> '') and SameText(Name, FPropName);
end;

procedure TReader.DefineProperty(const Name: string; ReadIt: TReaderProc; WriteIt: TWriterProc; HasData: Boolean);
begin
  if not Assigned(ReadIt) or not Claims(Name) then
    Exit;
  ReadIt(Self);
  FPropName := '';
end;

procedure TReader.DefineBinaryProperty(const Name: string; ReadIt, WriteIt: TStreamProc; HasData: Boolean);
var
  Bytes: TMemoryStream;
begin
  if not Assigned(ReadIt) or not Claims(Name) then
    Exit;
  FCanHandleExceptions := True;
  CheckValue(vaBinary);
  Bytes := TMemoryStream.Create;
  try
    FDriver.ReadBinary(Bytes);
    ReadIt(Bytes);
  finally
    Bytes.Free;
  end;
  FPropName := '';
end;

procedure TReader.ReadPropValue(Instance: TPersistent; Info: Pointer);
var
  Prop: PPropInfo absolute Info;

  function ReadNamedInteger: LongInt;
  var
    ToInt: TIdentToInt;
  begin
    if NextValue <> vaIdent then
      Exit(ReadInteger);
    ToInt := FindIdentToInt(Prop^.PropType);
    if not Assigned(ToInt) or not ToInt(ReadIdent, Result) then
      RefuseValue;
  end;

  function ReadContent: string;
  begin
    Result := ReadString;
    if Assigned(FOnReadStringProperty) then
      FOnReadStringProperty(Self, Instance, Prop, Result);
  end;

begin
  if not IsWriteableProp(Prop) then
    raise EReadError.Create(SReadOnlyProperty);
  case Prop^.PropType^.Kind of
    tkInteger: SetOrdProp(Instance, Prop, ReadNamedInteger);
    tkInt64, tkQWord: SetInt64Prop(Instance, Prop, ReadInt64);
    tkBool: SetOrdProp(Instance, Prop, Ord(ReadBoolean));
    tkChar: SetOrdProp(Instance, Prop, Ord(ReadChar));
    tkWChar, tkUChar: SetOrdProp(Instance, Prop, Ord(ReadUnicodeChar));
    tkEnumeration: SetOrdProp(Instance, Prop, MemberNamed(Prop^.PropType, ReadIdent));
    tkSet: SetOrdProp(Instance, Prop, ReadSet(GetTypeData(Prop^.PropType)^.CompType));
    tkFloat: SetFloatProp(Instance, Prop, ReadFloat);
    tkSString, tkLString, tkAString: SetStrProp(Instance, Prop, ReadContent);
    tkWString, tkUString: SetUnicodeStrProp(Instance, Prop, ReadUnicodeString);
    tkVariant: SetVariantProp(Instance, Prop, ReadVariant);
    tkMethod: ReadMethodValue(Instance, Prop);
    tkClass, tkInterface, tkInterfaceRaw: ReadObjectValue(Instance, Prop);
  else
    raise EReadError.CreateFmt(SUnknownPropertyType, [Ord(Prop^.PropType^.Kind)]);
  end;
end;

function TReader.FindMethod(Holder: TComponent; const Name: string): CodePointer;
var
  IsMissing: Boolean;
begin
  Result := Holder.MethodAddress(Name);
  IsMissing := Result = nil;
  if Assigned(FOnFindMethod) then
    FOnFindMethod(Self, Name, Result, IsMissing);
  if IsMissing then
    RefuseValue;
end;

{ A handler is a published method of the root. }
procedure TReader.ReadMethodValue(Instance: TPersistent; Info: PPropInfo);
var
  Handler: TMethod;
  Name: string;
  IsHandled: Boolean;
begin
  Handler := Default(TMethod);
  if NextValue = vaNil then
    ReadValue
  else
  begin
    Name := ReadIdent;
    IsHandled := False;
    if Assigned(FOnSetMethodProperty) then
      FOnSetMethodProperty(Self, Instance, Info, Name, IsHandled);
    if IsHandled then
      Exit;
    Handler.Code := FindMethod(Root, Name);
    Handler.Data := Root;
    if Handler.Code = nil then
      Exit;
  end;
  SetMethodProp(Instance, Info, Handler);
end;

procedure TReader.ReadObjectValue(Instance: TPersistent; Info: PPropInfo);
var
  Reference: TReference;
begin
  if NextValue = vaNil then
  begin
    ReadValue;
    SetReference(Instance, Info, nil);
  end
  else if (NextValue = vaCollection) and (GetObjectProp(Instance, Info) is TCollection) then
  begin
    ReadValue;
    ReadCollection(TCollection(GetObjectProp(Instance, Info)));
  end
  else
  begin
    Reference.Instance := Instance;
    Reference.Info := Info;
    Reference.Root := FLookupRoot;
    Reference.Path := ReadIdent;
    Insert(Reference, FReferences, Length(FReferences));
  end;
end;

procedure TReader.ResolveReferences;
var
  Pending: array of TReference;
  Reference: TReference;
  Path: string;
  Target: TComponent;
begin
  Pending := FReferences;
  FReferences := nil;
  for Reference in Pending do
  begin
    Path := Reference.Path;
    if Assigned(FOnReferenceName) then
      FOnReferenceName(Self, Path);
    Target := FindNestedComponent(Reference.Root, Path);
    if Target = nil then
      Target := GlobalComponentAt(Path);
    if Target = nil then
      Target := FindNestedComponent(Root, Path);
    if Target <> nil then
      SetReference(Reference.Instance, Reference.Info, Target)
    else if Pos('.', Path) > 0 then
      KeepWaiting(Reference, Path);
  end;
  GlobalFixupReferences;
end;

procedure TReader.ReadCollection(Collection: TCollection);
begin
  Collection.BeginUpdate;
  try
    Collection.Clear;
    while not EndOfList do
    begin
      { An item may give its place, which is the order that it comes in. }
      if NextValue in Integers then
        ReadInteger;
      ReadListBegin;
      ReadProperties(Collection.Add);
    end;
    ReadListEnd;
  finally
    Collection.EndUpdate;
  end;
end;
