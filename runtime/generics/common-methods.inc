{ What TList, TQueue and TStack have alike, with their descendants that own objects. }

constructor TSomeList<T>.Create(Collection: TEnumerable<T>);
var
  Item: T;
begin
  Create;
  for Item in Collection do
    Append(Item);
end;

destructor TSomeList<T>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

function TSomeList<T>.GetEnumerator: TEnumerator;
begin
  Result := TEnumerator.Create(Self);
end;

constructor TSomeOwner<T>.Create(Owns: Boolean);
begin
  inherited Create;
  FOwnsObjects := Owns;
end;

constructor TSomeOwner<T>.Create(Collection: TEnumerable<T>; Owns: Boolean);
begin
  inherited Create(Collection);
  FOwnsObjects := Owns;
end;

procedure TSomeOwner<T>.Notify(constref Value: T; Action: TCollectionNotification);
begin
  inherited Notify(Value, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Value).Free;
end;
