{ TObjectList, TComponentList or TClassList: TList's methods, for TSomeItem. }

function TSomeList.GetSome(Index: LongInt): TSomeItem;
begin
  Result := TSomeItem(Get(Index));
end;

procedure TSomeList.SetSome(Index: LongInt; Item: TSomeItem);
begin
  Put(Index, Pointer(Item));
end;

function TSomeList.Add(Item: TSomeItem): LongInt;
begin
  Result := TList(Self).Add(Pointer(Item));
end;

procedure TSomeList.Insert(Index: LongInt; Item: TSomeItem);
begin
  TList(Self).Insert(Index, Pointer(Item));
end;

function TSomeList.Remove(Item: TSomeItem): LongInt;
begin
  Result := TList(Self).Remove(Pointer(Item));
end;

function TSomeList.Extract(Item: TSomeItem): TSomeItem;
begin
  Result := TSomeItem(TList(Self).Extract(Pointer(Item)));
end;

function TSomeList.IndexOf(Item: TSomeItem): LongInt;
begin
  Result := TList(Self).IndexOf(Pointer(Item));
end;

function TSomeList.First: TSomeItem;
begin
  Result := TSomeItem(TList(Self).First);
end;

function TSomeList.Last: TSomeItem;
begin
  Result := TSomeItem(TList(Self).Last);
end;
