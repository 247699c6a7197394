{ Contnrs: when each container frees its objects, in what order it visits them, and what it raises. }
{$mode objfpc}{$H+}
uses SysUtils, Classes, Contnrs;
type
  TNoisy = class
    Id: Integer;
    constructor Create(NewId: Integer);
    destructor Destroy; override;
  end;
  TLoud = class(TNoisy);
  TOpenQueue = class(TQueue)
    procedure Show;
  end;

constructor TNoisy.Create(NewId: Integer);
begin Id := NewId end;
destructor TNoisy.Destroy;
begin Write('~', Id, ' ') end;

procedure TOpenQueue.Show;
var Item: Pointer;
begin
  for Item in List do Write(PtrUInt(Item), ' ');
  WriteLn;
end;

function ByParity(A, B: Pointer): Integer;
begin Result := TNoisy(A).Id mod 2 - TNoisy(B).Id mod 2 end;
procedure ShowObject(Item: TObject; Arg: Pointer);
begin Write(TNoisy(Item).Id, PChar(Arg)) end;
procedure ShowEntry(Item: string; const Key: string; var GoOn: Boolean);
begin Write(Key, '=', Item, ' '); GoOn := Item <> 'stop' end;
procedure ShowPair(Info, Item, Data: Pointer; out GoOn: Boolean);
begin Write(PtrUInt(Item), '>', PtrUInt(Data), ' '); GoOn := Item <> Info end;
procedure ShowError;
begin WriteLn(ExceptObject.ClassName, ': ', Copy(Exception(ExceptObject).Message, 1, 28)) end;

procedure Lists;
var Fast: TFPObjectList; Slow: TObjectList; Kinds: TClassList; Parts: TComponentList; I: Integer;
begin
  Fast := TFPObjectList.Create;
  Slow := TObjectList.Create;
  for I := 1 to 6 do begin Fast.Add(TNoisy.Create(I)); Slow.Add(TNoisy.Create(10 + I)) end;
  Fast[0] := TLoud.Create(7); Fast.Delete(1); Fast.Insert(2, nil); Fast.Move(0, 4);
  Fast.ForEachCall(@ShowObject, PChar(','));
  Fast.Pack; Fast.Sort(@ByParity); Slow.Add(Fast.Extract(Fast.First));
  WriteLn(Fast.FindInstanceOf(TLoud, True, 0), Fast.FindInstanceOf(TNoisy, False, 2), Slow.FindInstanceOf(TLoud, False, 0));
  Slow[1] := TLoud.Create(8); Slow.Remove(Slow.First); Slow.Count := 4;
  try Fast.Delete(9) except ShowError end;
  Fast.Free; Slow.Free;
  Kinds := TClassList.Create; Kinds.Add(TLoud); Kinds.Insert(0, TNoisy);
  WriteLn(Kinds.IndexOf(TLoud), Kinds.First.ClassName, Kinds.Extract(TLoud).ClassName, Kinds.Count);
  Kinds.Free;
  Parts := TComponentList.Create;
  for I := 1 to 3 do Parts[Parts.Add(TComponent.Create(nil))].Tag := I;
  Parts[1].Free;
  WriteLn(Parts.Count, Parts.Last.Tag);
  Parts.Free;
end;

procedure StacksAndQueues;
var Queue: TOpenQueue; Stack: TObjectStack; I: PtrUInt;
begin
  Queue := TOpenQueue.Create;
  for I := 1 to 7 do begin Queue.Push(Pointer(I)); if I mod 3 = 0 then Write(PtrUInt(Queue.Pop), ' ') end;
  Write(Queue.Count, ' ', PtrUInt(Queue.Peek), ': '); Queue.Show;
  Stack := TObjectStack.Create; Stack.Push(Queue); Stack.Push(Stack);
  WriteLn(Stack.Pop.ClassName, Stack.AtLeast(2), Stack.Pop.ClassName, Stack.Pop = nil);
  Stack.Free; Queue.Free;
end;

procedure HashLists;
var Names: TFPHashList; Owner: TFPHashObjectList; Member: TFPHashObject; I: PtrUInt;
begin
  Names := TFPHashList.Create;
  for I := 1 to 20 do Names.Add('n' + IntToStr(I mod 18), Pointer(I));
  Names.Add('none', nil); Names.Delete(4); Names[5] := nil;
  WriteLn(PtrUInt(Names.Find('n1')), ' ', Names.FindIndexOf('none'), Names.FindIndexOf('n7'), ' ', Names.Rename('n9', 'nine'),
    ' ', Names.FindIndexOf('n9'), ' ', Names.HashOfIndex(7), ' ', Names.GetNextCollision(17), ' ', Names.Capacity);
  Names.Pack; Names.ShowStatistics;
  try Names.NameOfIndex(18) except ShowError end;
  Names.Free;
  Owner := TFPHashObjectList.Create;
  for I := 1 to 3 do Owner.Add(IntToStr(I), TNoisy.Create(I));
  Member := TFPHashObject.Create(Owner, 'old'); Member.Rename('new'); Owner.Remove(Owner.Find('2'));
  WriteLn(Member.Name, ' ', Member.Hash, ' ', Owner.FindIndexOf('new'));
  Owner.Free; WriteLn;
end;

procedure HashTables;
var Words: TFPStringHashTable; Objects: TFPObjectHashTable; I: Integer;
begin
  Words := TFPStringHashTable.CreateWith(10, @RSHash);
  for I := 1 to 12 do Words.Add('key' + IntToStr(I * I), IntToStr(I));
  Words['key25'] := 'stop'; Words.Delete('key4'); Words.Delete('absent');
  WriteLn(Words.Iterate(@ShowEntry), ' [', Words['absent'], '] ', Words.Count, ' ', Words.HashTableSize, ' ', Words.VoidSlots,
    ' ', Words.MaxChainLength, ' ', Words.LoadFactor:0:3);
  try Words.Add('key1', '') except ShowError end;
  try Words.HashFunction := @RSHash except ShowError end;
  Words.Free;
  Objects := TFPObjectHashTable.CreateWith(53, @RSHash);
  for I := 1 to 6 do Objects.Add(Chr(60 + I mod 2 * 53 + I div 2), TNoisy.Create(I));
  Objects.Delete('?'); Objects.Clear; WriteLn(Objects.IsEmpty, Objects.VoidSlots);
  for I := 1 to 3 do Objects[IntToStr(I)] := TNoisy.Create(I);
  Objects.Free; WriteLn;
end;

procedure Buckets;
var Pairs: TBucketList; I: PtrUInt; Found: Pointer;
begin
  Pairs := TBucketList.Create(bl4);
  for I := 1 to 7 do Pairs.Add(Pointer(I * 12), Pointer(I));
  Pairs[Pointer(24)] := Pairs.Remove(Pointer(36));
  WriteLn(Pairs.ForEach(@ShowPair), Pairs.ForEach(@ShowPair, Pointer(24)), Pairs.Find(Pointer(84), Found), PtrUInt(Found));
  try Pairs.Add(Pointer(12), nil) except ShowError end;
  Pairs.Free;
end;

begin
  Lists; StacksAndQueues; HashLists; HashTables; Buckets;
end.
