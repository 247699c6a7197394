{ The declarations of the lists, stacks and queues. }

type
  TObjectListCallback = procedure(Data: TObject; Arg: Pointer) of object;
  TObjectListStaticCallback = procedure(Data: TObject; Arg: Pointer);

  TFPObjectList = class
  private
    FList: TFPList;
    FOwnsObjects: Boolean;
    function GetCount: LongInt; inline;
    procedure SetCount(NewCount: LongInt);
  protected
    function GetItem(Index: LongInt): TObject; inline;
    procedure SetItem(Index: LongInt; Item: TObject);
    function GetCapacity: LongInt;
    procedure SetCapacity(NewCapacity: LongInt);
  public
    constructor Create;
    constructor Create(FreeObjects: Boolean);
    destructor Destroy; override;
    procedure Clear;
    function Add(Item: TObject): LongInt;
    procedure Insert(Index: LongInt; Item: TObject);
    procedure Assign(Source: TFPObjectList);
    procedure Delete(Index: LongInt);
    function Remove(Item: TObject): LongInt;
    function Extract(Item: TObject): TObject;
    function Expand: TFPObjectList;
    procedure Pack;
    procedure Exchange(A, B: LongInt);
    procedure Move(From, Target: LongInt);
    procedure Sort(Compare: TListSortCompare);
    function IndexOf(Item: TObject): LongInt;
    function FindInstanceOf(Wanted: TClass; Exact: Boolean; StartAt: LongInt): LongInt;
    function First: TObject;
    function Last: TObject;
    procedure ForEachCall(Visit: TObjectListCallback; Arg: Pointer);
    procedure ForEachCall(Visit: TObjectListStaticCallback; Arg: Pointer);
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Count: LongInt read GetCount write SetCount;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[Index: LongInt]: TObject read GetItem write SetItem; default;
    property List: TFPList read FList;
  end;

  TObjectList = class(TList)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(Item: Pointer; Action: TListNotification); override;
  public
    constructor Create;
    constructor Create(FreeObjects: Boolean);
    function FindInstanceOf(Wanted: TClass; Exact: Boolean; StartAt: LongInt): LongInt;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    {$define TSomeItem := TObject}{$define GetSome := GetItem}{$define SetSome := SetItem}
    {$I typed-list-members.inc}
  end;

  { A component leaves the list when it is freed. }
  TComponentList = class(TObjectList)
  private
    FWatcher: TComponent;
  protected
    procedure Notify(Item: Pointer; Action: TListNotification); override;
    procedure HandleFreeNotify(Sender: TObject; Freed: TComponent);
  public
    destructor Destroy; override;
    {$define TSomeItem := TComponent}{$define GetSome := GetItems}{$define SetSome := SetItems}
    {$I typed-list-members.inc}
  end;

  TClassList = class(TList)
    {$define TSomeItem := TClass}
    {$I typed-list-members.inc}
  end;

  { Items leave from the end of List. }
  TOrderedList = class
  private
    FList: TList;
    { What a queue has yet to put in front of FList, oldest first. It does so in batches, to take constant time on average. }
    FArrivals: TFPList;
    function GetList: TList;
  protected
    procedure PushItem(Item: Pointer); virtual; abstract;
    function PopItem: Pointer; virtual;
    function PeekItem: Pointer; virtual;
    property List: TList read GetList;
  public
    constructor Create;
    destructor Destroy; override;
    function Count: LongInt;
    function AtLeast(Wanted: LongInt): Boolean;
    function Push(Item: Pointer): Pointer;
    function Pop: Pointer;
    function Peek: Pointer;
  end;

  TStack = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TQueue = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TObjectStack = class(TStack)
    function Push(Item: TObject): TObject;
    function Pop: TObject;
    function Peek: TObject;
  end;

  TObjectQueue = class(TQueue)
    function Push(Item: TObject): TObject;
    function Pop: TObject;
    function Peek: TObject;
  end;
