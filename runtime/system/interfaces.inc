{ Counting and finding interfaces. Handles are bare pointers here, so that none is counted behind the scenes. }

function InterfaceInstance(Handle: Pointer): Pointer;
begin
  Result := Handle;
  if Handle <> nil then
    Dec(Result, PInterfaceTable(PPointer(Handle)^)^.Offset);
end;

threadvar
  { What a destructor raised under InterfaceRelease, or an operator under RunOperator. }
  ReleaseFailure: Pointer;

procedure InterfaceRetain(Handle: Pointer);
begin
  if Handle <> nil then
    try
      PInterfaceTable(PPointer(Handle)^)^.Count[Retaining](InterfaceInstance(Handle));
    except
      EndUnhandled(HandledObject);
    end;
end;

{ The caller may be part of the way through a record or an array, so an exception waits for CheckReleases. As in fpc,
  the interfaces after the one that raised are not released. }
procedure InterfaceRelease(Handle: Pointer);
begin
  if (Handle <> nil) and (ReleaseFailure = nil) then
    try
      PInterfaceTable(PPointer(Handle)^)^.Count[Releasing](InterfaceInstance(Handle));
    except
      ReleaseFailure := AcquireExceptionObject;
    end;
end;

{ An exception is treated like one from _Release if the caller checks for it, and otherwise like one from _AddRef. }
procedure RunOperator(Value, Code: Pointer; IsChecked: Boolean);
type
  TOperator = procedure(Value: Pointer);
begin
  if ReleaseFailure = nil then
    try
      TOperator(Code)(Value);
    except
      if not IsChecked then
        EndUnhandled(HandledObject);
      ReleaseFailure := AcquireExceptionObject;
    end;
end;

procedure CheckReleases;
var
  Failure: Pointer;
begin
  Failure := ReleaseFailure;
  if Failure <> nil then
  begin
    ReleaseFailure := nil;
    raise TObject(Failure);
  end;
end;

function InterfaceAt(Instance: Pointer; Offset: Int64): Pointer;
begin
  Result := Instance;
  if Instance <> nil then
    Inc(Result, Offset);
  InterfaceRetain(Result);
end;

{ Nil if the class has no such interface. }
function EntryFor(Table: PClassTable; Guid: Pointer): PImplemented;
var
  I: SizeInt;
begin
  for I := 0 to Table^.Interfaces^ - 1 do
    if CompareByte(Implemented(Table, I)^.Guid^, Guid^, SizeOf(TGuid)) = 0 then
      Exit(Implemented(Table, I));
  Result := nil;
end;

{ Nil if the class has no such interface, or the property that implements it is nil. }
function FindInterface(Instance, Guid: Pointer; Counted: Boolean): Pointer;
var
  Entry: PImplemented;
begin
  Result := nil;
  if Instance = nil then
    Exit;
  Entry := EntryFor(TableOf(Instance), Guid);
  if Entry = nil then
    Exit;
  if Entry^.Offset = DelegatedOffset then
    Exit(PDelegatedTable(Entry^.Table)^.Find(Instance, Counted));
  Result := Instance + Entry^.Offset;
  if Counted then
    InterfaceRetain(Result);
end;

function ObjectIsInterface(Instance, Guid: Pointer): Boolean;
begin
  Result := (Instance <> nil) and (EntryFor(TableOf(Instance), Guid) <> nil);
end;

function ObjectAsCorba(Instance, Guid: Pointer): Pointer;
begin
  Result := FindInterface(Instance, Guid, False);
  if (Result = nil) and (Instance <> nil) then
    RaiseError(ErrorInvalidCast);
end;

function ObjectAsInterface(Instance, Guid: Pointer): Pointer;
begin
  Result := OfferedInterface(Instance, Guid);
  if (Result = nil) and (Instance <> nil) then
    RaiseError(ErrorInvalidCast);
end;

function QueriedInterface(Handle, Guid: Pointer): Pointer;
begin
  Result := nil;
  if (Handle <> nil) and (PInterfaceTable(PPointer(Handle)^)^.Query(InterfaceInstance(Handle), Guid, Result) <> S_OK) then
    Result := nil;
end;

function InterfaceIsInterface(Handle, Guid: Pointer): Boolean;
begin
  Handle := QueriedInterface(Handle, Guid);
  Result := Handle <> nil;
  InterfaceRelease(Handle);
  CheckReleases;
end;

function InterfaceAsInterface(Handle, Guid: Pointer): Pointer;
begin
  Result := QueriedInterface(Handle, Guid);
  if (Result = nil) and (Handle <> nil) then
    RaiseError(ErrorInvalidCast);
end;

function TInterfacedObject.QueryInterface(constref Guid: TGuid; out Handle): HResult; cdecl;
begin
  Result := E_NoInterface;
  if GetInterface(Guid, Handle) then
    Result := S_OK;
end;

function TInterfacedObject._AddRef: LongInt; cdecl;
begin
  Result := InterLockedIncrement(FRefCount);
end;

function TInterfacedObject._Release: LongInt; cdecl;
begin
  Result := InterLockedDecrement(FRefCount);
  if Result = 0 then
    Destroy;
end;

{ A reference is held while the constructor runs, so that it can hand out Self. }
class function TInterfacedObject.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  TInterfacedObject(Result).FRefCount := 1;
end;

procedure TInterfacedObject.AfterConstruction;
begin
  InterLockedDecrement(FRefCount);
end;

procedure TInterfacedObject.BeforeDestruction;
begin
  if FRefCount <> 0 then
    RaiseError(ErrorInvalidPointer);
end;
