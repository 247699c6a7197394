{ The work of Generics.Defaults and Generics.Collections that needs only an item's address and size. It is built ahead,
  while each specialisation of a template is compiled with the program. }
unit ContainerKit;
{$mode objfpc}{$modeswitch advancedrecords}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Classes;

type
  { IComparer<T> and IEqualityComparer<T> take their items by reference, so each is one of these, whatever T is. }
  IOrder = interface
    function Compare(constref A, B): LongInt;
  end;

  IEquality = interface
    function Equals(constref A, B): Boolean;
    function GetHashCode(constref Item): LongWord;
  end;

  TBinarySearchResult = record
    FoundIndex, CandidateIndex, CompareResult: SizeInt;
  end;

  { Tells of an entry that is leaving, or else lets go of what it holds. }
  TDiscard = procedure(Entry: Pointer; Notifies: Boolean) of object;

  { A hash table with open addressing. Each slot is a LongWord for the hash, then an entry that starts with the key. }
  TSlotTable = record
  private
    FSlots: PByte;
    FSlotSize, FEntryOffset, FCount, FCapacity, FThreshold: SizeInt;
    FMaxLoad: Single;
    FEquality: IEquality;
    function SlotAt(Index: SizeInt): PLongWord; inline;
    function ProbesFor(Hash: LongWord): SizeInt;
    procedure Resize(NewCapacity: SizeInt);
    procedure SetThreshold;
    procedure Release;
    procedure SetCapacity(Wanted: SizeInt);
    procedure SetMaxLoad(Load: Single);
  public
    procedure Start(EntrySize: SizeInt; const Equality: IEquality);
    procedure MakeRoom;
    function Find(const Key): Pointer;
    function Find(const Key; out Hash: LongWord): Pointer;
    function Require(const Key; Complaint: PChar): Pointer;
    function Occupy(Hash: LongWord): Pointer;
    procedure Vacate(Entry: Pointer);
    function Next(var Index: SizeInt): Pointer;
    function EntryAt(Index: SizeInt): PByte;
    procedure Clear(Discard: TDiscard);
    property Count: SizeInt read FCount;
    property Capacity: SizeInt read FCapacity write SetCapacity;
    property MaxLoad: Single read FMaxLoad write SetMaxLoad;
  end;
  PSlotTable = ^TSlotTable;

  { How every node of a tree starts. Balance is the height on the left less that on the right. }
  PTreeLinks = ^TTreeLinks;
  TTreeLinks = record
    Parent: PTreeLinks;
    Children: array[Boolean] of PTreeLinks;
    Balance: LongInt;
  end;

  { An AVL tree. Where a side is a Boolean, True is the right. }
  TBalancedTree = record
  private
    procedure Replace(Old, New: PTreeLinks);
    procedure Rotate(Node: PTreeLinks; Rising: Boolean);
    function Rebalance(Node: PTreeLinks): PTreeLinks;
  public
    Root: PTreeLinks;
    Count, KeyOffset: SizeInt;
    Order: IOrder;
    function Find(const Key): Pointer;
    procedure Link(Node: PTreeLinks);
    procedure Unlink(Node: PTreeLinks);
  end;
  PBalancedTree = ^TBalancedTree;

function DefaultOrder(Kind: TItemKind; Size: SizeInt): IOrder;
function DefaultEquality(Kind: TItemKind; Size: SizeInt): IEquality;
function VariantOrder: IOrder;
function VariantEquality: IEquality;
function Crc32c(Bytes: PByte; Size: SizeInt): LongWord;

procedure RaiseOutOfRange;
procedure RaiseListError(Message: PChar);
function AcceptsDuplicate(Policy: TDuplicates): Boolean;
procedure CheckIndex(Index, Count: SizeInt); inline;
procedure CheckRange(Index, Length, Count: SizeInt);
function GrownCapacity(Capacity, Needed: SizeInt): SizeInt;
procedure OpenGap(Items: PByte; Size, Count, Index, Length: SizeInt);
procedure CloseGap(Items: PByte; Size, Count, Index, Length: SizeInt);
procedure SwapItems(A, B: PByte; Size: SizeInt);
procedure MoveItem(Items: PByte; Size, Count, From, Target: SizeInt);
procedure SortItems(Items: PByte; Size, First, Last: SizeInt; const Order: IOrder);
function BisectItems(Items: PByte; Size, First, Last: SizeInt; const Item; const Order: IOrder): TBinarySearchResult;

function Outermost(Node: PTreeLinks; Side: Boolean): Pointer;
function Neighbour(Node: PTreeLinks; Side: Boolean): Pointer;
function NextToFree(var Node: PTreeLinks): Pointer;

implementation

procedure RaiseOutOfRange;
begin
  raise EArgumentOutOfRangeException.Create('Argument out of range');
end;

procedure RaiseListError(Message: PChar);
begin
  raise EListError.Create(Message);
end;

function AcceptsDuplicate(Policy: TDuplicates): Boolean;
begin
  if Policy = dupError then
    RaiseListError('Collection does not allow duplicates');
  Result := Policy = dupAccept;
end;

{$I containerkit/arrays.inc}
{$I containerkit/crc.inc}
{$I containerkit/comparers.inc}
{$I containerkit/variant-comparer.inc}
{$I containerkit/slot-table.inc}
{$I containerkit/balanced-tree.inc}

end.
