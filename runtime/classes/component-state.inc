{ TComponent: its state, its interfaces, and what a descendant overrides in order to have children. }

procedure TComponent.SetState(const States: TComponentState; IsOn: Boolean);
begin
  if IsOn then
    FComponentState := FComponentState + States
  else
    FComponentState := FComponentState - States;
end;

procedure TComponent.Loading;
begin
  Include(FComponentState, csLoading);
end;

procedure TComponent.Loaded;
begin
  Exclude(FComponentState, csLoading);
end;

procedure TComponent.Updating;
begin
  Include(FComponentState, csUpdating);
end;

procedure TComponent.Updated;
begin
  Exclude(FComponentState, csUpdating);
end;

procedure TComponent.SetAncestor(Value: Boolean);
var
  Index: LongInt;
begin
  SetState([csAncestor], Value);
  for Index := 0 to ComponentCount - 1 do
    Components[Index].SetAncestor(Value);
end;

procedure TComponent.SetDesigning(Value, SetChildren: Boolean);
var
  Index: LongInt;
begin
  SetState([csDesigning], Value);
  if SetChildren then
    for Index := 0 to ComponentCount - 1 do
      Components[Index].SetDesigning(Value);
end;

procedure TComponent.SetDesignInstance(Value: Boolean);
begin
  SetState([csDesignInstance], Value);
end;

procedure TComponent.SetInline(Value: Boolean);
begin
  SetState([csInline], Value);
end;

procedure TComponent.SetSubComponent(Value: Boolean);
begin
  if Value then
    Include(FComponentStyle, csSubComponent)
  else
    Exclude(FComponentStyle, csSubComponent);
end;

procedure TComponent.PaletteCreated;
begin
end;

{ A component lives as long as its owner says, whatever interfaces are held. }

function TComponent.QueryInterface(constref Guid: TGuid; out Handle): HResult; cdecl;
begin
  Result := AnswerToQuery(Self, Guid, Handle);
end;

function TComponent._AddRef: LongInt; cdecl;
begin
  Result := NotCounted;
end;

function TComponent._Release: LongInt; cdecl;
begin
  Result := NotCounted;
end;

function TComponent.IicrGetComponent: TComponent;
begin
  Result := Self;
end;

{ Unless a descendant says otherwise, a component has neither a parent nor children. }

function TComponent.HasParent: Boolean;
begin
  Result := False;
end;

function TComponent.GetParentComponent: TComponent;
begin
  Result := nil;
end;

procedure TComponent.SetParentComponent(Value: TComponent);
begin
end;

procedure TComponent.GetChildren(Proc: TGetChildProc; Root: TComponent);
begin
end;

procedure TComponent.SetChildOrder(Child: TComponent; Order: LongInt);
begin
end;

function TComponent.GetChildOwner: TComponent;
begin
  Result := nil;
end;

function TComponent.GetChildParent: TComponent;
begin
  Result := Self;
end;
