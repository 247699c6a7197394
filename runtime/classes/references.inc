{ References to components. One to a root that has not been read yet waits until FindGlobalComponent knows it. }

var
  WaitingReferences: array of TReader.TReference;

procedure SetReference(Instance: TPersistent; Info: PPropInfo; Target: TComponent);
var
  Data: PTypeData;
  Handle: IUnknown;
  RawHandle: Pointer;
  Fits: Boolean;
begin
  Data := GetTypeData(Info^.PropType);
  RawHandle := nil;
  case Info^.PropType^.Kind of
    tkClass: Fits := (Target = nil) or (Target is Data^.ClassType);
    tkInterface: Fits := (Target = nil) or Target.GetInterface(Data^.Guid, Handle);
  else
    Fits := (Target = nil) or Target.GetInterfaceByStr(Data^.IIDStr, RawHandle);
  end;
  if not Fits then
    RefuseValue;
  case Info^.PropType^.Kind of
    tkClass: SetObjectProp(Instance, Info, Target);
    tkInterface: SetInterfaceProp(Instance, Info, Handle);
  else
    SetRawInterfaceProp(Instance, Info, RawHandle);
  end;
end;

{ The first name of the path is the root's. }
function GlobalComponentAt(const Path: string): TComponent;
var
  Dot: SizeInt;
begin
  Dot := Pos('.', Path + '.');
  Result := FindGlobalComponent(Copy(Path, 1, Dot - 1));
  if Dot < Length(Path) then
    Result := FindNestedComponent(Result, Copy(Path, Dot + 1, Length(Path)));
end;

procedure ForgetWaitingReferences(Gone: TPersistent);
var
  Index: SizeInt;
begin
  EnterCriticalSection(RegistryLock);
  for Index := High(WaitingReferences) downto 0 do
    if WaitingReferences[Index].Instance = Gone then
      Delete(WaitingReferences, Index, 1);
  LeaveCriticalSection(RegistryLock);
end;

procedure KeepWaiting(Reference: TReader.TReference; const Path: string);
begin
  Reference.Path := Path;
  EnterCriticalSection(RegistryLock);
  ForgetReferencesFrom := @ForgetWaitingReferences;
  Insert(Reference, WaitingReferences, Length(WaitingReferences));
  LeaveCriticalSection(RegistryLock);
end;

procedure GlobalFixupReferences;
var
  Index: SizeInt;
  Reference: TReader.TReference;
  Target: TComponent;
begin
  EnterCriticalSection(RegistryLock);
  try
    Index := 0;
    while Index < Length(WaitingReferences) do
    begin
      Reference := WaitingReferences[Index];
      Target := GlobalComponentAt(Reference.Path);
      if Target = nil then
        Inc(Index)
      else
      begin
        Delete(WaitingReferences, Index, 1);
        SetReference(Reference.Instance, Reference.Info, Target);
      end;
    end;
  finally
    LeaveCriticalSection(RegistryLock);
  end;
end;
