{ How TObjectList frees its objects, and how TComponentList hears that one is freed. }

constructor TObjectList.Create;
begin
  Create(True);
end;

constructor TObjectList.Create(FreeObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := FreeObjects;
end;

procedure TObjectList.Notify(Item: Pointer; Action: TListNotification);
begin
  if FOwnsObjects and (Action = lnDeleted) then
    TObject(Item).Free;
  inherited Notify(Item, Action);
end;

function TObjectList.FindInstanceOf(Wanted: TClass; Exact: Boolean; StartAt: LongInt): LongInt;
begin
  for Result := StartAt to Count - 1 do
    if IsInstance(Items[Result], Wanted, Exact) then
      Exit;
  Result := -1;
end;

type
  { Only a component can ask to be told. }
  TComponentWatcher = class(TComponent)
  protected
    FList: TComponentList;
    procedure Notification(Component: TComponent; Operation: TOperation); override;
  end;

procedure TComponentWatcher.Notification(Component: TComponent; Operation: TOperation);
begin
  if Operation = opRemove then
    FList.HandleFreeNotify(Self, Component);
  inherited Notification(Component, Operation);
end;

destructor TComponentList.Destroy;
begin
  inherited Destroy;
  FWatcher.Free;
end;

procedure TComponentList.Notify(Item: Pointer; Action: TListNotification);
begin
  if FWatcher = nil then
  begin
    FWatcher := TComponentWatcher.Create(nil);
    TComponentWatcher(FWatcher).FList := Self;
  end;
  if (Item <> nil) and (Action = lnAdded) then
    TComponent(Item).FreeNotification(FWatcher)
  else if Item <> nil then
    TComponent(Item).RemoveFreeNotification(FWatcher);
  inherited Notify(Item, Action);
end;

procedure TComponentList.HandleFreeNotify(Sender: TObject; Freed: TComponent);
begin
  Extract(Freed);
end;
