{ TBasicAction, a command that several clients share, and TBasicActionLink, which joins one client to it. }

function TComponent.ExecuteAction(Action: TBasicAction): Boolean;
begin
  Result := Action.HandlesTarget(Self);
  if Result then
    Action.ExecuteTarget(Self);
end;

function TComponent.UpdateAction(Action: TBasicAction): Boolean;
begin
  Result := Action.HandlesTarget(Self);
  if Result then
    Action.UpdateTarget(Self);
end;

{ Whether there was a handler to call. }
function Fire(Event: TNotifyEvent; Sender: TObject): Boolean;
begin
  Result := Assigned(Event);
  if Result then
    Event(Sender);
end;

constructor TBasicAction.Create(NewOwner: TComponent);
begin
  inherited Create(NewOwner);
  FClients := TFPList.Create;
end;

destructor TBasicAction.Destroy;
begin
  inherited Destroy;
  while (FClients <> nil) and (FClients.Count > 0) do
    UnRegisterChanges(TBasicActionLink(FClients.Last));
  FClients.Free;
end;

procedure TBasicAction.RegisterChanges(Link: TBasicActionLink);
begin
  Link.FAction := Self;
  FClients.Add(Link);
end;

procedure TBasicAction.UnRegisterChanges(Link: TBasicActionLink);
begin
  if FClients.Remove(Link) >= 0 then
    Link.FAction := nil;
end;

procedure TBasicAction.SetOnExecute(Value: TNotifyEvent);
var
  Link: Pointer;
begin
  if (TMethod(Value).Code = TMethod(FOnExecute).Code) and (TMethod(Value).Data = TMethod(FOnExecute).Data) then
    Exit;
  for Link in FClients do
    TBasicActionLink(Link).SetOnExecute(Value);
  FOnExecute := Value;
  Change;
end;

procedure TBasicAction.Change;
begin
  Fire(FOnChange, Self);
end;

function TBasicAction.Execute: Boolean;
begin
  Result := Fire(FOnExecute, Self);
end;

function TBasicAction.Update: Boolean;
begin
  Result := Fire(FOnUpdate, Self);
end;

{ A descendant says which targets it acts on, and how. }

function TBasicAction.HandlesTarget(Target: TObject): Boolean;
begin
  Result := False;
end;

procedure TBasicAction.ExecuteTarget(Target: TObject);
begin
end;

procedure TBasicAction.UpdateTarget(Target: TObject);
begin
end;

constructor TBasicActionLink.Create(Client: TObject);
begin
  AssignClient(Client);
end;

destructor TBasicActionLink.Destroy;
begin
  if FAction <> nil then
    FAction.UnRegisterChanges(Self);
  inherited Destroy;
end;

procedure TBasicActionLink.SetAction(Value: TBasicAction);
begin
  if Value = FAction then
    Exit;
  if FAction <> nil then
    FAction.UnRegisterChanges(Self);
  FAction := Value;
  if Value <> nil then
    Value.RegisterChanges(Self);
end;

function TBasicActionLink.Execute(Component: TComponent): Boolean;
begin
  FAction.ActionComponent := Component;
  try
    Result := FAction.Execute;
  finally
    if FAction <> nil then
      FAction.ActionComponent := nil;
  end;
end;

function TBasicActionLink.Update: Boolean;
begin
  Result := FAction.Update;
end;

procedure TBasicActionLink.Change;
begin
  Fire(FOnChange, FAction);
end;

{ A descendant knows its client, and passes the action's handler on to it. }

procedure TBasicActionLink.AssignClient(Client: TObject);
begin
end;

function TBasicActionLink.IsOnExecuteLinked: Boolean;
begin
  Result := True;
end;

procedure TBasicActionLink.SetOnExecute(Value: TNotifyEvent);
begin
end;
