{ TComponent: who owns whom, and who hears when a component comes or goes. }

procedure AddTo(var List: TFPList; Item: Pointer);
begin
  if List = nil then
    List := TFPList.Create;
  List.Add(Item);
end;

{ From the end, since components mostly go in the reverse of the order that they came in. }
function PlaceIn(List: TFPList; Item: Pointer): LongInt;
begin
  if List = nil then
    Exit(-1);
  Result := List.IndexOfItem(Item, TFPList.TDirection.FromEnd);
end;

procedure RemoveFrom(var List: TFPList; Item: Pointer);
var
  Index: LongInt;
begin
  Index := PlaceIn(List, Item);
  if Index < 0 then
    Exit;
  List.Delete(Index);
  if List.Count = 0 then
    FreeAndNil(List);
end;

constructor TComponent.Create(NewOwner: TComponent);
begin
  FComponentStyle := [csInheritable];
  if NewOwner <> nil then
    NewOwner.InsertComponent(Self);
end;

procedure TComponent.BeforeDestruction;
begin
  Destroying;
end;

destructor TComponent.Destroy;
var
  Watcher: TComponent;
begin
  Destroying;
  while FWatchers <> nil do
  begin
    Watcher := TComponent(FWatchers.Last);
    RemoveFreeNotification(Watcher);
    Watcher.Notification(Self, opRemove);
  end;
  DestroyComponents;
  if FOwner <> nil then
    FOwner.RemoveComponent(Self);
  inherited Destroy;
end;

procedure TComponent.Destroying;
var
  Index: LongInt;
begin
  if csDestroying in FComponentState then
    Exit;
  Include(FComponentState, csDestroying);
  for Index := 0 to ComponentCount - 1 do
    Components[Index].Destroying;
end;

procedure TComponent.Disown(Component: TComponent);
begin
  Component.FOwner := nil;
  RemoveFrom(FComponents, Component);
end;

procedure TComponent.DestroyComponents;
var
  Last: TComponent;
begin
  while FComponents <> nil do
  begin
    Last := TComponent(FComponents.Last);
    Disown(Last);
    Last.Destroy;
  end;
end;

procedure TComponent.InsertComponent(Component: TComponent);
begin
  Component.ValidateContainer(Self);
  ValidateRename(Component, '', Component.FName);
  if Component.FOwner <> nil then
    Component.FOwner.RemoveComponent(Component);
  AddTo(FComponents, Component);
  Component.FOwner := Self;
  Component.SetOwnersField(Component);
  if csDesigning in FComponentState then
    Component.SetDesigning(True);
  Notification(Component, opInsert);
end;

procedure TComponent.RemoveComponent(Component: TComponent);
begin
  Notification(Component, opRemove);
  Component.SetOwnersField(nil);
  Disown(Component);
  Component.SetDesigning(False);
  ValidateRename(Component, Component.FName, '');
end;

{ Those that hear may free others. }
procedure TComponent.Notification(Component: TComponent; Operation: TOperation);
var
  Index: LongInt;
begin
  if Operation = opRemove then
    RemoveFreeNotification(Component);
  for Index := ComponentCount - 1 downto 0 do
    if Index < ComponentCount then
      Components[Index].Notification(Component, Operation);
end;

{ Watching is mutual. An owner hears anyway. }
procedure TComponent.FreeNotification(Component: TComponent);
begin
  if (Component = FOwner) or (PlaceIn(FWatchers, Component) >= 0) then
    Exit;
  AddTo(FWatchers, Component);
  Component.FreeNotification(Self);
end;

procedure TComponent.RemoveFreeNotification(Component: TComponent);
begin
  RemoveFrom(FWatchers, Component);
  RemoveFrom(Component.FWatchers, Self);
end;

function ImplementorOf(const Handle: IUnknown): TComponent;
var
  Reference: IInterfaceComponentReference;
begin
  if not Supports(Handle, IInterfaceComponentReference, Reference) then
    Exit(nil);
  Result := Reference.GetComponent;
end;

function TComponent.IsImplementorOf(const Handle: IUnknown): Boolean;
begin
  Result := ImplementorOf(Handle) = Self;
end;

procedure TComponent.ReferenceInterface(const Handle: IUnknown; Operation: TOperation);
var
  Implementor: TComponent;
begin
  Implementor := ImplementorOf(Handle);
  if Implementor = nil then
    Exit;
  if Operation = opInsert then
    Implementor.FreeNotification(Self)
  else
    Implementor.RemoveFreeNotification(Self);
end;

procedure TComponent.ValidateContainer(Component: TComponent);
begin
  Component.ValidateInsert(Self);
end;

procedure TComponent.ValidateInsert(Component: TComponent);
begin
end;

function TComponent.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

function TComponent.GetComponentCount: LongInt;
begin
  if FComponents = nil then
    Exit(0);
  Result := FComponents.Count;
end;

function TComponent.GetComponent(Index: LongInt): TComponent;
begin
  if FComponents = nil then
    Exit(nil);
  Result := TComponent(FComponents[Index]);
end;

function TComponent.GetComponentIndex: LongInt;
begin
  if FOwner = nil then
    Exit(-1);
  Result := PlaceIn(FOwner.FComponents, Self);
end;

procedure TComponent.SetComponentIndex(Value: LongInt);
begin
  if Value < 0 then
    Value := 0;
  if FOwner <> nil then
    FOwner.FComponents.Move(ComponentIndex, Least(Value, FOwner.ComponentCount - 1));
end;

constructor TComponentEnumerator.Create(Component: TComponent);
begin
  FComponent := Component;
  FIndex := -1;
end;

function TComponentEnumerator.GetCurrent: TComponent;
begin
  Result := FComponent.Components[FIndex];
end;

function TComponentEnumerator.MoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex < FComponent.ComponentCount;
end;

function TComponent.GetEnumerator: TComponentEnumerator;
begin
  Result := TComponentEnumerator.Create(Self);
end;
