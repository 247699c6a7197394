{ Fgl: what its lists and maps copy, free and raise, and where they leave equal items. }
{$mode objfpc}{$H+}
uses SysUtils, Types, Fgl;
type
  TNoisy = class(TInterfacedObject)
    Id: Integer;
    constructor Create(NewId: Integer);
    destructor Destroy; override;
  end;
  TWords = class(specialize TFPGList<string>)
    procedure Deref(Item: Pointer); override;
    procedure Show;
  end;
  TOwned = specialize TFPGObjectList<TNoisy>;
  TShared = specialize TFPGInterfacedObjectList<IUnknown>;
  TNames = specialize TFPGMap<Byte, string>;
  TOwners = specialize TFPGMapObject<string, TNoisy>;

constructor TNoisy.Create(NewId: Integer);
begin Id := NewId end;
destructor TNoisy.Destroy;
begin Write('~', Id, ' ') end;
procedure TWords.Deref(Item: Pointer);
begin Write('-', PString(Item)^, ' '); inherited Deref(Item) end;
procedure TWords.Show;
var W: string;
begin
  for W in Self do Write(W, ',');
  WriteLn(' ', Count, '/', Capacity);
end;
function ByLength(const A, B: string): Integer;
begin Result := Length(A) - Length(B) end;
procedure ShowError;
begin WriteLn(ExceptObject.ClassName, ': ', Copy(Exception(ExceptObject).Message, 1, 18)) end;
procedure Share(List: TShared; Id: Integer);
begin List.Add(TNoisy.Create(Id)) end;

var Words, Others: TWords; Owned: TOwned; Shared: TShared; Names: TNames; Owners: TOwners; I: Integer; S: string;
begin
  Words := TWords.Create; Others := TWords.Create;
  for I := 1 to 9 do Words.Add(IntToStr(I * I * I mod 130));
  Words.Sort(@ByLength); Words.Show;
  Words[1] := ''; Words.Move(0, 3); Words.Exchange(1, 8); Words.Insert(2, 'in'); Words.DeleteRange(5, 6); Words.Pack;
  Write(Words.Extract('in'), Words.Remove('none'), Words.List^[1], ' '); Words.Show;
  Others.Assign(Words); Others.Count := 2; Others.AddList(Words); Others.Show;
  try Words[9] := '' except ShowError end;
  Words.Free; Others.Free; WriteLn;

  Owned := TOwned.Create; Shared := TShared.Create;
  for I := 1 to 4 do begin Owned.Add(TNoisy.Create(I)); Share(Shared, 10 + I) end;
  Owned[0] := TNoisy.Create(5); Owned.Delete(1); Shared.Delete(2); Owned.Extract(Owned.Last).Free;
  Owned.Free; Shared.Free; WriteLn;

  Names := TNames.Create;
  for I := 1 to 6 do Names.Add(I * 7 mod 4, 'n' + IntToStr(I));
  try Names.Find(1, I) except ShowError end;
  Names.Sorted := True; Names.Add(2, 'over'); Names.Duplicates := dupAccept; Names.Add(3, 'more'); Names[9] := 'nine';
  for I := 0 to Names.Count - 1 do Write(Names.Keys[I], '=', Names.Data[I], ' ');
  WriteLn(Names.Find(5, I), I, Names.TryGetData(9, S), S, Names.IndexOfData('nine'));
  Names.Duplicates := dupError;
  try Names.Add(9) except ShowError end;
  try Names.InsertKey(0, 8) except ShowError end;
  Names.Free;

  Owners := TOwners.Create; Owners.OnKeyCompare := @ByLength;
  Owners['a'] := TNoisy.Create(1); Owners['bb'] := TNoisy.Create(2); Owners['c'] := TNoisy.Create(3); Owners.Remove('dd');
  Owners.Free; WriteLn;
end.
