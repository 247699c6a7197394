{ TObject, and the steps around constructors and destructors. Few classes override the methods that those steps call, so each
  looks whether the method is TObject's, and then does without the virtual call. }

constructor TObject.Create;
begin
end;

destructor TObject.Destroy;
begin
end;

procedure ObjectFinalize(Instance, Descriptor: Pointer);
begin
  if PDescriptor(Descriptor)^.Entries > 0 then
  begin
    ReleaseValue(Instance, Descriptor);
    CheckReleases;
  end;
end;

procedure TObject.Free;
begin
  if Self <> nil then
    Destroy;
end;

threadvar
  { The instance whose constructor has just ended by Fail. }
  FailedInstance: Pointer;

{ Zeros, but for the addresses of the class's table and of its interfaces' tables, and for managed records. }
function BlankInstance(Instance: Pointer; Table: PClassTable): TObject; inline;
var
  I: SizeInt;
  First: PEntry;
begin
  FillBytes(Instance, Table^.Size, 0);
  for I := 0 to Table^.Interfaces^ - 1 do
    PPointer(Instance + Implemented(Table, I)^.Offset)^ := Implemented(Table, I)^.Table;
  { Last, since this word is at DelegatedOffset. }
  PPointer(Instance)^ := Table;
  { A failure that nobody asked about must not be held against the next instance at that address. }
  if FailedInstance = Instance then
    FailedInstance := nil;
  First := PEntry(Table^.Fields + 1);
  if (Table^.Fields^.Entries > 0) and (First^.Kind = FreshEntry) then
  begin
    ClearValue(Instance, Pointer(First) + First^.Link);
    CheckReleases;
  end;
  Result := TObject(Instance);
end;

class function TObject.NewInstance: TObject;
begin
  Result := BlankInstance(HeapAllocate(PClassTable(Pointer(Self))^.Size), Pointer(Self));
end;

procedure TObject.FreeInstance;
begin
  CleanupInstance;
  HeapFree(Pointer(Self));
end;

class function TObject.InitInstance(Instance: Pointer): TObject;
begin
  Result := BlankInstance(Instance, Pointer(Self));
end;

procedure TObject.CleanupInstance;
begin
  ObjectFinalize(Pointer(Self), PClassTable(PPointer(Self)^)^.Fields);
end;

procedure TObject.AfterConstruction;
begin
end;

procedure TObject.BeforeDestruction;
begin
end;

class function TObject.ClassType: TClass;
begin
  Result := Self;
end;

class function TObject.ClassParent: TClass;
begin
  Result := TClass(Pointer(PClassTable(Pointer(Self))^.Parent));
end;

class function TObject.ClassName: ShortString;
begin
  { Only the characters that the name has are there to be read. }
  ShortAssign(Result, 255, PClassTable(Pointer(Self))^.Name^);
end;

class function TObject.ClassNameIs(const Name: AnsiString): Boolean;
begin
  Result := UpCase(Name) = UpCase(ClassName);
end;

class function TObject.InstanceSize: SizeInt;
begin
  Result := PClassTable(Pointer(Self))^.Size;
end;

class function TObject.InheritsFrom(Ancestor: TClass): Boolean;
begin
  Result := Descends(Pointer(Self), Pointer(Ancestor));
end;

function TObject.GetInterface(const Guid: TGuid; out Handle): Boolean;
begin
  if Self = nil then
    RaiseError(ErrorAccessViolation);
  Pointer(Handle) := OwnInterface(Pointer(Self), @Guid);
  Result := Pointer(Handle) <> nil;
end;

function TObject.GetInterface(const Name: ShortString; out Handle): Boolean;
begin
  Result := GetInterface(GuidNamed(Pointer(ClassType), Name), Handle);
end;

function TObject.GetInterfaceByStr(const Name: ShortString; out Handle): Boolean;
begin
  Result := GetInterface(Name, Handle);
end;

function TObject.GetInterfaceWeak(const Guid: TGuid; out Handle): Boolean;
begin
  if CompareByte(Guid, InstanceGuid, SizeOf(TGuid)) = 0 then
    Pointer(Handle) := Pointer(Self)
  else
    Pointer(Handle) := FindInterface(Pointer(Self), @Guid, False);
  Result := Pointer(Handle) <> nil;
end;

class function TObject.GetInterfaceEntry(const Guid: TGuid): PInterfaceEntry;
begin
  Result := PInterfaceEntry(EntryFor(Pointer(Self), @Guid));
end;

class function TObject.GetInterfaceEntryByStr(const Name: ShortString): PInterfaceEntry;
begin
  Result := GetInterfaceEntry(GuidNamed(Pointer(Self), Name));
end;

function TObject.Equals(Other: TObject): Boolean;
begin
  Result := Other = Self;
end;

function TObject.GetHashCode: PtrInt;
begin
  Result := PtrInt(Pointer(Self));
end;

function TObject.ToString: AnsiString;
begin
  Result := ClassName;
end;

procedure ObjectConstructed(Instance: Pointer);
begin
  { A constructor may be called on nil, if it touches no field. }
  if Instance = nil then
    Exit;
  try
    TObject(Instance).AfterConstruction;
  except
    ObjectDestroying(Instance);
    raise;
  end;
end;

procedure ConstructorEnded(Instance: Pointer; Failed: Boolean);
begin
  FailedInstance := nil;
  if Failed then
    FailedInstance := Instance;
end;

{ An instance whose constructor failed gets neither AfterConstruction nor its destructor. }
function ObjectCompleted(Instance: Pointer): Pointer;
begin
  if Instance = nil then
    Exit(nil);
  if Instance <> FailedInstance then
  begin
    if TableOf(Instance)^.AfterConstruction <> @TObject.AfterConstruction then
      ObjectConstructed(Instance);
    Exit(Instance);
  end;
  FailedInstance := nil;
  ObjectDestroyed(Instance);
  Result := nil;
end;

{ BeforeDestruction is not due if the constructor raised, and has been called if AfterConstruction did. }
procedure ObjectAbandoned(Instance: Pointer);
begin
  TableOf(Instance)^.Destroy(Instance);
  ObjectDestroyed(Instance);
end;

function ObjectChecked(Instance: Pointer; TableOffset: Int64): Pointer;
const
  ErrorNotConstructed = 210;
begin
  { What has a size that no instance can have is not a table. }
  if (Instance = nil) or (TableOf(Instance + TableOffset) = nil) or
    (PtrUInt(TableOf(Instance + TableOffset)^.Size) > MaxLongInt) then
    RaiseError(ErrorNotConstructed);
  Result := Instance;
end;

procedure ObjectDestroying(Instance: Pointer);
begin
  if TableOf(Instance)^.BeforeDestruction <> @TObject.BeforeDestruction then
    TObject(Instance).BeforeDestruction;
end;

procedure ObjectDestroyed(Instance: Pointer);
begin
  if TableOf(Instance)^.FreeInstance <> @TObject.FreeInstance then
    TObject(Instance).FreeInstance
  else
  begin
    ObjectFinalize(Instance, TableOf(Instance)^.Fields);
    HeapFree(Instance);
  end;
end;
