{ TReader: components, each a heading, its properties and its children. Loaded is called once all have been read. }

procedure TReader.ReadData(Instance: TComponent);
begin
  ReadContents(Instance);
end;

procedure TReader.ReadContents(Instance: TComponent);
var
  OldOwner, OldParent: TComponent;
begin
  ReadProperties(Instance);
  OldOwner := FOwner;
  OldParent := FParent;
  try
    FParent := Instance.GetChildParent;
    FOwner := Instance.GetChildOwner;
    if FOwner = nil then
      FOwner := Root;
    while not EndOfList do
      ReadComponent(nil);
    ReadListEnd;
  finally
    FOwner := OldOwner;
    FParent := OldParent;
  end;
  if Instance = Root then
    ResolveReferences;
end;

{ The parts of a component are loaded with it. }
procedure TReader.StartLoading(Component: TComponent);
var
  Index: LongInt;
begin
  Component.SetState([csLoading], True);
  for Index := 0 to Component.ComponentCount - 1 do
    if csSubComponent in Component.Components[Index].ComponentStyle then
      StartLoading(Component.Components[Index]);
end;

procedure TReader.NoteLoaded(Component: TComponent);
var
  Index: LongInt;
begin
  for Index := 0 to Component.ComponentCount - 1 do
    if csSubComponent in Component.Components[Index].ComponentStyle then
      NoteLoaded(Component.Components[Index]);
  AddTo(FLoaded, Component);
end;

procedure TReader.ReadBody(Component: TComponent);
begin
  Component.SetState([csReading], True);
  try
    Component.ReadState(Self);
  finally
    Component.SetState([csReading], False);
  end;
end;

function TReader.ClassNamed(const NameOfClass: string): TComponentClass;
var
  Found: TClass;
begin
  Found := nil;
  if FLookupRoot <> nil then
    Found := ClassOfPublishedField(FLookupRoot.ClassType, NameOfClass);
  if Found = nil then
    Found := GetClass(NameOfClass);
  Result := nil;
  if (Found <> nil) and Found.InheritsFrom(TComponent) then
    Result := TComponentClass(Found);
  if Assigned(FOnFindComponentClass) then
    FOnFindComponentClass(Self, NameOfClass, Result);
  if Result = nil then
    raise EClassNotFound.CreateFmt(SClassNotFound, [NameOfClass]);
end;

{ Its constructor can already tell that it is being loaded. }
function TReader.NewComponent(const NameOfClass: string; IsInline: Boolean): TComponent;
var
  Wanted: TComponentClass;
begin
  Wanted := ClassNamed(NameOfClass);
  Result := nil;
  if Assigned(FOnCreateComponent) then
    FOnCreateComponent(Self, Wanted, Result);
  if Result <> nil then
    Exit;
  Result := TComponent(Wanted.NewInstance);
  Result.SetState([csLoading, csInline], IsInline);
  try
    Result.Create(FOwner);
  except
    Result.Free;
    raise;
  end;
end;

function TReader.InheritedComponent(const NameOfClass, Name: string): TComponent;
begin
  Result := nil;
  if FLookupRoot <> nil then
    Result := FLookupRoot.FindComponent(Name);
  if (Result = nil) and Assigned(FOnAncestorNotFound) then
    FOnAncestorNotFound(Self, Name, ClassNamed(NameOfClass), Result);
  if Result = nil then
    raise EReadError.CreateFmt(SAncestorNotFound, [Name]);
end;

{ Gives nil for one that could not be made, if OnError lets that pass. }
function TReader.ReadComponent(Component: TComponent): TComponent;
var
  Flags: TFilerFlags;
  ChildPos: LongInt;
  NameOfClass, Name: string;
  IsNew: Boolean;
  OldLookupRoot: TComponent;
begin
  FDriver.BeginComponent(Flags, ChildPos, NameOfClass, Name);
  Result := Component;
  IsNew := (Component = nil) and not (ffInherited in Flags);
  try
    if IsNew then
      Result := NewComponent(NameOfClass, ffInline in Flags)
    else if Component = nil then
      Result := InheritedComponent(NameOfClass, Name);
    StartLoading(Result);
    if not (ffInherited in Flags) then
    begin
      Result.SetParentComponent(FParent);
      if Assigned(FOnSetName) then
        FOnSetName(Self, Result, Name);
      Result.Name := Name;
    end;
  except
    on Failure: Exception do
    begin
      if IsNew then
        Result.Free;
      if not Error(Failure.Message) then
        raise;
      FDriver.SkipComponent(False);
      Exit(nil);
    end;
  end;
  OldLookupRoot := FLookupRoot;
  if csInline in Result.ComponentState then
    FLookupRoot := Result;
  try
    ReadBody(Result);
  finally
    FLookupRoot := OldLookupRoot;
  end;
  if (ffChildPos in Flags) and (FParent <> nil) then
    FParent.SetChildOrder(Result, ChildPos);
  NoteLoaded(Result);
end;

{ Two roots that FindGlobalComponent knows must differ in name. }
function UnusedName(Root: TComponent; const Wanted: string): string;
var
  Suffix: LongInt;
begin
  Result := Wanted;
  Suffix := 0;
  while (Wanted <> '') and (FindGlobalComponent(Result) <> nil) and (FindGlobalComponent(Result) <> Root) do
  begin
    Inc(Suffix);
    Result := Wanted + '_' + IntToStr(Suffix);
  end;
end;

function TReader.ReadRootComponent(Given: TComponent): TComponent;
var
  Flags: TFilerFlags;
  ChildPos: LongInt;
  NameOfClass, Name: string;
begin
  FDriver.BeginRootComponent;
  FDriver.BeginComponent(Flags, ChildPos, NameOfClass, Name);
  Result := Given;
  FLookupRoot := nil;
  if Given = nil then
    Result := ClassNamed(NameOfClass).Create(nil);
  BeginReferences;
  try
    StartLoading(Result);
    if not (csDesigning in Result.ComponentState) then
      Result.Name := UnusedName(Result, Name);
    FRoot := Result;
    FLookupRoot := Result;
    FOwner := Result;
    NoteLoaded(Result);
    ReadBody(Result);
    FixupReferences;
  except
    if Given = nil then
      Result.Free;
    raise;
  end;
  EndReferences;
end;

procedure TReader.ReadComponents(NewOwner, NewParent: TComponent; Proc: TReadComponentsProc);
var
  Component: TComponent;
begin
  Root := NewOwner;
  FLookupRoot := NewOwner;
  FOwner := NewOwner;
  FParent := NewParent;
  BeginReferences;
  while not EndOfList do
  begin
    FDriver.BeginRootComponent;
    Component := ReadComponent(nil);
    if Assigned(Proc) then
      Proc(Component);
  end;
  ReadListEnd;
  FixupReferences;
  EndReferences;
end;

procedure TReader.BeginReferences;
begin
  EndReferences;
end;

procedure TReader.FixupReferences;
var
  Index: LongInt;
begin
  ResolveReferences;
  if FLoaded <> nil then
    for Index := 0 to FLoaded.Count - 1 do
      TComponent(FLoaded[Index]).Loaded;
end;

procedure TReader.EndReferences;
begin
  FreeAndNil(FLoaded);
  FReferences := nil;
end;
