{ TPersistent, collections and components: who hears of what, and in which order. }
{$mode objfpc}{$H+}
uses SysUtils, Classes;

type
  TWatcher = class(TObject, IFPObserver)
    Mark: Char;
    procedure FPOObservedChanged(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
  TItem = class(TCollectionItem)
  public
    Weight: LongInt;
    procedure Assign(Source: TPersistent); override;
    procedure SetCollection(Value: TCollection); override;
    destructor Destroy; override;
  end;
  TItems = class(TOwnedCollection)
  public
    procedure Update(Item: TCollectionItem); override;
    procedure Notify(Item: TCollectionItem; Action: TCollectionNotification); override;
    procedure SetItemName(Item: TCollectionItem); override;
    procedure BeginUpdate; override;
    procedure EndUpdate; override;
  end;
  TPart = class(TComponent)
  public
    procedure Notification(Other: TComponent; Operation: TOperation); override;
    procedure ValidateRename(Other: TComponent; const CurName, NewName: string); override;
    procedure ValidateContainer(Other: TComponent); override;
    procedure ValidateInsert(Other: TComponent); override;
    destructor Destroy; override;
  end;
  TShelf = class(TComponent)
  private
    FBooks, FMaps: TCollection;
  published
    property Books: TCollection read FBooks;
    property Maps: TCollection read FMaps;
  end;
  TCounted = class(TInterfacedPersistent, IStreamPersist)
  public
    procedure LoadFromStream(Stream: TStream); virtual; abstract;
    procedure SaveToStream(Stream: TStream); virtual; abstract;
  end;

procedure TWatcher.FPOObservedChanged(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
begin Write(Mark, ':', Operation, '/', Data <> nil, ' '); end;
procedure TItem.Assign(Source: TPersistent);
begin Weight := TItem(Source).Weight; end;
procedure TItem.SetCollection(Value: TCollection);
begin Write('into(', Value <> nil, ') '); inherited; end;
destructor TItem.Destroy;
begin Write('~', ID, ' '); inherited; end;
procedure TItems.Update(Item: TCollectionItem);
begin Write('update(', Item <> nil, ') '); inherited; end;
procedure TItems.Notify(Item: TCollectionItem; Action: TCollectionNotification);
begin Write(Action, '(', Item.ID, ',', Count, ',', Item.Collection <> nil, ') '); inherited; end;
procedure TItems.SetItemName(Item: TCollectionItem);
begin Write('name '); end;
procedure TItems.BeginUpdate;
begin Write('[ '); inherited; end;
procedure TItems.EndUpdate;
begin inherited; Write('] '); end;

function NameOf(Part: TComponent): string;
begin
  if Part = nil then Exit('nil');
  Result := Part.Name + Copy('!', 1, Ord(csDestroying in Part.ComponentState)) + Copy('^', 1, Ord(Part.Owner <> nil)) +
    Copy('*', 1, Ord(csFreeNotification in Part.ComponentState));
end;
procedure TPart.Notification(Other: TComponent; Operation: TOperation);
begin Write(NameOf(Self), '.', Operation, '(', NameOf(Other), ',', ComponentCount, ') '); inherited; end;
procedure TPart.ValidateRename(Other: TComponent; const CurName, NewName: string);
begin Write(Name, '.rename(', NameOf(Other), ',', CurName, ',', NewName, ') '); inherited; end;
procedure TPart.ValidateContainer(Other: TComponent);
begin Write(Name, '.container(', NameOf(Other), ') '); inherited; end;
procedure TPart.ValidateInsert(Other: TComponent);
begin Write(Name, '.insert(', NameOf(Other), ') '); inherited; end;
destructor TPart.Destroy;
begin Write('~', NameOf(Self), ' '); inherited; end;

function Named(const Name: string; Owner: TComponent): TPart;
begin Result := TPart.Create(Owner); Result.Name := Name; end;
function ByWeight(A, B: TCollectionItem): LongInt;
begin Result := TItem(A).Weight - TItem(B).Weight; end;

var
  First, Second: TWatcher;
  Plain: TPersistent;
  Items, Others: TItems;
  Item: TCollectionItem;
  Root, A, B, C, Loner: TPart;
  Part: TComponent;
  List: TList;
  Strings: TStringList;
  Counted: TCounted;

procedure ShowItems;
begin for Item in Items do Write(Item.Index, '=#', Item.ID, ' '); end;

procedure NameShelf(Shelf: TShelf);
begin
  Shelf.Name := 'Shelf'; Shelf.FMaps := TOwnedCollection.Create(Shelf, TCollectionItem);
  Write(Shelf.Maps.Add.GetNamePath); Shelf.Maps.Free; Shelf.Free;
end;

procedure Step(N: LongInt);
var
  Reference: IInterfaceComponentReference;
begin
  case N of
    1: Plain.Assign(nil);
    2: Plain.Assign(Items);
    3: Plain.FPOAttachObserver(Plain);
    4:
      begin
        Plain.FPOAttachObserver(First); Plain.FPOAttachObserver(Second); Plain.FPOAttachObserver(First);
        Plain.FPONotifyObservers(nil, ooCustom, nil);
      end;
    5: begin Plain.FPODetachObserver(First); Write(Plain.GetNamePath, ' '); Plain.FPODetachObserver(Items); end;
    6: Plain.Free;
    7: begin Items.FPOAttachObserver(First); TItem(Items.Add).Weight := 5; end;
    8: begin TItem.Create(Items).Weight := 3; TItem(Items.Insert(0)).Weight := 4; ShowItems; end;
    9: begin Items.Items[0].Index := 2; Items.Items[0].Index := 0; ShowItems; end;
    10: begin Items.Exchange(0, 1); ShowItems; Items.Move(0, 2); ShowItems; end;
    11: begin Items.Sort(@ByWeight); ShowItems; end;
    12:
      begin
        TItem(Items.Items[0]).Changed(False); TItem(Items.Items[0]).Changed(True); Items.Items[0].DisplayName := 'x';
        Write(Items.Items[0].DisplayName);
      end;
    13: begin Items.BeginUpdate; Items.Add; TItem(Items.Items[0]).Changed(False); Items.EndUpdate; Items.EndUpdate; end;
    14: Others.Assign(Items);
    15: Items.Delete(1);
    16:
      begin
        Items.Items[0].Collection := Others; ShowItems; Write(Items.FindItemID(0).Index, Items.FindItemID(9) = nil);
      end;
    17: Write(Items.Items[5].ID);
    18: Write(Items.GetNamePath, ' ', Items.Items[1].GetNamePath, ' ', Others.GetNamePath, ' ',
      Others.Items[0].GetNamePath);
    19:
      begin
        Root.Name := 'Root'; Write(Items.GetNamePath, ' ', Items.PropName, ' '); Items.PropName := 'Things';
        Write(Items.Items[1].GetNamePath);
      end;
    20:
      begin
        Item := TCollectionItem.Create(nil); Write(Item.Index, Item.ID, Item.GetNamePath); Item.Collection := Items;
        Write(Items.Count, Item.Collection = nil); Item.Free;
      end;
    21: begin Others.Clear; Others.Clear; Others.Add; Others.Assign(Root); end;
    22: begin Others.Free; Items.Free; end;
    23: A := Named('A', Root);
    24: begin B := Named('B', Root); C := Named('C', A); Loner := Named('Loner', nil); end;
    25: B.Name := 'a';
    26: B.Name := '1x';
    27: begin B.Name := 'B'; B.Name := 'b'; B.Name := ''; B.Name := 'B'; B.Name := 'x.y'; end;
    28: Write(NameOf(Root.FindComponent('a')), NameOf(Root.FindComponent('C')), NameOf(Root.FindComponent('')),
      NameOf(FindNestedComponent(Root, 'A.C')), NameOf(FindNestedComponent(Root, 'A->C')),
      NameOf(FindNestedComponent(Root, 'A.C', False)), NameOf(FindNestedComponent(Root, 'A.D')),
      NameOf(FindNestedComponent(Root, '')));
    29:
      begin
        B.ComponentIndex := -5; for Part in Root do Write(Part.Name, Part.ComponentIndex); B.ComponentIndex := 9;
        Write(B.ComponentIndex, Root.ComponentIndex, Loner.Components[0] = nil); Root.Components[2].Free;
      end;
    30:
      begin
        A.FreeNotification(B); Write(NameOf(A), NameOf(B)); C.FreeNotification(A); Write(NameOf(C), NameOf(A));
        C.FreeNotification(Loner); Write(NameOf(C), NameOf(Loner));
      end;
    31: begin Loner.FreeNotification(B); Loner.RemoveFreeNotification(B); Write(NameOf(B), NameOf(Loner)); end;
    32: Root.InsertComponent(Loner);
    33: Root.RemoveComponent(Loner);
    34:
      begin
        Root.SetDesigning(True);
        Write(csDesigning in C.ComponentState, csDesigning in TComponent.Create(B).ComponentState);
        Root.SetDesigning(False); Write(csInheritable in Root.ComponentStyle, C.GetNamePath, C.HasParent);
      end;
    35:
      begin
        Write(Supports(A, IInterfaceComponentReference, Reference), Reference.GetComponent = A,
          A.IsImplementorOf(Reference), B.IsImplementorOf(Reference), A._AddRef, A._Release);
      end;
    36: with TBasicAction.Create(nil) do begin Write(Execute, ComponentCount); Free; end;
    37: A.Free;
    38: begin Named('D', B).FreeNotification(Loner); Named('E', Root); end;
    39: Root.Free;
    40: Loner.Free;
    41:
      begin
        RegisterClasses([TPart, TItem]); RegisterClass(TPart); RegisterClassAlias(TItems, 'Things');
        Write(FindClass('tpart').ClassName, GetClass('TComponent') = nil, GetClass('TPersistent') = nil,
          GetClass('TItems') = nil, GetClass('things') = nil);
      end;
    42: FindClass('TNothing');
    43:
      begin
        List := TList.Create; List.FPOAttachObserver(Second); List.Add(nil); List.Add(List); List.Add(List);
        List.Exchange(0, 1); List.Move(0, 1); Write('| '); List.Extract(List); List[1] := First; Write('| '); List.Free;
      end;
    44:
      begin
        Strings := TStringList.Create; Strings.FPOAttachObserver(Second); Strings.Add('x'); Strings.Text := 'y';
        Strings.Free;
      end;
    45:
      begin
        Counted := TCounted.Create; Write(Counted._AddRef, Counted._Release, Supports(Counted, IStreamPersist));
        Counted.Free;
      end;
    46: NameShelf(TShelf.Create(nil));
  end;
end;

var
  N: LongInt;
begin
  First := TWatcher.Create; First.Mark := '1';
  Second := TWatcher.Create; Second.Mark := '2';
  Plain := TPersistent.Create;
  Root := TPart.Create(nil);
  Items := TItems.Create(Root, TItem);
  Others := TItems.Create(nil, TItem);
  for N := 1 to 46 do
  begin
    Write(N, ': ');
    try
      Step(N);
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message);
    end;
    WriteLn;
  end;
  First.Free; Second.Free;
end.
