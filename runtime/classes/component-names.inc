{ TComponent: names, which differ among the components of one owner, and finding a component by its name. }

procedure TComponent.SetName(const NewName: TComponentName);
begin
  if NewName = FName then
    Exit;
  if (NewName <> '') and not IsValidIdent(NewName) then
    raise EComponentError.CreateFmt(SInvalidName, [NewName]);
  if FOwner = nil then
    ValidateRename(nil, FName, NewName)
  else
    FOwner.ValidateRename(Self, FName, NewName);
  SetOwnersField(nil);
  ChangeName(NewName);
  SetOwnersField(Self);
end;

{ An owner's published field holds the component that has its name. }
procedure TComponent.SetOwnersField(Value: TComponent);
var
  Field: ^TComponent;
begin
  if (FOwner = nil) or (FName = '') then
    Exit;
  Field := FOwner.FieldAddress(FName);
  if Field <> nil then
    Field^ := Value;
end;

procedure TComponent.ChangeName(const NewName: TComponentName);
begin
  FName := NewName;
end;

procedure TComponent.ValidateRename(Component: TComponent; const OldName, NewName: string);
begin
  if (Component <> nil) and (Component.FOwner = Self) and not SameText(OldName, NewName) and
    (FindComponent(NewName) <> nil) then
    raise EComponentError.CreateFmt(SDuplicateName, [NewName]);
  if (csDesigning in FComponentState) and (FOwner <> nil) then
    FOwner.ValidateRename(Component, OldName, NewName);
end;

function TComponent.GetNamePath: string;
begin
  Result := FName;
end;

function TComponent.FindComponent(const Wanted: string): TComponent;
var
  Index: LongInt;
begin
  if Wanted <> '' then
    for Index := 0 to ComponentCount - 1 do
      if SameText(Components[Index].FName, Wanted) then
        Exit(Components[Index]);
  Result := nil;
end;

{ The names in a path are joined by dots. `Owner` names the component that the path has reached. }
function FindNestedComponent(Root: TComponent; Path: string; AllowsArrows: Boolean): TComponent;
var
  First, Stop: SizeInt;
  Step: string;
begin
  if Path = '' then
    Exit(nil);
  if AllowsArrows then
    Path := StringReplace(Path, '->', '.', [rfReplaceAll]);
  Result := Root;
  First := 1;
  while (Result <> nil) and (First <= Length(Path)) do
  begin
    Stop := Pos('.', Path + '.', First);
    Step := Copy(Path, First, Stop - First);
    if (Result.FindComponent(Step) <> nil) or not SameText(Step, 'Owner') then
      Result := Result.FindComponent(Step);
    First := Stop + 1;
  end;
end;
