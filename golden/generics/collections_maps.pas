{ The dictionaries, trees and sets of Generics.Collections. Sums stand for the order of a hash table, which is unspecified. }
{$mode objfpc}{$H+}
uses SysUtils, Generics.Defaults, Generics.Collections;
type
  TAges = specialize TDictionary<string, Integer>;
  TOwner = specialize TObjectDictionary<Integer, TObject>;
  TTree = specialize TAVLTreeMap<Integer, string>;
  TSomeSet = specialize TCustomSet<Integer>;
  TListener = class
    procedure Hear(Sender: TObject; constref Item: Integer; Action: TCollectionNotification);
    destructor Destroy; override;
  end;

procedure TListener.Hear(Sender: TObject; constref Item: Integer; Action: TCollectionNotification);
begin Write(Copy('+-^', Ord(Action) + 1, 1), Item, ' ') end;
destructor TListener.Destroy;
begin Write('~ ') end;
function Same(constref A, B: string): Boolean;
begin Result := SameText(A, B) end;
{ Long runs of collisions, which wrap around the end of the table. }
function Clash(constref Key: string): LongWord;
begin Result := 12 + Length(Key) end;
procedure ShowError;
begin WriteLn(ExceptObject.ClassName, ': ', Exception(ExceptObject).Message) end;
procedure Draw(Node: TTree.PNode);
begin
  if Node = nil then Exit;
  Write('('); Draw(Node^.Left); Write(Node^.Key, Node^.Value); Draw(Node^.Right); Write(')');
end;

procedure Combine(Items: TSomeSet);
var Others: TSomeSet; Item, Sum: Integer;
begin
  Others := specialize TSortedSet<Integer>.Create; Others.AddRange([5, 6, 7]);
  Write(Items.AddRange([9, 5, 1, 8]), Items.Add(5), Items.Remove(1), Items.Extract(8), ' ');
  Items.SymmetricExceptWith(Others); Others.Remove(7); Items.ExceptWith(Others); Others.UnionWith(Items);
  Sum := 0;
  for Item in Items do Inc(Sum, Item);
  for Item in Others do Write(Item, ' ');
  WriteLn(Sum, Items.Contains(6), Items.Count);
  Items.Free; Others.Free;
end;

var Ages: TAges; Pair: TAges.TDictionaryPair; Owner: TOwner; Tree: TTree; Listener: TListener; I, Sum: Integer; S: string;
begin
  Listener := TListener.Create;
  Ages := TAges.Create(specialize TEqualityComparer<string>.Construct(@Same, @Clash));
  for I := 1 to 10 do Ages.Add('k' + IntToStr(I * I * I), I);
  Ages.OnValueNotify := @Listener.Hear;
  Ages.Remove('K8'); Ages['K27'] := 30; Ages.AddOrSetValue('new', 11); Pair := Ages.ExtractPair('k125');
  WriteLn(Pair.Key, Ages.TryAdd('K1', 0), Ages.TryGetValue('K1000', I), I, Ages.ContainsValue(2), Ages.Count, ' ', Ages.Capacity);
  for Pair in Ages do Write(Pair.Key, '=', Pair.Value, ' ');
  try Ages.Add('k1', 0) except ShowError end;
  try Ages['none'] := 0 except ShowError end;
  try I := Ages['none'] except ShowError end;
  Ages.Free; WriteLn;

  Ages := TAges.Create;
  for I := 1 to 30 do Ages.AddOrSetValue(IntToStr(I * 7 mod 20), I);
  for I := 5 to 14 do Ages.Remove(IntToStr(I));
  Sum := 0;
  for S in Ages.Keys do Inc(Sum, StrToInt(S) * Ages[S]);
  WriteLn(Sum, ' ', Length(Ages.Values.ToArray), ' ', Ages.Capacity); Ages.Free;

  Owner := TOwner.Create([doOwnsValues]); Owner.Add(1, Listener); Owner.Add(2, TListener.Create);
  Owner[2] := TListener.Create; Owner.ExtractPair(1); Owner.Free; WriteLn;

  Tree := TTree.Create;
  for I := 1 to 16 do Tree.Add(I * 7 mod 17, Chr(96 + I));
  for I := 1 to 7 do Tree.Remove(I * 5 mod 17);
  Draw(Tree.Root); WriteLn(Tree.Count, Tree[Tree.FindLowest^.Successor^.Key]);
  try S := Tree[5] except ShowError end;
  Tree.Free;

  Combine(specialize THashSet<Integer>.Create); Combine(specialize TSortedSet<Integer>.Create);
  Combine(specialize TSortedHashSet<Integer>.Create);
  Listener.Free; WriteLn;
end.
