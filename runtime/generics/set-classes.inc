{ The declarations of the sets. }

type
  TCustomSet<T> = class(TEnumerable<T>)
  public
    type TCustomSetEnumerator = TEnumerator<T>;
  private
    procedure Notify(constref Value: T; Action: TCollectionNotification);
  protected
    FOnNotify: TCollectionNotifyEvent<T>;
    function DoGetEnumerator: TEnumerator<T>; override;
    function GetCount: SizeInt; virtual; abstract;
    function GetCapacity: SizeInt; virtual; abstract;
    procedure SetCapacity(Wanted: SizeInt); virtual; abstract;
  public
    constructor Create; overload; virtual; abstract;
    constructor Create(Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    function GetEnumerator: TCustomSetEnumerator; reintroduce; virtual; abstract;
    function Add(constref Value: T): Boolean; virtual; abstract;
    function Remove(constref Value: T): Boolean; virtual; abstract;
    function Extract(constref Value: T): T; virtual; abstract;
    function Contains(constref Value: T): Boolean; virtual; abstract;
    procedure Clear; virtual; abstract;
    procedure TrimExcess; virtual; abstract;
    function AddRange(constref Values: array of T): Boolean; overload;
    function AddRange(const Values: IEnumerable<T>): Boolean; overload;
    function AddRange(Values: TEnumerable<T>): Boolean; overload;
    procedure UnionWith(Other: TCustomSet<T>);
    procedure IntersectWith(Other: TCustomSet<T>);
    procedure ExceptWith(Other: TCustomSet<T>);
    procedure SymmetricExceptWith(Other: TCustomSet<T>);
    property Count: SizeInt read GetCount;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  THashSet<T> = class(TCustomSet<T>)
  private
    FTable: TSlotTable;
    function TakeOut(Entry: PT; Action: TCollectionNotification): T;
    procedure Discard(Entry: Pointer; Notifies: Boolean);
    {$I set-members.inc}
    constructor Create(const Comparer: IEqualityComparer<T>); overload; virtual;
  end;

  TSortedSet<T> = class(TCustomSet<T>)
  private
    type
      PNode = ^TNode;
      TNode = record
        Links: TTreeLinks;
        Item: T;
      end;
  private
    FTree: TBalancedTree;
    function TakeOut(Node: PNode; Action: TCollectionNotification): T;
    function NodeOf(constref Value: T): PNode; virtual;
    procedure Link(Node: PNode); virtual;
    procedure Unlink(Node: PNode); virtual;
    {$I set-members.inc}
    constructor Create(const Comparer: IComparer<T>); overload; virtual;
  end;

  { A sorted set that finds its items by their hashes. }
  TSortedHashSet<T> = class(TSortedSet<T>)
  private
    FNodes: TDictionary<T, PNode>;
    function NodeOf(constref Value: T): PNode; override;
    procedure Link(Node: PNode); override;
    procedure Unlink(Node: PNode); override;
  public
    constructor Create; overload; override;
    constructor Create(const Comparer: IComparer<T>); overload; override;
    constructor Create(const Equality: IEqualityComparer<T>); overload;
    constructor Create(const Comparer: IComparer<T>; const Equality: IEqualityComparer<T>); overload;
    destructor Destroy; override;
    procedure Clear; override;
  end;
