{ TList or TFPList: copying lists, and combining them as sets. }

procedure TSomeList.AddList(Source: TSomeList);
var
  First, Added, Index: LongInt;
begin
  First := FCount;
  Added := Source.Count;
  Count := First + Added;
  for Index := 0 to Added - 1 do
    FItems[First + Index] := Source.FItems[Index];
  for Index := 0 to Source.Count - 1 do
    if Source[Index] <> nil then
      Notify(Source[Index], lnAdded);
end;

procedure TSomeList.Assign(Source: TSomeList);
var
  Index: LongInt;
begin
  Clear;
  for Index := 0 to Source.Count - 1 do
    Add(Source[Index]);
end;

{ Deletes the items that Other has, or else those that it has not. }
procedure TSomeList.DeleteWhere(Other: TSomeList; IsThere: Boolean);
var
  Index: LongInt;
begin
  for Index := FCount - 1 downto 0 do
    if (Other.IndexOf(FItems[Index]) >= 0) = IsThere then
      Delete(Index);
end;

{ Adds the items of Source that Other lacks. }
procedure TSomeList.AddMissing(Source, Other: TSomeList);
var
  Index: LongInt;
begin
  for Index := 0 to Source.Count - 1 do
    if Other.IndexOf(Source[Index]) < 0 then
      Add(Source[Index]);
end;

{ Combines A with B, or without B this list with A. }
procedure TSomeList.Assign(A: TSomeList; Operation: TListAssignOp; B: TSomeList);
var
  Before: TSomeList;
begin
  if B <> nil then
  begin
    Assign(A);
    A := B;
  end;
  Before := TSomeList.Create;
  try
    Before.AddList(Self);
    case Operation of
      laCopy: Assign(A);
      laAnd: DeleteWhere(A, False);
      laOr: AddMissing(A, Self);
      laXor, laSrcUnique: DeleteWhere(A, True);
      laDestUnique: Clear;
    end;
    if Operation in [laXor, laDestUnique] then
      AddMissing(A, Before);
  finally
    Before.Free;
  end;
end;
