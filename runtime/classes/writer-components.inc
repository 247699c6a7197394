{ TWriter: components. A child that its ancestor's parent has under the same name is written as what it changes. }

procedure TWriter.WriteRootComponent(Given: TComponent);
begin
  WriteDescendent(Given, nil);
end;

procedure TWriter.WriteDescendent(Given, Model: TComponent);
begin
  Root := Given;
  FAncestor := Model;
  FRootAncestor := Model;
  WriteSignature;
  WriteComponent(Given);
end;

procedure TWriter.NoteAncestorsChild(Child: TComponent);
begin
  FAncestorsChildren.Add(Child);
end;

{ The place that the child had before is tried first. }
function TWriter.PlaceOfAncestor(Child: TComponent): LongInt;
var
  Step: LongInt;
begin
  if Child.Name <> '' then
    for Step := 0 to FAncestorsChildren.Count - 1 do
    begin
      Result := (FChildPos + Step) mod FAncestorsChildren.Count;
      if SameText(TComponent(FAncestorsChildren[Result]).Name, Child.Name) then
        Exit;
    end;
  Result := -1;
end;

procedure TWriter.WriteComponent(Component: TComponent);
var
  OldAncestor: TPersistent;
  OldRootAncestor, Model: TComponent;
  Place: LongInt;
begin
  OldAncestor := FAncestor;
  OldRootAncestor := FRootAncestor;
  Component.SetState([csWriting], True);
  try
    FHasMoved := False;
    if FAncestorsChildren <> nil then
    begin
      Place := PlaceOfAncestor(Component);
      FHasMoved := Place <> FChildPos;
      FAncestor := nil;
      if Place >= 0 then
        FAncestor := TComponent(FAncestorsChildren[Place]);
    end;
    if Assigned(FOnFindAncestor) and ((FAncestor = nil) or (FAncestor is TComponent)) then
    begin
      Model := TComponent(FAncestor);
      FOnFindAncestor(Self, Component, Component.Name, Model, FRootAncestor);
      FAncestor := Model;
    end;
    Component.WriteState(Self);
    Inc(FChildPos);
  finally
    Component.SetState([csWriting], False);
    FAncestor := OldAncestor;
    FRootAncestor := OldRootAncestor;
  end;
end;

procedure TWriter.WriteContents(Instance: TComponent);
var
  Flags: TFilerFlags;
begin
  Flags := [];
  if (csInline in Instance.ComponentState) and not ((FAncestor <> nil) and (csAncestor in Instance.ComponentState)) then
    Include(Flags, ffInline)
  else if FAncestor <> nil then
    Include(Flags, ffInherited);
  if FHasMoved then
    Include(Flags, ffChildPos);
  FDriver.BeginComponent(Instance, Flags, FChildPos);
  WriteProperties(Instance);
  WriteListEnd;
  if not IgnoreChildren then
    WriteChildren(Instance);
  WriteListEnd;
end;

{ An inline component is the root of its own children. }
procedure TWriter.WriteChildren(Component: TComponent);
var
  OldChildren: TFPList;
  OldChildPos: LongInt;
  OldAncestor: TPersistent;
  OldRoot: TComponent;
begin
  OldChildren := FAncestorsChildren;
  OldChildPos := FChildPos;
  OldAncestor := FAncestor;
  FAncestorsChildren := nil;
  FChildPos := 0;
  OldRoot := FRoot;
  if csInline in Component.ComponentState then
    FRoot := Component;
  try
    if FAncestor is TComponent then
    begin
      if csInline in TComponent(FAncestor).ComponentState then
        FRootAncestor := TComponent(FAncestor);
      FAncestorsChildren := TFPList.Create;
      TComponent(FAncestor).GetChildren(@NoteAncestorsChild, FRootAncestor);
    end;
    FAncestor := nil;
    Component.GetChildren(@WriteComponent, FRoot);
  finally
    FAncestorsChildren.Free;
    FAncestorsChildren := OldChildren;
    FChildPos := OldChildPos;
    FAncestor := OldAncestor;
    FRoot := OldRoot;
  end;
end;
