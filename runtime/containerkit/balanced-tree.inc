{ TBalancedTree links and unlinks nodes that its user makes and frees. }

function Outermost(Node: PTreeLinks; Side: Boolean): Pointer;
begin
  while (Node <> nil) and (Node^.Children[Side] <> nil) do
    Node := Node^.Children[Side];
  Result := Node;
end;

function SideOf(Node: PTreeLinks): Boolean;
begin
  Result := (Node^.Parent <> nil) and (Node^.Parent^.Children[True] = Node);
end;

{ The next node in order on that side, or nil. }
function Neighbour(Node: PTreeLinks; Side: Boolean): Pointer;
begin
  if Node^.Children[Side] <> nil then
    Exit(Outermost(Node^.Children[Side], not Side));
  while (Node^.Parent <> nil) and (SideOf(Node) = Side) do
    Node := Node^.Parent;
  Result := Node^.Parent;
end;

{ Takes a tree apart in post-order. Node starts at the root, and is nil when nothing is left. }
function NextToFree(var Node: PTreeLinks): Pointer;
begin
  while (Node^.Children[False] <> nil) or (Node^.Children[True] <> nil) do
    Node := Node^.Children[Node^.Children[False] = nil];
  Result := Node;
  if Node^.Parent <> nil then
    Node^.Parent^.Children[SideOf(Node)] := nil;
  Node := Node^.Parent;
end;

procedure Attach(Parent: PTreeLinks; Side: Boolean; Child: PTreeLinks);
begin
  Parent^.Children[Side] := Child;
  if Child <> nil then
    Child^.Parent := Parent;
end;

function Tilt(Side: Boolean): LongInt; inline;
begin
  Result := 1 - 2 * Ord(Side);
end;

{ New, which may be nil, takes the place of Old under its parent. }
procedure TBalancedTree.Replace(Old, New: PTreeLinks);
begin
  if Old^.Parent = nil then
    Root := New
  else
    Old^.Parent^.Children[SideOf(Old)] := New;
  if New <> nil then
    New^.Parent := Old^.Parent;
end;

{ The child on the rising side takes the node's place. }
procedure TBalancedTree.Rotate(Node: PTreeLinks; Rising: Boolean);
var
  Child: PTreeLinks;
begin
  Child := Node^.Children[Rising];
  Replace(Node, Child);
  Attach(Node, Rising, Child^.Children[not Rising]);
  Attach(Child, not Rising, Node);
  if Child^.Balance * Tilt(Rising) > 0 then
    Dec(Node^.Balance, Child^.Balance);
  Dec(Node^.Balance, Tilt(Rising));
  if Node^.Balance * Tilt(Rising) < 0 then
    Inc(Child^.Balance, Node^.Balance);
  Dec(Child^.Balance, Tilt(Rising));
end;

{ Gives the node that is then at the top of the subtree. }
function TBalancedTree.Rebalance(Node: PTreeLinks): PTreeLinks;
var
  Heavy: Boolean;
begin
  if Abs(Node^.Balance) < 2 then
    Exit(Node);
  Heavy := Node^.Balance < 0;
  if Node^.Children[Heavy]^.Balance = -Tilt(Heavy) then
    Rotate(Node^.Children[Heavy], not Heavy);
  Rotate(Node, Heavy);
  Result := Node^.Parent;
end;

function TBalancedTree.Find(const Key): Pointer;
var
  Comparison: LongInt;
begin
  Result := Root;
  while Result <> nil do
  begin
    Comparison := Order.Compare(Key, PByte(Result)[KeyOffset]);
    if Comparison = 0 then
      Exit;
    Result := PTreeLinks(Result)^.Children[Comparison > 0];
  end;
end;

{ A node goes after those with an equal key. }
procedure TBalancedTree.Link(Node: PTreeLinks);
var
  Place: ^PTreeLinks;
begin
  { The key may lie in what is padding here. }
  FillChar(Node^, 3 * SizeOf(Pointer) + SizeOf(LongInt), 0);
  Place := @Root;
  while Place^ <> nil do
  begin
    Node^.Parent := Place^;
    Place := @Place^^.Children[Order.Compare(PByte(Node)[KeyOffset], PByte(Place^)[KeyOffset]) >= 0];
  end;
  Place^ := Node;
  Inc(Count);
  { Each round starts at a subtree that has grown. }
  while Node^.Parent <> nil do
  begin
    Inc(Node^.Parent^.Balance, Tilt(SideOf(Node)));
    Node := Rebalance(Node^.Parent);
    if Node^.Balance = 0 then
      Exit;
  end;
end;

{ A node with two children has its place taken by its predecessor. }
procedure TBalancedTree.Unlink(Node: PTreeLinks);
var
  Leaving, Shrunk: PTreeLinks;
  Side: Boolean;
begin
  Leaving := Node;
  if (Node^.Children[False] <> nil) and (Node^.Children[True] <> nil) then
    Leaving := Neighbour(Node, False);
  Shrunk := Leaving^.Parent;
  Side := SideOf(Leaving);
  Replace(Leaving, Leaving^.Children[Leaving^.Children[False] = nil]);
  if Leaving <> Node then
  begin
    Replace(Node, Leaving);
    Attach(Leaving, False, Node^.Children[False]);
    Attach(Leaving, True, Node^.Children[True]);
    Leaving^.Balance := Node^.Balance;
    if Shrunk = Node then
      Shrunk := Leaving;
  end;
  Dec(Count);
  { Each round starts at a node that has lost height on one side. }
  while Shrunk <> nil do
  begin
    Dec(Shrunk^.Balance, Tilt(Side));
    Shrunk := Rebalance(Shrunk);
    if Shrunk^.Balance <> 0 then
      Exit;
    Side := SideOf(Shrunk);
    Shrunk := Shrunk^.Parent;
  end;
end;
