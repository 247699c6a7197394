{ TPersistent, TInterfacedPersistent and TRecall. }

var
  { Nil until a stream has left a reference waiting, so that no other program links the search. }
  ForgetReferencesFrom: procedure(Gone: TPersistent);

destructor TPersistent.Destroy;
begin
  if Assigned(ForgetReferencesFrom) then
    ForgetReferencesFrom(Self);
  FPONotifyObservers(Self, ooFree, nil);
  inherited Destroy;
end;

{ A class that does not know the source asks whether the source knows it. }
procedure TPersistent.Assign(Source: TPersistent);
begin
  if Source = nil then
    raise EConvertError.CreateFmt(SAssignError, ['Nil', ClassName]);
  Source.AssignTo(Self);
end;

procedure TPersistent.AssignTo(Target: TPersistent);
begin
  raise EConvertError.CreateFmt(SAssignError, [ClassName, Target.ClassName]);
end;

procedure TPersistent.DefineProperties(Filer: TFiler);
begin
end;

function TPersistent.GetOwner: TPersistent;
begin
  Result := nil;
end;

function PathOfOwner(Owned: TPersistent): string;
begin
  if Owned.GetOwner = nil then
    Exit('');
  Result := Owned.GetOwner.GetNamePath;
end;

function TPersistent.GetNamePath: string;
begin
  Result := PathOfOwner(Self);
  if Result <> '' then
    Result := Result + '.';
  Result := Result + ClassName;
end;

procedure TPersistent.FPOAttachObserver(Observer: TObject);
begin
  AttachObserver(FObservers, Observer);
end;

procedure TPersistent.FPODetachObserver(Observer: TObject);
begin
  DetachObserver(FObservers, Observer);
end;

procedure TPersistent.FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
begin
  NotifyObservers(FObservers, Sender, Operation, Data);
end;

function AnswerToQuery(Instance: TObject; constref Guid: TGuid; out Handle): HResult;
begin
  if Instance.GetInterface(Guid, Handle) then
    Result := S_OK
  else
    Result := E_NoInterface;
end;

const
  NotCounted = -1;

procedure TInterfacedPersistent.AfterConstruction;
begin
  inherited AfterConstruction;
  if GetOwner <> nil then
    GetOwner.GetInterface(IUnknown, FOwnerHandle);
end;

function TInterfacedPersistent.QueryInterface(constref Guid: TGuid; out Handle): HResult; cdecl;
begin
  Result := AnswerToQuery(Self, Guid, Handle);
end;

function TInterfacedPersistent._AddRef: LongInt; cdecl;
begin
  if FOwnerHandle = nil then
    Exit(NotCounted);
  Result := FOwnerHandle._AddRef;
end;

function TInterfacedPersistent._Release: LongInt; cdecl;
begin
  if FOwnerHandle = nil then
    Exit(NotCounted);
  Result := FOwnerHandle._Release;
end;

constructor TRecall.Create(Storage, Original: TPersistent);
begin
  FStorage := Storage;
  FReference := Original;
  Store;
end;

destructor TRecall.Destroy;
begin
  if FReference <> nil then
    FReference.Assign(FStorage);
  Forget;
  inherited Destroy;
end;

procedure TRecall.Store;
begin
  if FStorage <> nil then
    FStorage.Assign(FReference);
end;

procedure TRecall.Forget;
begin
  FReference := nil;
  FreeAndNil(FStorage);
end;
